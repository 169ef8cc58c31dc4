// The context manager turns on 'node:async_hooks', so this file needs a process of its own.
import { spawnSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { INVALID_SPAN_CONTEXT, SpanKind, SpanStatusCode, trace } from '@opentelemetry/api'
import { InMemorySpanExporter, NodeTracerProvider, SimpleSpanProcessor } from '@opentelemetry/sdk-trace-node'
import * as names from '@opentelemetry/semantic-conventions/incubating'
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest'
import { setUp, tool, untilAborted } from './support.js'

const exporter = new InMemorySpanExporter()
let faultyHook
const faultAt = hook => () => {
  if (faultyHook === hook) throw new Error('a faulty processor')
}
const faulty = { onStart: faultAt('onStart'), onEnd: faultAt('onEnd') }
new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter), faulty] }).register()
beforeEach(() => {
  exporter.reset()
  faultyHook = undefined
})

const under = (name, work) =>
  trace.getTracer('app').startActiveSpan(name, span => work().finally(() => span.end()))
const spans = () => exporter.getFinishedSpans()
const spanOf = name => spans().find(span => span.name === `execute_tool ${name}`)
function lineOf({ name, parentSpanContext }) {
  const parent = spans().find(span => span.spanContext().spanId === parentSpanContext?.spanId)
  return parent ? `${lineOf(parent)} > ${name}` : name
}
const everything = () =>
  JSON.stringify(
    spans().map(({ name, attributes, status, events }) => ({ name, attributes, status, events })),
  )

const query = tool('query', {
  async execute({ user }) {
    await new Promise(resolve => setTimeout(resolve, 1))
    return under(`SELECT ${user}`, async () => user)
  },
})
const fails = tool('fails', { execute: ({ why }) => Promise.reject(new RangeError(why)) })
const tools = [query, fails, tool('echo'), tool('asks', { policy: 'ask' })]
const traced = (options = {}) => setUp({ tools, mode: 'full-access', ...options })

test('a call is a span by the GenAI conventions', async () => {
  const { chat } = await traced()
  await chat.call('echo', {}, { toolCallId: 'toolu_1' })
  expect(spans()).toMatchObject([
    { name: 'execute_tool echo', kind: SpanKind.INTERNAL, status: { code: SpanStatusCode.UNSET } },
  ])
  expect(spans()[0].attributes).toEqual({
    [names.ATTR_GEN_AI_OPERATION_NAME]: names.GEN_AI_OPERATION_NAME_VALUE_EXECUTE_TOOL,
    [names.ATTR_GEN_AI_TOOL_NAME]: 'echo',
    [names.ATTR_GEN_AI_TOOL_TYPE]: 'function',
    [names.ATTR_GEN_AI_TOOL_CALL_ID]: 'toolu_1',
    [names.ATTR_GEN_AI_CONVERSATION_ID]: chat.id,
    'oda.call.id': 'call-1',
  })
})

test("a run is under the caller's span, its calls under the run, and a tool's spans under its call", async () => {
  const { chat, run } = await traced()
  await under('turn', () => run('await tools.query({ user: "a" })'))
  await under('next', () => chat.call('query', { user: 'b' }))
  expect(spans().map(lineOf)).toEqual([
    'turn > execute_tool run_code > execute_tool query > SELECT a',
    'turn > execute_tool run_code > execute_tool query',
    'turn > execute_tool run_code',
    'turn',
    'next > execute_tool query > SELECT b',
    'next > execute_tool query',
    'next',
  ])
  expect(spanOf('run_code').attributes).toMatchObject({
    'oda.run.id': 'run-1',
    'oda.run.calls': 1,
    'oda.run.mode': 'full-access',
  })
  expect(spanOf('query').attributes).toMatchObject({ 'oda.run.id': 'run-1', 'gen_ai.tool.call.id': 'call-2' })
})

test("chats whose runs and calls queue behind each other never get each other's parents", async () => {
  const { oda } = await traced({ limits: { concurrentRuns: 2, concurrentCalls: 1 } })
  const users = ['a', 'b', 'c', 'd', 'e']
  const code = user => `await Promise.all([1, 2, 3].map(() => tools.query({ user: '${user}' })))`
  await Promise.all(users.map(user => under(user, () => oda.chat().call('run_code', { code: code(user) }))))
  const lines = spans()
    .filter(span => span.name.startsWith('SELECT'))
    .map(lineOf)
  expect(lines.map(String).sort()).toEqual(
    users.flatMap(user =>
      Array(3).fill(`${user} > execute_tool run_code > execute_tool query > SELECT ${user}`),
    ),
  )
})

test.each([
  ['fails', {}, 'RangeError'],
  ['asks', {}, 'QUESTION_UNANSWERABLE'],
  ['missing', {}, 'TOOL_UNKNOWN'],
  ['echo', { when: new Date() }, 'CALL_ARGUMENTS_NOT_JSON'],
  ['run_code', {}, 'CALL_ARGUMENTS_INVALID'],
  ['run_code', { code: 'throw new Error("no")' }, 'exception'],
  ['run_code', { code: 'for (;;);', timeoutMs: 50 }, 'timeout'],
])('%s(%j) ends as the error %s', async (name, args, type) => {
  const { chat } = await traced()
  await chat.call(name, args)
  expect(spans().map(span => [span.name, span.status.code, span.attributes[names.ATTR_ERROR_TYPE]])).toEqual([
    [`execute_tool ${name}`, SpanStatusCode.ERROR, type],
  ])
})

