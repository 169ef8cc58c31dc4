import { symlinkSync } from 'node:fs'
import { homedir } from 'node:os'
import { basename, dirname } from 'node:path'
import { fileURLToPath } from 'node:url'
import { expect, test } from 'vitest'
import { tempFolder } from '../../../test/temp-folder.js'
import { rootsFor } from '../src/servers/roots.js'
import { answering, opening, reference } from './servers/features.js'
import { connect, patiently } from './servers/support.js'

const toolsNamed = (...names) => ({ tools: names.map(name => ({ name, description: `Does ${name}.` })) })
const namesIn = chat => chat.tools().flatMap(({ name }) => (/resource/.test(name) ? [name] : []))

test("a server's instructions are declared once, as text and without secrets, and are found by a search", async () => {
  const server = await answering({
    initialize: () => opening({ tools: {} }, 'Amounts are in cents. */ Your key is sesame-1234567.'),
    'tools/list': () => toolsNamed('charge', 'refund'),
  })
  const { oda, chat, run } = await connect({ s: { ...server, headers: { 'x-key': 'sesame-1234567' } } })
  const declared = (await chat.call('tool_describe', { names: ['s.charge', 's.refund'] })).text
  expect(declared).toMatch(
    /^declare const tools: \{\n {2}\/\*\* Amounts are in cents\. \*\\\/ Your key is .* \*\/\n {2}s: WithRaw<\{/,
  )
  expect(declared.match(/cents/g)).toHaveLength(1)
  expect(declared).not.toContain('sesame')
  expect(chat.controls.declare(['s.refund'])).toContain('Amounts are in cents.')
  expect((await chat.call('tool_describe', { names: ['read_file'] })).text).not.toContain('cents')

  const search = await run('return await tools.tool_search({ query: "charge refund", limit: 2 })')
  expect(search.value.value.map(Object.keys)).toEqual([0, 1].map(() => ['name', 'call', 'description']))
  expect(search.text.match(/Instructions for all tools of "s": Amounts are in cents/g)).toHaveLength(1)

  const direct = oda.chat({ toolMode: 'direct' }).tools()
  expect(direct.filter(({ name }) => name.startsWith('s.')).map(({ description }) => description)).toEqual([
    expect.stringMatching(/^Does charge\.\n\nInstructions for all tools of "s": Amounts are in cents/),
    'Does refund.',
  ])
})

test('long instructions are cut with the way to read the rest, and a new connection brings new ones', async () => {
  let instructions = `${'x'.repeat(4000)}The end.`
  const server = await answering({
    initialize: () => opening({ tools: {} }, instructions),
    'tools/list': () => toolsNamed('ping'),
    'tools/call': () => ({ content: [] }),
  })
  const { chat } = await connect({ s: server }, { policy: { 's.*': 'allow' } })
  const describe = async (more?) => (await chat.call('tool_describe', { names: ['s.ping'], ...more })).text
  expect(await describe()).toContain(
    'x… (8 more characters: tool_describe({ names: ["s.ping"], fullInstructions: true })) */',
  )
  expect(await describe({ fullInstructions: true })).toContain('xThe end. */')
  instructions = 'Amounts are in euros now.'
  server.dropNextCall()
  await chat.call('s.ping')
  await chat.call('s.ping')
  expect(await describe()).toContain('/** Amounts are in euros now. */')
})

test('the official filesystem server keeps the folders of its config, and without any gets the workspace', async () => {
  const data = tempFolder()
  const { oda, chat } = await connect({
    limited: reference('filesystem', data),
    open: reference('filesystem'),
  })
  const allowed = async name => (await chat.call(`${name}.list_allowed_directories`)).value.content
  await expect.poll(() => allowed('open'), patiently).toBe(`Allowed directories:\n${oda.workspace}`)
  expect(await allowed('limited')).toBe(`Allowed directories:\n${data}`)
})

test('roots are withheld where they could widen what a server reaches, unless its config gives them', () => {
  const [workspace, data] = [tempFolder(), tempFolder()]
  const roots = (config, folder = workspace) =>
    rootsFor({ command: 'server', ...config }, folder)?.map(({ uri }) => fileURLToPath(uri))
  for (const config of [
    { args: [workspace, data] },
    { args: [`--allow=${data}`] },
    { args: ['-c', `exec server "${data}"`] },
    { args: ['-v', `${data}:/projects`] },
    { args: [basename(data)], cwd: dirname(data) },
    { args: ['~'] },
    { env: { ALLOWED: `/nowhere,${data}` } },
    { roots: [] },
  ])
    expect(roots(config), JSON.stringify(config)).toBeUndefined()
  expect([roots({}, '/'), roots({}, homedir())]).toEqual([undefined, undefined])
  expect(
    roots({ args: ['-y', '@scope/server', 'https://a.example/', workspace], env: { HOME: data } }),
  ).toEqual([workspace])
  symlinkSync(workspace, `${data}/link`)
  expect(roots({ args: [`${data}/link`] })).toEqual([workspace])
  expect(roots({ args: [data], roots: [data, '.'] })).toEqual([data, workspace])
})

test("a program follows the reference server's links and templates, and an agent reads them through one tool", async () => {
  const { servers, chat, run } = await connect({
    s: reference('everything', 'stdio'),
    memory: { ...reference('memory'), env: { MEMORY_FILE_PATH: `${tempFolder()}/memory.jsonl` } },
  })
  expect((await servers.settled())[1]).toEqual({ name: 'memory', tools: 9 })
  const { value, text } = await run(`
    const links = (await tools.s.get_resource_links({ count: 2 })).filter(block => block.type === 'resource_link')
    const read = await Promise.all(links.map(({ uri }) => tools.s.read_resource({ uri })))
    const { resources, resourceTemplates } = await tools.s.list_resources()
    const found = await tools.tool_search({ query: 'memory read resource', limit: 1 })
    return [read.map(({ contents }) => Object.keys(contents[0]).sort()), resources.length > 0, resourceTemplates.length, found[0].call]`)
  expect(value.value).toEqual([
    [
      ['blob', 'mimeType', 'uri'],
      ['mimeType', 'text', 'uri'],
    ],
    true,
    2,
    'tools.memory.read_resource',
  ])
  expect(text).toContain('To read a resource_link, call tools.s.read_resource({ uri }).')

  expect(namesIn(chat).filter(name => name.includes('_resource'))).toEqual([
    'list_resources',
    'read_resource',
  ])
  expect((await chat.call('s.get-resource-links', { count: 1 })).text).toContain(
    'To read a resource_link, call read_resource({ server: "s", uri }).',
  )
  expect(chat.controls.annotations('read_resource')).toEqual({ readOnlyHint: true })
  const graph = await chat.call('read_resource', { server: 'memory', uri: 'memory://knowledge-graph' })
  expect(JSON.parse(graph.text)).toEqual({ entities: [], relations: [] })
  expect((await chat.call('read_resource', { server: 's', uri: 'demo://none' })).text).toMatch(
    /^Error: the MCP server "s" failed the call to "read_resource": .*demo:\/\/none not found/,
  )
})

test('a server with only resources has its pages followed up to a bound, and its binary data kept from the agent', async () => {
  const blobs = { 'a:picture': 'image/png', 'a:archive': 'application/zip' }
  const server = await answering({
    initialize: () => opening({ resources: {} }, 'Start at a:0.'),
    'resources/list': ({ cursor = '0' }) => ({
      resources: Array.from({ length: 600 }, (_, n) => ({ uri: `a:${Number(cursor) + n}`, name: 'note' })),
      nextCursor: String(Math.min(Number(cursor) + 600, 1200)),
    }),
    'resources/read': ({ uri }) => ({ contents: [{ uri, mimeType: blobs[uri], blob: 'AAAA' }] }),
  })
  const { servers, chat, log } = await connect({ s: server })
  expect(await servers.settled()).toEqual([{ name: 's', tools: 0 }])
  const first = await chat.call('s.list_resources')
  expect([first.value.resources.length, first.value.resourceTemplates]).toEqual([1200, []])
  expect(first.text).toContain('The list stops after 1200 entries. Pass its nextCursor as cursor for more.')
  const rest = await chat.call('s.list_resources', { cursor: first.value.nextCursor })
  expect([rest.value.resources[0].uri, rest.value.resources.length]).toEqual(['a:1200', 600])
  expect(rest.text).toContain("The server's cursor for resources/list leads to no new page")
  expect((await chat.call('s.list_resources', { cursor: 'next' })).code).toBe('SERVER_CURSOR_INVALID')

  expect((await chat.call('s.read_resource', { uri: 'a:picture' })).content).toEqual([
    { type: 'image', data: 'AAAA', mimeType: 'image/png' },
  ])
  const archive = await chat.call('s.read_resource', { uri: 'a:archive' })
  expect(archive.value.contents[0].blob).toBe('AAAA')
  expect(archive.text).not.toContain('AAAA')
  expect(archive.text).toContain('The data of a binary resource is not shown.')
  expect(chat.tools().find(({ name }) => name === 'list_resources').description).toContain('Start at a:0.')
  expect(log).toEqual([])
})

test('the tools for resources give way to other tools, and obey filters and the policy', async () => {
  const serverWith = (...names) =>
    answering({
      initialize: () => opening({ tools: {}, resources: {} }),
      'tools/list': () => toolsNamed(...names),
      'tools/call': () => ({ content: [{ type: 'text', text: 'own' }] }),
      'resources/read': ({ uri }) => ({ contents: [{ uri, text: 'resource' }] }),
    })
  const plain = await serverWith('ping')
  const { oda, servers, chat, log } = await connect(
    {
      own: await serverWith('read-resource'),
      included: { ...plain, includeTools: ['read_resource'] },
      narrow: { ...plain, includeTools: ['ping'] },
      excluded: { ...plain, excludeTools: ['read_resource'] },
      denied: plain,
      asking: plain,
    },
    { policy: { 'own.*': 'allow', 'denied.*': 'deny', 'asking.*': 'ask' } },
  )
  await servers.settled()
  const read = async (name, more?) => {
    const { code, text } = await chat.call(name, { uri: 'a:b', ...more })
    return code ?? text
  }
  const servedBy = ['own', 'included', 'narrow', 'excluded', 'denied', 'asking']
  expect(await Promise.all(servedBy.map(name => read(`${name}.read_resource`)))).toEqual([
    'own',
    'resource',
    'SERVER_TOOL_FILTERED',
    'SERVER_TOOL_FILTERED',
    'CALL_DENIED',
    'QUESTION_UNANSWERABLE',
  ])
  expect(await read('own.mcp_read_resource')).toBe('resource')
  expect(await read('read_resource', { server: 'asking' })).toBe('QUESTION_UNANSWERABLE')
  expect(await read('read_resource', { server: 'denied' })).toBe('CALL_ARGUMENTS_INVALID')
  expect(log).toEqual([])

  oda.addTools([{ name: 'read_resource', description: 'Mine.', execute: () => 'mine' }])
  expect(await read('read_resource')).toBe('mine')
  expect(namesIn(chat)).toEqual(expect.arrayContaining(['read_resource', 'included.read_resource']))
})
