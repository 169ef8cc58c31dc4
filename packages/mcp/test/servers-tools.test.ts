import fc from 'fast-check'
import { expect, test } from 'vitest'
import { assertProperty } from '../../../test/property.js'
import { parseExactly } from '../src/servers/parse-exactly.js'
import { connect, patiently, scripted } from './servers/support.js'

const text = value => ({ type: 'text', text: value })
const image = { type: 'image', data: 'aGk=', mimeType: 'image/png' }
const annotations = { readOnlyHint: true }
const one = plan => connect({ s: scripted(plan).config })

test('names that differ only in punctuation all reach the server as they are', async () => {
  const { run } = await one({ tools: ['a-b', 'a.b', 'a_b'] })
  const { text } = await run(
    `return [await tools.s['a-b'](), await tools.s['a.b'](), await tools.s.a_b()].join()`,
  )
  expect(text).toBe('a-b,a.b,a_b')
})

test('odd schemas and entries leave every named tool callable', async () => {
  const withField = field => ({ type: 'object', properties: { field } })
  let deep = {}
  for (let n = 0; n < 100; n++) deep = withField(deep)
  const tools = [
    { name: 'dangling', inputSchema: withField({ $ref: '#/$defs/gone' }), outputSchema: { $ref: '#/gone' } },
    { name: 'keyword', inputSchema: withField({ format: 'colour', 'x-odd': 1, type: 'text' }) },
    { name: 'pattern', inputSchema: withField({ pattern: '(' }), outputSchema: withField({ pattern: '(' }) },
    { name: 'deep', inputSchema: deep, outputSchema: deep },
    { name: 'wrong', inputSchema: 'object', outputSchema: [], description: 7 },
    { name: 'wrong' },
  ].map(tool => ({ ...tool, annotations }))
  const { servers, chat, log } = await one({ tools: [null, { description: 'nameless' }, ...tools] })
  expect(await servers.settled()).toEqual([{ name: 's', tools: 5 }])
  for (const { name } of tools) expect((await chat.call(`s.${name}`, {})).text).toBe(name)
  expect((await chat.call('tool_describe', { names: ['s.dangling'] })).text).toContain('field?: unknown')
  expect(log).toEqual([
    '[mcp:s] a tool without a name was left out',
    '[mcp:s] it lists two tools named "wrong"; the first is offered',
    '[mcp:s] "wrong" is offered without its inputSchema: it is not an object',
    '[mcp:s] "wrong" is offered without its outputSchema: it is not an object',
  ])
})

test('declarations resolve references, type the result and keep a description inside its comment', async () => {
  const properties = {
    filter: { anyOf: [{ enum: ['open', 'shut'] }, { type: 'null' }] },
    other: { $ref: '#/properties/filter/anyOf/0' },
    child: { $ref: '#' },
  }
  const outputSchema = { type: 'object', properties: { total: { type: 'number' } }, required: ['total'] }
  const { chat } = await one({
    tools: [
      { name: 'find', description: 'a */ b', inputSchema: { type: 'object', properties }, outputSchema },
    ],
  })
  const { text } = await chat.call('tool_describe', { names: ['s.find'] })
  expect(text).toMatch(/other\?: .open. \| .shut./)
  expect(text).toMatch(/child\?: [A-Z]\w+/)
  expect(text).toContain('total: number')
  expect(text).not.toContain('a */ b')
})

test('2,000 tools on 200 pages are all found, and the description of run_code stays short', async () => {
  const { servers, chat } = await one({ count: 2000, pageSize: 10 })
  expect(await servers.settled()).toEqual([{ name: 's', tools: 2000 }])
  expect((await chat.call('s.t1999', {})).value).toBe('t1999')
  expect(chat.tools().find(({ name }) => name === 'run_code').description.length).toBeLessThan(2000)
})

test('a cursor that loops ends the list', async () => {
  const { servers, log } = await one({ count: 6, pageSize: 2, lastCursor: '2' })
  expect(await servers.settled()).toEqual([{ name: 's', tools: 6 }])
  expect(log).toEqual(['[mcp:s] its list of tools never ends; the 6 found so far are offered'])
})

test('an empty cursor is followed, and a list that ends oddly says so', async () => {
  const page = (name, nextCursor?) => ({ result: { tools: [{ name }], nextCursor } })
  const paged = pages => scripted({ pages }).config
  const { servers, log } = await connect({
    more: paged({ first: page('a', ''), '': page('b') }),
    again: paged({ first: page('a', 'x'), x: page('b', ''), '': page('a', 'x') }),
    refuses: paged({ first: page('a', ''), '': { error: { code: -32602, message: 'bad cursor' } } }),
    shrugs: paged({ first: page('a', ''), '': { result: {} } }),
    counts: paged({ first: page('a', 2) }),
  })
  expect((await servers.settled()).map(({ tools }) => tools)).toEqual([2, 2, 1, 1, 1])
  expect(log.toSorted()).toEqual([
    '[mcp:counts] its list of tools has a cursor that is not a string; the 1 found so far are offered',
    '[mcp:refuses] it refused its own empty cursor, so its list of tools ends there: bad cursor',
    '[mcp:shrugs] it refused its own empty cursor, so its list of tools ends there: its answer to tools/list has no list of tools',
  ])
})

test('a call to a new tool says that the list could not be refreshed, and the next call tries again', async () => {
  const { chat, log } = await one()
  await chat.call('s.spoil', { times: 2 })
  await expect.poll(() => log, patiently).toEqual(['[mcp:s] its tools could not be listed again: busy'])
  expect((await chat.call('s.grown', {})).text).toBe(
    'Error: the MCP server "s" had no such tool, but its tools have changed since and could not be listed again: busy',
  )
  expect((await chat.call('s.grown', {})).text).toBe('grown')
})

