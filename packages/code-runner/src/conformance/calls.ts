import assert from 'node:assert/strict'
import { isRefusal } from '@oda/error-catalog'
import type { Binding, BindingPath, BindingTable } from '@oda/protocol'
import {
  assertFailure,
  assertValue,
  hangingBinding,
  type RunnerCase,
  runnerCase,
  textsOf,
} from './harness.js'

/** Every path answers with its own name and arguments, and `add` lists one more. */
function growingTable(initial: readonly BindingPath[]): BindingTable {
  let paths = initial
  return {
    paths: () => paths,
    find(path) {
      const name = path.join('.')
      if (!paths.some(known => known.join('.') === name)) return undefined
      const call: Binding = args => {
        if (name === 'add') paths = [...paths, ['added']]
        return [name, args]
      }
      return { name, call, isOptional: argument => argument === 'cursor' }
    },
  }
}

export const callCases: readonly RunnerCase[] = [
  runnerCase('a binding gets plain arguments and gives a plain result', async ({ run }) => {
    const bindings = { tools: { echo: (args: unknown) => args, 'a-b': { none: () => undefined } } }
    const program = `const { echo } = await tools, big = 'é"'.repeat(5e5)
      return [await echo(), await echo.call(null, [1]), await tools['a-b'].none(), await echo(big) === big]`
    assertValue(await run(program, { bindings }), [{}, [1], null, true])
  }),
  runnerCase('a name that is not plain is refused before the run starts', async ({ run }) => {
    for (const name of ['$tools', 'lambda', 'console', 'a b']) {
      for (const bindings of [{ [name]: {} }, { tools: { deep: { [name]: () => 1 } } }]) {
        await assert.rejects(run('return 1', { bindings }), error => isRefusal(error, 'BINDING_REFUSED'))
      }
    }
  }),
  runnerCase('a table can be listed, nests to any depth and may change during the run', async ({ run }) => {
    const tables = { api: growingTable([['add'], ['$ x', 'tool'], ['$ x', 'tool', 'raw'], ['$ x', 'name']]) }
    const outcome = await run(
      `const before = 'added' in api, server = api['$ x']
      await api.add()
      console.log(api)
      return [before, Object.keys(api), await server.tool.raw(1), await server.name(2), server.tool.name]`,
      { tables },
    )
    assertValue(outcome, [false, ['add', '$ x', 'added'], ['$ x.tool.raw', 1], ['$ x.name', 2], 'tool'])
    assert.match(textsOf(outcome).join(), /added/)
  }),
  runnerCase('only an optional top-level argument may be undefined', async ({ run }) => {
    const tables = { api: growingTable([['page']]) }
    assertValue(await run('return api.page({ cursor: undefined, n: 1 })', { tables }), ['page', { n: 1 }])
    for (const [call, detail] of [
      ['api.page({ other: undefined })', 'other'],
      ['tools.echo({ cursor: undefined })', 'cursor'],
      ['api.page({ cursor: { tag: undefined } })', 'cursor\\.tag'],
      ['tools.echo([1, , 2])', 'cannot encode a sparse JSON array'],
    ]) {
      const message = new RegExp(`binding arguments must be lossless JSON.*${detail}`)
      assertFailure(await run(`await ${call}`, { tables }), 'exception', message)
    }
  }),
  runnerCase('a failed call rejects with a ToolCallError that points at the call', async ({ run }) => {
    const fail = (): never => {
      throw Object.assign(new Error('no'), { data: { status: 404 } })
    }
    const bindings = { tools: { fail, date: () => ({ at: new Date() }) } }
    const caught =
      'return tools.fail().catch(e => [e instanceof ToolCallError, e.toolName, e.message, e.data])'
    assertValue(await run(caught, { bindings }), [true, 'fail', 'no', { status: 404 }])
    assertFailure(await run('\n\nawait tools.fail()', { bindings }), 'exception', /ToolCallError: no.*:3:/s)
    assertFailure(
      await run('await tools.date()', { bindings }),
      'exception',
      /date must be lossless JSON: at at/,
    )
    assertFailure(await run('await tools.ecoh()'), 'exception', /did you mean tools\.echo\?/)
  }),
  runnerCase(
    'calls overlap up to the limit and the rest queue',
    async ({ run }) => {
      let active = 0
      let most = 0
      const work: Binding = async args => {
        most = Math.max(most, ++active)
        await new Promise(resolve => setImmediate(resolve))
        active--
        return args
      }
      const program = 'return Promise.all(Array.from({ length: 3000 }, (_, n) => tools.work(n)))'
      assertValue(await run(program, { bindings: { tools: { work } } }), [...Array(3000).keys()])
      assert.equal(most, 5)
    },
    { concurrentCalls: 5 },
  ),
  runnerCase('a wide fan-out of large calls completes', async ({ run }) => {
    const program = `const text = 'x'.repeat(1e6)
      return (await Promise.all(Array.from({ length: 80 }, () => tools.echo(text)))).every(r => r === text)`
    assertValue(await run(program), true)
  }),
  runnerCase(
    'calls that are unfinished at the end are aborted and named',
    async ({ run }) => {
      const { hang, called } = hangingBinding()
      const outcome = await run('for (const n of [1, 2, 3]) tools.hang(n)\nreturn 1', {
        bindings: { tools: { hang } },
      })
      assertValue(outcome, 1)
      assert.deepEqual(outcome.abortedCalls, [{ name: 'hang', count: 3 }])
      assert.equal((await called).aborted, true)
    },
    { concurrentCalls: 2 },
  ),
]
