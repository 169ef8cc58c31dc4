import { once } from 'node:events'
import { createServer } from 'node:http'
import { expect, onTestFinished, test } from 'vitest'
import { setUp, tool } from './support.js'

const noticesIn = ({ text }) => text.split('\n').filter(line => line.startsWith('Notice from '))
const allowing = (options = {}) => setUp({ approve: () => true, ...options })

test('what web_fetch had to assume reaches the agent from inside a program', async () => {
  const server = createServer((_, response) => response.end(Buffer.of(0xe9, 0x21))).listen(0, '127.0.0.1')
  await once(server, 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  const { run } = await allowing()
  const result = await run(
    `return (await tools.web_fetch({ url: 'http://127.0.0.1:${server.address().port}/' })).body`,
  )
  expect(result.text).toMatch(/^é!\n/)
  expect(noticesIn(result)).toEqual([
    'Notice from web_fetch: The body is not UTF-8 and names no charset that is known, so it was read as Windows-1252. If it has another encoding, its non-ASCII characters are wrong.',
  ])
})

test('a tool gets the required default that a program left out', async () => {
  const inputSchema = { type: 'object', properties: { scale: { default: 'css' } }, required: ['scale'] }
  const { run } = await setUp({ tools: [tool('shot', { inputSchema })] })
  const { value } = await run('return [await tools.shot(), await tools.shot({ scale: undefined })]')
  expect(value.value).toEqual([{ scale: 'css' }, { scale: 'css' }])
})

test('tool_search says when the default limit cuts the matches, and when it cuts the query', async () => {
  const tools = Array.from({ length: 12 }, (_, n) =>
    tool(`t${n}`, { description: `Zebra ${'x'.repeat(193)}😀` }),
  )
  const { chat } = await setUp({ tools })
  const search = args => chat.call('tool_search', args)
  const cut = await search({ query: 'zebra' })
  expect(cut.value).toHaveLength(10)
  expect(cut.value[0].description).toMatch(/x…$/)
  expect(noticesIn(cut)).toEqual([
    'Notice from tool_search: These are the best 10 of 12 matches. Raise limit for more.',
  ])
  expect(noticesIn(await search({ query: 'zebra', limit: 3 }))).toEqual([])
  expect(noticesIn(await search({ query: `${'qq '.repeat(16)}zebra` }))).toEqual([
    'Notice from tool_search: Only the first 16 words of the query were searched for. Use fewer words.',
  ])
})

test('discovery names a server whose tools are missing, until they arrive', async () => {
  const { oda, chat } = await setUp()
  oda.expectTools('my-crm', () => Promise.reject(new Error('down')))
  const absent =
    'No tools of "my-crm" are here: such a server is still connecting, has failed, or offers none. Try again shortly, or call any name under it, which waits for the server and says why if it has failed.'
  const describe = async name => noticesIn(await chat.call('tool_describe', { names: [name] }))
  expect(noticesIn(await chat.call('tool_search', { query: 'contacts' }))).toEqual([
    `Notice from tool_search: ${absent}`,
  ])
  expect(await describe('tools.my_crm.find')).toEqual([`Notice from tool_describe: ${absent}`])
  expect(await describe('echo')).toEqual([])
  oda.addTools([tool('find')], { namespace: 'my-crm' })
  expect(noticesIn(await chat.call('tool_search', { query: 'contacts' }))).toEqual([])
})

test('tool_describe names the parts of a schema that it could not read, and skips no namespace', async () => {
  const properties = {
    a: { $ref: '#/$defs/lost' },
    b: { type: 'file' },
    c: { enum: Array.from({ length: 501 }, (_, n) => n) },
    d: { pattern: '(' },
    e: { format: 'date', pattern: '^a+$' },
  }
  const { oda, chat } = await setUp({ tools: [tool('odd', { inputSchema: { properties } })] })
  oda.addTools([tool('inner')], { namespace: 'odd' })
  const result = await chat.call('tool_describe', { names: ['odd'] })
  expect(result.value).toContain('inner(')
  expect(noticesIn(result)).toEqual([
    'Notice from tool_describe: Part of the schema of "odd" is not declared in full or not checked, so the tool may be stricter than it looks: the reference "#/$defs/lost"; the type "file"; a list of 501 allowed values; the pattern "(".',
  ])
  const builtIn = chat.controls
    .tools()
    .map(({ name }) => name)
    .filter(name => !name.startsWith('odd'))
  expect(noticesIn(await chat.call('tool_describe', { names: builtIn }))).toEqual([])
})

test('run_output says why a page is empty or short, and splits no character', async () => {
  const { chat, run } = await setUp()
  await run(`for (let n = 0; n < 21; n++) await tools.echo(); return 'a😀' + 'b'.repeat(40_000)`)
  const read = args => chat.call('run_output', { runId: 'run-1', ...args })
  expect((await read({ limit: 2 })).value).toMatchObject({ text: 'a', nextOffset: 1 })
  const past = await read({ offset: 50_000, callOffset: 22 })
  expect(noticesIn(past)).toEqual([
    `Notice from run_output: offset is past the end: there are ${past.value.length} characters.`,
    'Notice from run_output: callOffset is past the end: there are 21 call records.',
  ])
  void run('await new Promise(() => setInterval(() => {}, 1000))')
  await expect.poll(() => chat.controls.history().runs).toHaveLength(2)
  const program = `await tools.run_output({ runId: 'run-1' }); await tools.run_output({ runId: 'run-2' })`
  expect(noticesIn(await run(program))).toEqual([
    `Notice from run_output: ${past.value.length - 40_000} more characters follow. Read on from offset 40000.`,
    'Notice from run_output: 1 more call records follow. Read on from callOffset 20.',
    'Notice from run_output: run-2 is still working, and has no output until it ends. Read it again then.',
  ])
})

test('the package tools tell of cleanups that failed and of packages that are left parked', async () => {
  const { chat, run } = await allowing()
  const define = async (idPrefix, host) => ({
    ...(await chat.call('package_define', { name: 'Test', purpose: 'Test.', idPrefix, code: { host } }))
      .value,
    mode: 'run',
  })
  const user = await define('user', `return { inject: ['store'], apply() {} }`)
  const store = await define(
    'store',
    `return { apply(ctx) {
      ctx.provide('store', {})
      for (const n of [1, 2]) ctx.effect(() => () => { throw new Error('locked ' + n) })
    } }`,
  )
  const parked = `${user.pluginId} is parked, and its tools are away until a package or the app provides "store".`
  const failed = `${store.pluginId} had 2 errors meanwhile, so some of its work or cleanup may be undone: `
  expect(noticesIn(await run(`await tools.package_run(${JSON.stringify(user)})`))).toEqual([
    `Notice from package_run: ${parked}`,
  ])
  for (const name of ['package_stop', 'package_remove']) {
    expect(noticesIn(await chat.call('package_run', store))).toEqual([])
    const [errors, ...others] = noticesIn(await chat.call(name, { pluginId: store.pluginId }))
    expect(errors).toContain(`Notice from ${name}: ${failed}`)
    expect(errors).toContain('locked 2')
    expect(others).toEqual([`Notice from ${name}: ${parked}`])
    if (name === 'package_remove') break
    expect(noticesIn(await chat.call('package_inspect', {}))).toEqual([
      `Notice from package_inspect: Only the last of the 2 kept errors of ${store.pluginId} is here. Give its pluginId to get them all.`,
    ])
  }
})
