import assert from 'node:assert/strict'
import { setTimeout as pause } from 'node:timers/promises'
import { createOda } from '@oda/runtime'
import { beside, inMs, type Table } from './figures.js'
import { bareNode, median, timed, usableBackends } from './measure.js'

const SAMPLES = 25
/** Long enough for the next spare to be ready. */
const PAUSE_MS = 300

/** `return 1` through `chat.call`, after a pause, from the call until the process is gone. */
export async function warmRun(): Promise<Table> {
  const table = [['Backend', 'A warm `return 1`', '`node -e 0`']]
  for (const backend of await usableBackends()) {
    const oda = await createOda({ backend })
    const chat = oda.chat()
    const runs: number[] = []
    const floors: number[] = []
    for (let sample = 0; sample < SAMPLES; sample++) {
      await pause(PAUSE_MS)
      floors.push(await timed(bareNode))
      runs.push(
        await timed(async () => assert.equal((await chat.call('run_code', { code: 'return 1' })).text, '1')),
      )
    }
    await oda.close()
    const [run, floor] = [median(runs), median(floors)]
    table.push([backend, beside(run, floor), inMs(floor)])
  }
  return table
}