test('an abort ends the spans of the run and of its calls', async () => {
  const stop = new AbortController()
  const hang = tool('hang', {
    execute: (_args, { signal }) => (setImmediate(() => stop.abort()), untilAborted(signal)),
  })
  const { run } = await traced({ tools: [hang] })
  await run('await tools.hang()', {}, { signal: stop.signal })
  expect(spans().map(span => span.attributes['error.type'])).toEqual(['CALL_ABORTED', 'abort'])
})

const TELLING = 'console.log(await tools.echo({ card: "private" })); await tools.fails({ why: "private" })'

test('spans have no arguments, results, program text, titles or error messages', async () => {
  const { chat, run } = await traced()
  await run(TELLING, { description: 'A private title' })
  await chat.call('echo', { private: new Date() })
  expect(spans()).toHaveLength(4)
  expect(everything()).not.toContain('private')
})

test("with tracing: 'content' they have them, without secrets and within a bound", async () => {
  const { chat, run } = await traced({
    tracing: 'content',
    redact: text => text.replaceAll('private', '***'),
  })
  await run(TELLING)
  expect(spanOf('echo').attributes).toMatchObject({
    [names.ATTR_GEN_AI_TOOL_CALL_ARGUMENTS]: '{"card":"***"}',
    [names.ATTR_GEN_AI_TOOL_CALL_RESULT]: '{"card":"***"}',
  })
  expect(spanOf('fails').status.message).toBe('***')
  expect(spanOf('run_code').attributes['gen_ai.tool.call.arguments']).toContain('tools.fails')
  expect(everything()).not.toContain('private')
  exporter.reset()
  await chat.call('echo', { text: 'a'.repeat(1_000_000) })
  expect(everything()).toContain('… (1000000 characters)')
  expect(everything().length).toBeLessThan(17_000)
})

test("no span has a chat's context, even with content", async () => {
  const { chat, run } = await traced({
    tracing: 'content',
    chat: { id: 'chat-7', context: { token: 'private' } },
  })
  await run('return await tools.echo({ n: 1 })')
  await chat.call('echo')
  expect(spans().map(span => span.attributes['gen_ai.conversation.id'])).toEqual(Array(3).fill('chat-7'))
  expect(everything()).not.toContain('private')
})

test("with tracing: 'off' there are only the app's own spans", async () => {
  const { chat } = await traced({ tracing: 'off' })
  await under('turn', () => chat.call('query', { user: 'a' }))
  expect(spans().map(lineOf)).toEqual(['turn > SELECT a', 'turn'])
})

test.each(['onStart', 'onEnd'])('a processor that throws in %s changes no result', async hook => {
  const { chat } = await traced()
  faultyHook = hook
  expect((await chat.call('echo', { n: 1 })).value).toEqual({ n: 1 })
  expect((await chat.call('missing')).code).toBe('TOOL_UNKNOWN')
})

test('a half that is aborted harms neither the process nor the parents of other spans', () => {
  const script = fileURLToPath(new URL('traced-half.mjs', import.meta.url))
  const { status, stdout, stderr } = spawnSync(process.execPath, [script], { encoding: 'utf8' })
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' })
  expect(stdout.trim().split('\n')).toEqual([
    'later',
    'later > execute_tool probe',
    'later > execute_tool probe > query',
    'other',
    'other > execute_tool probe',
    'other > execute_tool probe > query',
    'stuck',
    'stuck > execute_tool probe > PACKAGE_FAILED',
  ])
})

test('without @opentelemetry/api, a runtime works and logs nothing', () => {
  const hooks = `export const resolve = (name, context, next) =>
    next(name === '@opentelemetry/api' ? 'a-package-that-is-not-installed' : name, context)`
  const script = `import { register } from 'node:module'
    register(${JSON.stringify(`data:text/javascript,${encodeURIComponent(hooks)}`)})
    const { createOda } = await import(${JSON.stringify(new URL('../dist/index.js', import.meta.url))})
    const oda = await createOda({ mode: 'full-access', tracing: 'content', limits: { spares: 0 } })
    console.log((await oda.chat().call('run_code', { code: 'return 1' })).text)
    await oda.close()`
  const ended = spawnSync(process.execPath, ['--input-type=module', '--eval', script], { encoding: 'utf8' })
  expect(ended).toMatchObject({ status: 0, stdout: '1\n', stderr: '' })
})

test("a run whose span is the API's dummy, as without an SDK, starts none for its calls", async () => {
  const startSpan = vi.fn(() => trace.wrapSpanContext(INVALID_SPAN_CONTEXT))
  const getTracer = vi.spyOn(trace, 'getTracer').mockReturnValue({ startSpan })
  onTestFinished(() => getTracer.mockRestore())
  const { run } = await traced()
  expect((await run('return tools.echo({ n: 1 })')).value.value).toEqual({ n: 1 })
  expect(startSpan.mock.calls.map(([name]) => name)).toEqual(['execute_tool run_code'])
})
