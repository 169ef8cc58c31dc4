import assert from 'node:assert/strict'
import { createSchemas } from '@oda/schema-dsl'
import { type Case, execute, refuses, staged, until } from './stage.js'

const NOT_JSON =
  'must be lossless JSON data (objects, arrays, strings, numbers, booleans, null) — not a class instance, function, Map/Set, Date, or undefined. Return a plain object built from the values you need, or `return null` when the caller needs no value back.'

const BAD_PARTS = {
  'extra: 1': 'definition.extra is not supported by the unified schema DSL',
  '[Symbol()]: 1': 'definition must contain only own enumerable string keys',
  'parameters: { n: { type: "number", minimum: 1 } }':
    'parameters.n.minimum is not supported by the unified schema DSL',
  'output: undefined': 'output must declare { schema, render, presentationMeta? }',
  'output: { schema: { type: "json" } }': 'output.render must be a function',
  'output: { schema: { type: "json" }, render() {}, x: 1 }':
    'output.x is not supported by the unified schema DSL',
  'execute: 1': 'execute must be a function',
  'timeoutMs: -1': 'timeoutMs must be a positive number',
}

const COUNTS_OVERLAP = `async execute() {
  const atOnce = globalThis.running = (globalThis.running ?? 0) + 1
  await ctx.timeout(200)
  running--
  return atOnce
}`

export const toolCases: Case[] = [
  staged('each refusal of a definition names its rule', async stage => {
    for (const [parts, rule] of Object.entries(BAD_PARTS))
      await refuses(stage.define(parts), `harness.defineTool ${rule}`)
  }),
  staged('a tool is registered only as it was returned, and as it was then', async stage => {
    const define = `const tool = harness.defineTool({ name: 't', description: 'd', parameters: {}, execute: () => 1,
      output: { schema: { type: 'json' }, render: () => [] } });`
    await refuses(
      stage.apply(`${define} harness.registerTool(ctx, { ...tool })`),
      'dynamic tool registration must use a tool returned by harness.defineTool(...)',
    )
    const seen = await stage.run(`${define} tool.name = 'other'
      const dispose = ctx.tools.register(tool), { description, execute } = ctx.tools.get('t')
      dispose()
      return [description, typeof execute, ctx.tools.schemas()]`)
    assert.deepEqual(seen, ['d', 'undefined', []])
  }),
  staged('a registered tool carries the schemas of its parameters and its result', async stage => {
    const { inputSchema, outputSchema } =
      await stage.define(`parameters: { n: { type: 'number', required: true } },
      output: { schema: { type: 'string' }, render: () => [] }`)
    for (const [schema, good, bad] of [
      [inputSchema, { n: 1 }, {}],
      [outputSchema, 'a', 1],
    ] as const) {
      assert.ok(schema, 'a schema is missing')
      const adopted = createSchemas().adopt(schema, 'input')
      assert.equal((await adopted.check(good)).violations, undefined)
      assert.equal((await adopted.check(bad)).violations?.length, 1)
    }
  }),
  staged('execute gets a copy of its arguments, and facts about the call', async stage => {
    const tool = await stage.define(`execute: (args, { callId, name, signal, agent }) =>
      [args.list.push(2), args.list instanceof Array, callId, name, signal.aborted, agent.session]`)
    const args = { list: [1] }
    const session = { id: 'chat-1', header: { cwd: '/workspace' } }
    assert.deepEqual(await execute(tool, args), [2, true, 'call-1', 't', false, session])
    assert.deepEqual(args, { list: [1] })
  }),
  staged('a result must be lossless JSON', async stage => {
    for (const value of ['undefined', 'new Map()', 'new (class A {})()', '() => 1', 'NaN']) {
      await refuses(execute(await stage.define(`execute: () => ${value}`)), NOT_JSON)
    }
    await refuses(
      execute(await stage.define('execute: () => ({ rows: [{ at: new Date() }] })')),
      'rows[0].at',
    )
  }),
  staged('what render gives is checked and finalized', async stage => {
    const rendering = (render: string): string => `output: { schema: { type: 'json' }, render: ${render} }`
    const tool = await stage.define(`${rendering('(args, value) => args.a + value')},
      execute: args => { if (args.fail) throw new Error('no'); return 'v' },
      finalizeContent: (exec, result) => [{ type: 'text', text: result.content[0].text + ' ' + exec.callId }]`)
    const args = { a: 'a' }
    const context = { signal: new AbortController().signal, callId: 'call-1', runId: undefined, state: {} }
    assert.deepEqual(await tool.render?.(args, await tool.execute(args, context), context), [
      { type: 'text', text: 'av call-1' },
    ])
    await refuses(execute(tool, { fail: true }), 'no call-1')
    const broken = await stage.define(rendering('() => [{ type: "text", text: 1 }]'))
    await refuses(broken.render?.({}, null), 'must return an array of content blocks')
  }),
  staged('calls overlap only if the tool claims that they may', async stage => {
    const alone = await stage.define(COUNTS_OVERLAP)
    assert.deepEqual(await Promise.all([execute(alone), execute(alone)]), [1, 1])
    const shared = await stage.define(`${COUNTS_OVERLAP}, isConcurrencySafe: args => !args.alone`)
    const calls = [execute(shared), execute(shared), execute(shared, { alone: true })]
    assert.deepEqual(await Promise.all(calls), [1, 2, 1])
  }),
  staged('a call that is aborted while it waits never starts', async stage => {
    const tool = await stage.define('async execute({ n }) { console.log(n); await ctx.timeout(5); return n }')
    const controller = new AbortController()
    const first = execute(tool, { n: 1 })
    const second = execute(tool, { n: 2 }, controller.signal)
    controller.abort(new Error('gave up'))
    await Promise.all([first, refuses(second, 'gave up'), execute(tool, { n: 3 })])
    assert.deepEqual(stage.logs, ['1', '3'])
  }),
  staged('timeoutMs fails the call and aborts its signal', async stage => {
    const tool = await stage.define(`timeoutMs: 300,
      execute: (_, { signal }) => new Promise(() => signal.addEventListener('abort', () => console.log('aborted')))`)
    await refuses(execute(tool), 'timed out after 300 ms')
    await until(() => stage.logs.includes('aborted'))
  }),
]
