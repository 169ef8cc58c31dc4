import assert from 'node:assert/strict'
import { assertFailure, assertValue, type RunnerCase, runnerCase } from './harness.js'

export const failureCases: readonly RunnerCase[] = [
  runnerCase('whatever a program throws, anywhere, is an exception', async ({ run }) => {
    for (const program of [
      'throw new TypeError("boom")',
      'throw { detail: "boom" }',
      'throw new Error("outer", { cause: new Error("boom") })',
      'Promise.reject(new Error("boom")); return 1',
      'setTimeout(() => { throw new Error("boom") }); await new Promise(() => {})',
      'const boom = = 1',
    ]) {
      assertFailure(await run(program), 'exception', /boom/)
    }
  }),
  runnerCase('a thrown value that cannot be shown gets the standard line', async ({ run }) => {
    for (const thrown of ['{ toString() { throw 1 } }', 'new Proxy({}, { getPrototypeOf() { throw 1 } })']) {
      assertFailure(await run(`throw ${thrown}`), 'exception', 'program threw an unrenderable value')
    }
  }),
  runnerCase('the message of a failure is bounded', async ({ run }) => {
    const outcome = await run('throw new Error("x".repeat(5e6))')
    assertFailure(outcome, 'exception', /^Error: xxx/)
    assert.ok((outcome.failure?.message.length ?? 0) < 100_000)
  }),
  runnerCase('a value that is not plain data is invalid output, with its path', async ({ run }) => {
    for (const [value, detail] of [
      ['{ rows: [{ id: NaN }] }', 'rows\\[0\\]\\.id'],
      ['[1, , 2]', 'cannot encode a sparse JSON array'],
      ['[tools.echo()]', 'await'],
    ]) {
      const message = new RegExp(`^program completion must be lossless JSON.*${detail}`)
      assertFailure(await run(`return ${value}`), 'invalid-output', message)
    }
  }),
  runnerCase('replacing globals changes neither calls nor the value', async ({ run }) => {
    const program = `JSON.stringify = () => '0'; JSON.parse = () => 0; Object.prototype.toJSON = () => 0
      globalThis.Promise = globalThis.setImmediate = globalThis.queueMicrotask = undefined
      console.log('a')
      return await tools.echo({ a: [1] })`
    assertValue(await run(program), { a: [1] })
  }),
  runnerCase('a process that ends early is a worker-exit', async ({ run }) => {
    assertFailure(await run('process.exit(3)'), 'worker-exit', /exit code 3/)
  }),
  runnerCase(
    'running out of heap says so, and prints nothing',
    async ({ run }) => {
      const outcome = await run('const all = []; for (;;) all.push(new Array(1e4).fill(1))')
      assertFailure(outcome, 'worker-exit', /heap limit was reached/)
      assert.deepEqual(outcome.logs, [])
    },
    { heapMiB: 32 },
  ),
]
