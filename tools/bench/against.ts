import assert from 'node:assert/strict'
import { join, resolve } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import { pathToFileURL } from 'node:url'
import * as current from '@oda/runtime'
import { beside, inMs, type Table } from './figures.js'
import { median, timed, usableBackends } from './measure.js'
import { type Work, works } from './peers/works.js'
import { rowsOf } from './rows.js'

/** Long enough for the next spare to be ready. */
const PAUSE_MS = 200
/** One round's time varies by a quarter on a virtual machine, so a difference of a tenth shows only over many. */
const ROUNDS = 101

const PAGE = { rows: rowsOf(8000), next_cursor: 'c2' }
const page: current.Tool = { name: 'page', description: 'Gives a page of rows.', execute: () => PAGE }
const pages: Work = {
  program: size =>
    `let sum = 0; for (let n = 0; n < ${size}; n++) sum += (await tools.page()).rows.length; return sum`,
  check: ({ value }, size) => assert.equal(value, size * PAGE.rows.length),
}

const WORKS = [
  { label: 'A warm `return 1`', work: works.one, size: 1 },
  { label: '1,000 calls in sequence', work: works.sequence, size: 1000 },
  { label: '200 pages of 8 KB in sequence', work: pages, size: 200 },
]

const echo: current.Tool = {
  name: 'echo',
  description: 'Returns its arguments.',
  inputSchema: { type: 'object', properties: { n: { type: 'integer' } }, required: ['n'] },
  execute: args => args,
}

/** This build, set up as the command sets it up, beside the one in another built checkout. They take turns. */
export async function against(folder: string): Promise<Table> {
  const url = pathToFileURL(join(resolve(folder), 'packages/runtime/dist/index.js'))
  const other = (await import(url.href)) as typeof current
  const table = [['Work', 'This build', 'The other']]
  for (const backend of await usableBackends()) {
    const odas = [
      await current.createOda({ backend, tools: [echo, page], typeCheck: 'explain' }),
      await other.createOda({ backend, tools: [echo, page] }),
    ]
    const chats = odas.map(oda => oda.chat())
    for (const { label, work, size } of WORKS) {
      const sides = chats.map(chat => ({ chat, times: [] as number[] }))
      for (let round = 0; round < ROUNDS; round++) {
        for (const { chat, times } of round % 2 === 0 ? sides : sides.toReversed()) {
          await pause(PAUSE_MS)
          const run = async (): Promise<void> => {
            const { isError, text, value } = await chat.call('run_code', { code: work.program(size) })
            assert.ok(!isError, text)
            work.check({ value: (value as current.RunOutcome).value, logs: [] }, size)
          }
          times.push(await timed(run))
        }
      }
      const [now = Number.NaN, then = Number.NaN] = sides.map(({ times }) => median(times))
      table.push([`${label}, ${backend}`, beside(now, then), inMs(then)])
    }
    await Promise.all(odas.map(oda => oda.close()))
  }
  return table
}
