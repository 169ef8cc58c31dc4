import assert from 'node:assert/strict'
import { setTimeout as pause } from 'node:timers/promises'
import { createOda } from '@oda/runtime'
import { bareNode, median, report, timed, usableBackends } from './measure.js'

const SAMPLES = 25
/** Long enough for the next spare to be ready. */
const PAUSE_MS = 300

/** `return 1` through `chat.call`, after a pause, from the call until the process is gone. */
export async function warmRun(): Promise<void> {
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
    const figure = `${run.toFixed(1)} ms, ${(run / floor).toFixed(2)} of node -e 0 at ${floor.toFixed(1)} ms`
    report(`warm return 1, ${backend}`, figure, 'at most 0.25', run <= floor / 4)
  }
}
