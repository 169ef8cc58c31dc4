import assert from 'node:assert/strict'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import { createOda, type RunOutcome } from '@oda/runtime'
import { beside, inMs, type Table } from './figures.js'
import { bareNode, median, timed } from './measure.js'

const TARGET_MS = 1000
const SAMPLES = 5
/** The time that a flood has to take all it can. */
const HEAD_START_MS = 2000

interface Flood {
  readonly chats?: number
  /** Of each chat. */
  readonly calls: number
  readonly tool: string
  readonly args: Readonly<Record<string, string>>
}

const runs = (calls: number, code: string, chats = 1): Flood => ({
  chats,
  calls,
  tool: 'run_code',
  args: { code },
})
const ASK = 'await tools.guarded()'
const SLEEP = 'await new Promise(done => setTimeout(done, 1e6))'
const READ = 'tools.read_file({ path: "big.txt" }).then(text => text.length)'

const FLOODS: Readonly<Record<string, Flood>> = {
  Nothing: runs(0, ''),
  '16 runs that wait for a person': runs(16, ASK),
  '16 runs that spin': runs(16, 'for (;;);'),
  '16 runs that sleep': runs(16, SLEEP),
  '500 short runs': runs(500, 'return 1'),
  'A full queue': runs(1100, SLEEP),
  '64 slow searches': { calls: 64, tool: 'search_files', args: { pattern: '(a+)+$', path: 'slow' } },
  '200 reads of 30 MiB': { calls: 200, tool: 'read_file', args: { path: 'big.txt' } },
  '8 runs that each read 30 MiB 64 times': runs(
    8,
    `await Promise.all(Array.from({ length: 64 }, () => ${READ}))`,
  ),
  '64 commands that sleep': { calls: 64, tool: 'bash', args: { command: 'sleep 100' } },
  '10 chats, each with 16 runs that wait for a person': runs(16, ASK, 10),
  '10 chats, each with 16 runs that sleep': runs(16, SLEEP, 10),
}

/** The slowest answers that new chats get, without a spare, while others flood the runtime. */
export async function fairness(): Promise<Table> {
  const workspace = mkdtempSync(join(tmpdir(), 'oda-bench-'))
  const table = [['Another chat floods with', '`return 1`', 'A listing of one file', 'Target']]
  try {
    for (const folder of ['slow', 'one']) mkdirSync(join(workspace, folder))
    for (let n = 0; n < 50; n++) writeFileSync(join(workspace, 'slow', `${n}.txt`), `${'a'.repeat(60)}!\n`)
    writeFileSync(join(workspace, 'one', 'a.txt'), '')
    writeFileSync(join(workspace, 'big.txt'), Buffer.alloc(30 * 2 ** 20, 'a line of text\n'))
    for (const [label, flood] of Object.entries(FLOODS)) {
      const floors: number[] = []
      for (let sample = 0; sample < SAMPLES; sample++) floors.push(await timed(bareNode))
      const [runMs, listMs] = await slowestDuring(flood, workspace)
      const isMet = Math.max(runMs, listMs) < TARGET_MS
      table.push([label, beside(runMs, median(floors)), inMs(listMs), isMet ? 'met' : 'missed'])
    }
  } finally {
    rmSync(workspace, { recursive: true })
  }
  return table
}

async function slowestDuring(
  { chats = 1, calls, tool, args }: Flood,
  workspace: string,
): Promise<[number, number]> {
  const oda = await createOda({
    workspace,
    tools: [{ name: 'guarded', description: 'Needs a yes.', policy: 'ask', execute: () => null }],
    approve: () => new Promise(() => {}),
    limits: { spares: 0 },
  })
  let unanswered = chats * calls
  try {
    await oda.chat().call('run_code', { code: 'return 1' })
    for (let count = 0; count < chats; count++) {
      const greedy = oda.chat()
      for (let call = 0; call < calls; call++) void greedy.call(tool, args).then(() => unanswered--)
    }
    await pause(HEAD_START_MS)
    let [runMs, listMs] = [0, 0]
    for (let sample = 0; sample < SAMPLES; sample++) {
      const chat = oda.chat()
      const run = async (): Promise<void> =>
        assert.equal(((await chat.call('run_code', { code: 'return 1' })).value as RunOutcome).value, 1)
      const list = async (): Promise<void> =>
        assert.equal((await chat.call('list_files', { path: 'one' })).text, 'one/a.txt')
      runMs = Math.max(runMs, await timed(run))
      listMs = Math.max(listMs, await timed(list))
    }
    assert.ok(calls === 0 || unanswered > 0, 'the flood was over before the last sample')
    return [runMs, listMs]
  } finally {
    await oda.close()
  }
}
