import assert from 'node:assert/strict'
import { existsSync } from 'node:fs'
import { mkdir, rename, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { isRefusal } from '@oda/error-catalog'
import { assertFailure, assertValue, hangingBinding, type RunnerCase, runnerCase } from './harness.js'

export const lifecycleCases: readonly RunnerCase[] = [
  runnerCase('a run gives back the returned value, and none without return', async ({ run }) => {
    assertValue(await run('const n: number = 7\nreturn { n, list: [null, "é"] }'), {
      n: 7,
      list: [null, 'é'],
    })
    assertValue(await run('return null'), null)
    assert.deepEqual(Object.keys(await run('1 + 1')).sort(), ['logs', 'sandbox'])
  }),
  runnerCase('a value of many rows comes back whole', async ({ run }) => {
    const rows = Array.from({ length: 50_000 }, (_, id) => ({ id, tags: ['a'] }))
    assertValue(await run('return { rows: Array.from({ length: 5e4 }, (_, id) => ({ id, tags: ["a"] })) }'), {
      rows,
    })
  }),
  runnerCase('nothing is kept from one run to the next', async ({ run }) => {
    for (let count = 0; count < 3; count++) {
      assertValue(await run('return globalThis.runs = (globalThis.runs ?? 0) + 1'), 1)
    }
  }),
  runnerCase("a program cannot read the host's variables", async ({ run }) => {
    process.env.ODA_CONFORMANCE_SECRET = 'secret'
    try {
      for (const mode of ['read-only', 'full-access'] as const) {
        assertValue(await run('return "ODA_CONFORMANCE_SECRET" in process.env', { mode }), false)
      }
    } finally {
      delete process.env.ODA_CONFORMANCE_SECRET
    }
  }),
  runnerCase('a run ends when the program returns, whatever it left open', async ({ run }) => {
    assertValue(await run('setInterval(() => {}, 5)\nreturn 1'), 1)
  }),
  runnerCase('a time budget that is not a positive number is refused', async ({ run }) => {
    for (const timeoutMs of [0, -1, Number.NaN, '5' as unknown as number]) {
      await assert.rejects(run('return 1', { timeoutMs }), error => isRefusal(error, 'RUN_REQUEST_INVALID'))
    }
    assertValue(await run('return 1', { timeoutMs: null }), 1)
  }),
  runnerCase(
    'a time budget is capped at the ceiling',
    async ({ run }) => {
      const outcome = await run('await new Promise(() => {})', { timeoutMs: Number.POSITIVE_INFINITY })
      assertFailure(outcome, 'timeout', 'execution deadline reached (300ms)')
    },
    { maxTimeoutMs: 300 },
  ),
  runnerCase(
    'a run that asks for no time budget gets the default one',
    async ({ run }) => {
      const outcome = await run('await new Promise(done => setTimeout(done, 2000))')
      assertFailure(outcome, 'timeout', 'execution deadline reached (100ms)')
    },
    { timeoutMs: 100 },
  ),
  runnerCase('a run that was stopped beforehand runs nothing', async ({ run }) => {
    const outcome = await run('console.log("ran")', { signal: AbortSignal.abort() })
    assertFailure(outcome, 'abort', /stopped/)
    assert.deepEqual(outcome.logs, [])
  }),
  runnerCase(
    'runs past the limit queue, and a queued run can be stopped',
    async ({ run }) => {
      const { hang, called } = hangingBinding()
      const [first, second] = [new AbortController(), new AbortController()]
      const running = run('await tools.hang()', { bindings: { tools: { hang } }, signal: first.signal })
      const stopped = run('console.log("ran")', { signal: second.signal, timeoutMs: 1 })
      const last = run('return 3')
      await called
      second.abort()
      assertFailure(await stopped, 'abort', /stopped/)
      assert.deepEqual((await stopped).logs, [])
      first.abort()
      assertFailure(await running, 'abort', /stopped/)
      assertValue(await last, 3)
    },
    { concurrentRuns: 1 },
  ),
  runnerCase(
    'closing aborts live and queued runs, and refuses later ones',
    async ({ run, runner }) => {
      const { hang, called } = hangingBinding()
      const runs = [run('await tools.hang()', { bindings: { tools: { hang } } }), run('return 1')]
      await called
      await runner.close()
      for (const outcome of await Promise.all(runs)) assertFailure(outcome, 'abort', /stopped/)
      await assert.rejects(run('return 1'), error => isRefusal(error, 'RUNNER_CLOSED'))
    },
    { concurrentRuns: 1 },
  ),
  runnerCase('a run sees the folder that is now at the path of its workspace', async ({ run, workspace }) => {
    const folder = join(workspace, 'project')
    const list = 'return require("node:fs").readdirSync(".")'
    await mkdir(folder)
    for (let count = 0; count < 2; count++) assertValue(await run(list, { workspace: folder }), [])
    await rename(folder, join(workspace, 'old'))
    await mkdir(folder)
    await writeFile(join(folder, 'new.txt'), '')
    assertValue(await run(list, { workspace: folder }), ['new.txt'])
  }),
  runnerCase(
    'a denial is reported even if caught, and an ordinary error is not',
    async ({ run, workspace }) => {
      const write = 'try { require("node:fs").writeFileSync("a.txt", "") } catch {}'
      for (const program of [
        write,
        'await require("node:fs/promises").mkdir("a.txt").catch(() => {})',
        'require("node:child_process").spawnSync("touch", ["a.txt"])',
        'await new Promise(done => require("node:child_process").exec("touch a.txt", done))',
      ]) {
        assert.equal((await run(program)).sandbox.denied, true, program)
      }
      assert.equal(existsSync(join(workspace, 'a.txt')), false)
      assert.equal((await run('require("node:fs").readFileSync("missing")')).sandbox.denied, false)
      assert.equal((await run(write, { mode: 'workspace-write' })).sandbox.denied, false)
      assert.equal(existsSync(join(workspace, 'a.txt')), true)
      const { sandbox } = await run('console.log("a: Permission denied")', { mode: 'full-access' })
      assert.deepEqual(sandbox, { mode: 'full-access', backend: 'none', enforcement: 'none', denied: false })
    },
  ),
]
