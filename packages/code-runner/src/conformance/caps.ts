import assert from 'node:assert/strict'
import { assertFailure, assertValue, type RunnerCase, runnerCase, textsOf } from './harness.js'

const pause = (ms: number): string => `await new Promise(resolve => setTimeout(resolve, ${ms}))`

/** A runner that does not declare a cap is never given it, and passes. */
export const capCases: readonly RunnerCase[] = [
  runnerCase(
    'memoryMiB counts Buffers, and passing it is a worker-exit that names it',
    async ({ runner, run }) => {
      if (!runner.enforces?.includes('memoryMiB')) return
      const holding = (miB: number, ms: number): string =>
        `console.log('before'); const held = Buffer.alloc(${miB} * 2 ** 20, 1); ${pause(ms)}; return held[0]`
      assertValue(await run(holding(32, 100), { memoryMiB: 128 }), 1)
      const outcome = await run(holding(160, 10_000), { memoryMiB: 128 })
      assertFailure(outcome, 'worker-exit', /limits\.memoryMiB: 128 MiB/)
      assert.deepEqual(textsOf(outcome), ['before'])
    },
  ),
  runnerCase(
    'processes counts no threads, and passing it is a worker-exit that names it',
    async ({ runner, run }) => {
      if (!runner.enforces?.includes('processes')) return
      const starting = (count: number, ms: number): string =>
        `for (let n = 0; n < ${count}; n++) require('node:child_process').spawn('sleep', ['10']); ${pause(ms)}; return 1`
      assertValue(await run(starting(2, 100), { processes: 3 }), 1)
      assertFailure(await run(starting(3, 10_000), { processes: 3 }), 'worker-exit', /limits\.processes: 3\b/)
    },
  ),
]