test('the log says when it stops telling of problems', async () => {
  const { servers, log } = await one({
    tools: Array.from({ length: 20 }, (_, n) => ({ name: `t${n}`, inputSchema: n })),
  })
  await servers.settled()
  expect(log.slice(10)).toEqual(['[mcp:s] it has more problems; only 10 a minute are logged'])
})

test('only a tool marked read-only runs unasked', async () => {
  const server = scripted({
    tools: ['free', { name: 'bare' }, { name: 'vague', annotations: { readOnlyHint: 'yes' } }],
  })
  const { chat } = await connect({ s: server.config })
  for (const name of ['free', 'bare', 'vague']) await chat.call(`s.${name}`, {})
  expect(server.noted('called')).toEqual(['free'])
})

test('a result becomes the value that a program would want', async () => {
  const { chat } = await one()
  const link = { type: 'resource_link', uri: 'file:///a', name: 'a' }
  for (const [result, value] of [
    [{ content: [text('one')], structuredContent: { n: 1 } }, { n: 1 }],
    [{ content: [text('[1,2]')], structuredContent: null }, [1, 2]],
    [{ content: [text('42')] }, '42'],
    [{ content: [text('')] }, ''],
    [{ content: [text('[1]'), text('[2]')] }, '[1]\n[2]'],
    [{ content: [{ ...image, annotations: { priority: 1 } }] }, image],
    [{ content: [text('a'), image, link, { type: 'new' }] }, [text('a'), image, link, { type: 'new' }]],
    [{ content: [] }, null],
    [{}, null],
  ]) {
    expect(await chat.call('s.reply', { result })).toMatchObject({ isError: false, value })
  }
})

test.each([
  '{"id":12345678901234567890}',
  '[10000000000000000000]',
  '[9007199254740993]',
  '[1e999]',
  '[1e-999]',
  '[-0]',
  '[0.1234567890123456789]',
  '{"a":1,"\\u0061":2}',
  '[{"a":{"b":1,"b":1}}]',
  '[1] and more',
  'true',
])('%s is not parsed', source => expect(parseExactly(source)).toBeUndefined())

test('JSON that parsing keeps is parsed, however it is spelled', () => {
  expect(parseExactly(' [1.50, 1E3, 0.0, "a\\\\", "\\":-0"]\n')).toEqual([1.5, 1000, 0, 'a\\', '":-0'])
  const leaf = fc.oneof(fc.string(), fc.integer(), fc.double({ min: 1e-9, max: 1e9, noNaN: true }))
  assertProperty(
    fc.property(fc.array(fc.dictionary(fc.string(), leaf)), value => {
      expect(JSON.stringify(parseExactly(JSON.stringify(value, null, 1)))).toBe(JSON.stringify(value))
    }),
    { seed: 4 },
  )
})

test("raw gives a program the whole result, and a direct caller reads the server's own blocks", async () => {
  const { chat, run } = await one()
  const result = { content: [text('one'), image], structuredContent: { n: 1 }, _meta: { page: 2 } }
  expect((await run(`return tools.s.reply.raw(${JSON.stringify({ result })})`)).value.value).toEqual(result)
  expect((await chat.call('s.reply', { result })).content).toEqual([...result.content, text('{"n":1}')])
})

test('an image that a program returns reaches the agent as an image', async () => {
  const { run } = await one()
  const { content } = await run(`return tools.s.reply(${JSON.stringify({ result: { content: [image] } })})`)
  expect(content).toContainEqual(image)
})

test('isError is a ToolCallError with the text and the details, without secrets', async () => {
  const { run } = await connect({ s: { ...scripted().config, env: { API_KEY: 'hunter2-key' } } })
  const result = {
    isError: true,
    content: [text('bad hunter2-key')],
    structuredContent: { keys: ['hunter2-key'] },
  }
  const { value } = await run(`try { await tools.s.reply(${JSON.stringify({ result })}) }
    catch (error) { return [error instanceof ToolCallError, error.message, error.data] }`)
  expect(value.value).toEqual([true, 'bad [secret]', { keys: ['[secret]'] }])
})

test('a protocol error or a broken answer fails that call alone', async () => {
  const { chat } = await one()
  expect((await chat.call('s.refuse', { code: -32602, message: 'no such row' })).text).toBe(
    'Error: the MCP server "s" failed the call to "refuse": no such row',
  )
  expect((await chat.call('s.reply', { result: null })).text).toBe(
    'Error: the MCP server "s" failed the call to "reply": its answer is not a valid JSON-RPC response',
  )
})

test("a result that misses the server's own output schema is kept", async () => {
  const outputSchema = { type: 'object', properties: { n: { type: 'number' } }, required: ['n'] }
  const { chat } = await one({ tools: [{ name: 'reply', outputSchema, annotations }] })
  expect((await chat.call('s.reply', { result: { structuredContent: { n: 'x' } } })).value).toEqual({
    n: 'x',
  })
  expect((await chat.call('s.reply', { result: { content: [text('plain')] } })).value).toBe('plain')
})

test('40 MB arrive whole among junk lines', async () => {
  const { chat } = await one({ junk: 'Listening…\r\n{"level":"info","id":0}\n{broken\n\n' })
  const { value } = await chat.call('s.large', { length: 20_000_000 })
  expect(value === 'é'.repeat(20_000_000)).toBe(true)
})
