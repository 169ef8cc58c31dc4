import { join } from 'node:path'
import { expect, test } from 'vitest'
import { root } from '../../../tools/root.js'
import { tempFolder } from '../../../test/temp-folder.js'
import { connect, httpServer, patiently, scripted } from './servers/support.js'

const policy = { 's.*': 'allow' }
const writing = name => ({ name, annotations: { readOnlyHint: false } })

test('a server whose config cannot be used says why, in its status and to every call, and spares the others', async () => {
  const problem = 'the variable TOKEN is not set'
  const { servers, chat, run } = await connect(
    { s: scripted({ tools: ['ping'] }).config },
    { unavailableServers: [{ name: 'my-tracker', problem }] },
  )
  expect(await servers.settled()).toEqual([
    { name: 's', tools: 1 },
    { name: 'my-tracker', tools: 0, problem },
  ])
  const message =
    'the MCP server "my-tracker" is not available until the user corrects its config and restarts Oda: the variable TOKEN is not set'
  expect((await chat.call('my-tracker.find', {})).text).toBe(`Error: ${message}`)
  const { value } = await run(
    'return [await tools.s.ping(), await tools.my_tracker.find().catch(e => e.message)]',
  )
  expect(value.value).toEqual(['ping', message])
  await servers.close()
  expect((await chat.call('my-tracker.find', {})).code).toBe('TOOL_UNKNOWN')
})

test('a filtered tool is out of reach by any name, also after the list changes and after a reconnection', async () => {
  const server = scripted({ tools: ['grow', 'exit', 'ping', 'drop-all', 'other'] })
  const filters = {
    includeTools: ['grow', 'exit', 'ping', 'drop-all', 'grown'],
    excludeTools: ['drop-all', 'grown'],
  }
  const { servers, chat, run } = await connect({ s: { ...server.config, ...filters } }, { policy })
  const offered = async () => {
    await servers.settled()
    for (const name of ['drop-all', 'drop_all', 'drop_all.raw', 'other', 'grown'])
      expect((await chat.call(`s.${name}`, {})).code).toBe('SERVER_TOOL_FILTERED')
    return chat.tools().flatMap(({ name }) => (name.startsWith('s.') ? [name] : []))
  }
  expect(await offered()).toEqual(['s.grow', 's.exit', 's.ping'])
  expect((await run('await tools.s.drop_all.raw()')).isError).toBe(true)
  await chat.call('s.grow', {})
  expect(await offered()).toEqual(['s.exit', 's.ping'])
  await chat.call('s.exit', {})
  await chat.call('s.ping', {})
  expect(await offered()).toEqual(['s.grow', 's.exit', 's.ping'])
  expect(server.noted('called')).toEqual(['grow', 'exit', 'ping'])
})

test('a name in a filter that matches no tool is reported, and an empty includeTools offers none', async () => {
  const { config } = scripted({ tools: ['drop-all', 'ping'] })
  const { servers, log } = await connect({
    s: { ...config, includeTools: ['ping', 'frobnicate'], excludeTools: ['drop_all'] },
    none: { ...config, includeTools: [] },
  })
  expect((await servers.settled()).map(({ tools }) => tools)).toEqual([1, 0])
  expect(log).toEqual([
    '[mcp:s] its config includes tools that it does not have: "frobnicate"',
    '[mcp:s] its config excludes tools that it does not have: "drop_all" (did you mean "drop-all"?)',
  ])
})

test('20 writes at once to the official memory server are all stored, in order', async () => {
  const memory = {
    command: process.execPath,
    args: [join(root, 'node_modules/@modelcontextprotocol/server-memory/dist/index.js')],
    env: { MEMORY_FILE_PATH: join(tempFolder(), 'memory.jsonl') },
  }
  const { run } = await connect({ s: memory }, { policy })
  const names = Array.from({ length: 20 }, (_, n) => `e${n}`)
  const { text } = await run(`
    await Promise.all(${JSON.stringify(names)}.map((name, n) => {
      const args = { entities: [{ name, entityType: 'thing', observations: [] }] }
      return n % 2 ? tools.s.create_entities(args) : tools.s.create_entities.raw(args)
    }))
    return (await tools.s.read_graph()).entities.map(({ name }) => name).join()`)
  expect(text).toBe(names.join())
})

test('a write that hangs holds up only the later writes of its run', async () => {
  const server = scripted({ tools: [writing('hang'), writing('write'), 'read', { name: 'unmarked' }] })
  const { oda, chat, run } = await connect({ s: server.config }, { policy })
  void run('await Promise.all([tools.s.hang(), tools.s.write(), tools.s.read(), tools.s.unmarked()])')
  await expect
    .poll(() => server.noted('called').map(String).toSorted(), patiently)
    .toEqual(['hang', 'read', 'unmarked'])
  expect((await run('return tools.s.write()')).text).toBe('write')
  const ofAnotherChat = await oda.chat().call('run_code', { code: 'return tools.s.write()' })
  expect(ofAnotherChat.value).toMatchObject({ runId: 'run-1', value: 'write' })
  expect((await chat.call('s.write', {})).text).toBe('write')
  expect(server.noted('called').slice(3)).toEqual(['write', 'write', 'write'])
})

test("a concurrency lets a stdio server's writes overlap", async () => {
  const server = scripted({ tools: [writing('hang'), writing('write')] })
  const { run } = await connect({ s: { ...server.config, concurrency: 2 } }, { policy })
  expect((await run('return Promise.race([tools.s.hang(), tools.s.write()])')).value.value).toBe('write')
})

test("an HTTP server's writes overlap, unless its concurrency says otherwise", async () => {
  const held = []
  const { url } = await httpServer([writing('write')], ({ arguments: { n } }, id, response) => {
    response.setHeader('content-type', 'application/json')
    held.push({ n, answer: () => response.end(JSON.stringify({ jsonrpc: '2.0', id, result: {} })) })
  })
  const { run } = await connect({ s: { url }, one: { url, concurrency: 1 } }, { policy: { '*': 'allow' } })
  void run(
    'await Promise.all([1, 2].map(n => tools.one.write({ n })).concat([3, 4].map(n => tools.s.write({ n }))))',
  )
  const arrived = () => held.map(({ n }) => n).toSorted((a, b) => a - b)
  await expect.poll(arrived, patiently).toEqual([1, 3, 4])
  held.find(({ n }) => n === 1).answer()
  await expect.poll(arrived, patiently).toEqual([1, 2, 3, 4])
})

test('chats take turns at a server that has a concurrency', async () => {
  const held = []
  const { url } = await httpServer([writing('write')], ({ arguments: { n } }, id, response) => {
    response.setHeader('content-type', 'application/json')
    held.push({ n, answer: () => response.end(JSON.stringify({ jsonrpc: '2.0', id, result: {} })) })
  })
  const { oda } = await connect({ s: { url, concurrency: 1 } }, { policy: { '*': 'allow' } })
  const [greedy, other] = [1, 2].map(() => oda.chat({ toolMode: 'direct' }))
  const calls = [greedy, greedy, greedy, other].map((chat, n) => chat.call('s.write', { n }))
  for (const turn of calls.keys()) {
    await expect.poll(() => held.length, patiently).toBe(turn + 1)
    held[turn].answer()
  }
  await Promise.all(calls)
  expect(held.map(({ n }) => n)).toEqual([0, 3, 1, 2])
})
