import assert from 'node:assert/strict'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import { fileHistory } from '@oda/history'
import { createOda, type OdaOptions } from '@oda/runtime'
import { asRatio, inMs, type Table } from './figures.js'
import { median, timed } from './measure.js'

const CALLS = 5000
/** Long enough for the next spare to be ready. */
const PAUSE_MS = 200

const inSequence = (tool: string): string =>
  `let sum = 0; for (let n = 0; n < ${CALLS}; n++) sum += await tools.${tool}({ n }); return sum`
const atOnce = (tool: string): string =>
  `return (await Promise.all(Array.from({ length: ${CALLS} }, (_, n) => tools.${tool}({ n })))).reduce((a, b) => a + b)`
const WRITES = `for (let n = 0; n < ${CALLS}; n++) await tools.write_file({ path: n % 100 + '.txt', content: 'line ' + n }); return ${CALLS}`

const WORK = [
  ['A warm `return 1`', 'return 1', 1, 41],
  ['5,000 calls in sequence, read-only', inSequence('look'), CALLS, 15],
  ['5,000 calls in sequence, with effects', inSequence('change'), CALLS, 15],
  ['5,000 calls in `Promise.all`, read-only', atOnce('look'), CALLS, 25],
  ['5,000 calls in `Promise.all`, with effects', atOnce('change'), CALLS, 25],
  ['5,000 calls of `write_file` in sequence', WRITES, CALLS, 7],
] as const

const tool = {
  description: 'Gives 1.',
  inputSchema: { type: 'object', properties: { n: { type: 'number' } }, required: ['n'] },
  execute: (): number => 1,
}
const tools: OdaOptions['tools'] = [
  { ...tool, name: 'look', annotations: { readOnlyHint: true } },
  { ...tool, name: 'change' },
]

/** The same work in a runtime that keeps a record and in one that does not, in turns. */
export async function recording(): Promise<Table> {
  const folder = mkdtempSync(join(tmpdir(), 'oda-bench-'))
  const history = fileHistory({ folder: join(folder, 'history') })
  const options = { tools, workspace: mkdtempSync(join(folder, 'work-')), mode: 'workspace-write' } as const
  const odas = [await createOda({ ...options, history }), await createOda(options)]
  const table = [['Work', 'Recorded', 'Not recorded', 'Ratio']]
  try {
    for (const [label, code, result, rounds] of WORK) {
      const sides = odas.map(oda => ({ chat: oda.chat(), times: [] as number[] }))
      for (let round = -2; round < rounds; round++) {
        for (const { chat, times } of round % 2 ? sides : sides.toReversed()) {
          await pause(PAUSE_MS)
          const ms = await timed(async () =>
            assert.equal((await chat.call('run_code', { code })).text, String(result)),
          )
          if (round >= 0) times.push(ms)
        }
      }
      for (const { chat } of sides) await chat.close()
      for await (const { outcome, callCount } of history.list()) {
        assert.deepEqual([outcome, callCount], ['done', result === 1 ? 0 : CALLS])
        break
      }
      const [recorded = [], plain = []] = sides.map(({ times }) => times)
      const ratio = median(recorded.map((ms, round) => ms / (plain[round] ?? Number.NaN)))
      table.push([label, inMs(median(recorded)), inMs(median(plain)), asRatio(ratio, 1)])
    }
  } finally {
    for (const oda of odas) await oda.close()
    rmSync(folder, { recursive: true })
  }
  return table
}
