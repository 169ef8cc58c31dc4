import { text } from 'node:stream/consumers'
import { toNodeHandler } from '@modelcontextprotocol/node'
import { createMcpHandler } from '@modelcontextprotocol/server'
import { describe, expect, onTestFinished, test } from 'vitest'
import { tempFolder } from '../../../test/temp-folder.js'
import { officialServer } from './servers/official.mjs'
import { connect, fixture, listen, patiently, sessionServer } from './servers/support.js'

async function officialOverHttp() {
  const state = {}
  const handler = createMcpHandler(() => officialServer(state, () => handler.notify.toolsChanged()))
  onTestFinished(() => handler.close())
  return { url: (await listen(toNodeHandler(handler))).url }
}

describe.each([
  ['HTTP', officialOverHttp],
  ['stdio', () => ({ command: process.execPath, args: [fixture('official.mjs'), 'stdio'] })],
])('a 2026-07-28 server on %s', (_name, start) => {
  test('is followed as its tools change, and hears of a cancellation', async () => {
    const { servers, chat, log } = await connect({ s: await start() })
    expect(await servers.settled()).toEqual([{ name: 's', tools: 3 }])
    const valueOf = name => async () => (await chat.call(name, {})).value
    await chat.call('s.grow', {})
    await expect.poll(valueOf('s.grown'), patiently).toEqual(['grown'])
    const caller = new AbortController()
    void chat.call('s.hang', {}, { signal: caller.signal })
    await expect.poll(valueOf('s.state'), patiently).toMatchObject({ hanging: true })
    caller.abort()
    await expect.poll(valueOf('s.state'), patiently).toMatchObject({ cancelled: true })
    expect(log).toEqual([])
  })
})

test('a 2026-07-28 list survives a malformed entry, and marked arguments also travel as headers', async () => {
  const inputSchema = { type: 'object', properties: { region: { type: 'string', 'x-mcp-header': 'Region' } } }
  const { url } = await listen(async (request, response) => {
    const { id, method } = JSON.parse(await text(request))
    const result = {
      'server/discover': { supportedVersions: ['2026-07-28'], capabilities: { tools: {} } },
      'tools/list': {
        tools: [
          { name: 'odd', inputSchema: 1 },
          { name: 'where', inputSchema, annotations: { readOnlyHint: true } },
        ],
      },
      'tools/call': { structuredContent: [request.headers['mcp-param-region']] },
    }[method]
    response.setHeader('content-type', 'application/json')
    response.end(
      JSON.stringify({
        jsonrpc: '2.0',
        id,
        result: { resultType: 'complete', ttlMs: 0, cacheScope: 'private', ...result },
      }),
    )
  })
  const { servers, chat } = await connect({ s: { url } })
  expect(await servers.settled()).toEqual([{ name: 's', tools: 2 }])
  expect((await chat.call('s.where', { region: 'north' })).value).toEqual(['north'])
})

test.each([
  ['refuses', undefined],
  ['fails on', response => response.writeHead(500).end()],
  ['drops', response => response.destroy()],
  ['only acknowledges', response => response.writeHead(202).end()],
  ['ignores', () => {}],
])(
  'a 2025-11-25 server that %s the newer opening connects, and close ends its session',
  async (_how, onProbe) => {
    const { url, state } = await sessionServer(onProbe)
    const { servers, chat } = await connect({ s: { url } }, { handshakeMs: 4000 })
    expect((await chat.call('s.ping', {})).text).toBe('pong')
    await servers.close()
    await expect.poll(() => [state.opened, state.sessions.size], patiently).toEqual([1, 0])
  },
)

test('calls that meet an expired session share a new one, and each runs once', async () => {
  const { url, state } = await sessionServer()
  const { servers, chat } = await connect({ s: { url } })
  await servers.settled()
  state.sessions.clear()
  const results = await Promise.all([chat.call('s.ping', {}), chat.call('s.ping', {})])
  expect(results.map(result => result.text)).toEqual(['pong', 'pong'])
  expect(state).toMatchObject({ opened: 2, calls: ['ping', 'ping'] })
})

test('a stream that breaks fails its call, which is not repeated, and spares the others', async () => {
  const { url, state } = await sessionServer()
  const { chat } = await connect({ s: { url } })
  const held = chat.call('s.hang', {})
  await expect.poll(() => state.calls, patiently).toEqual(['hang'])
  expect((await chat.call('s.drop', {})).code).toBe('SERVER_LOST')
  expect((await chat.call('s.ping', {})).text).toBe('pong')
  state.held[0]()
  expect((await held).text).toBe('pong')
  expect(state.calls).toEqual(['hang', 'drop', 'ping'])
})

test('a cancellation reaches a server with sessions', async () => {
  const { url, state } = await sessionServer()
  const { chat } = await connect({ s: { url } })
  const caller = new AbortController()
  void chat.call('s.hang', {}, { signal: caller.signal })
  await expect.poll(() => state.calls, patiently).toEqual(['hang'])
  caller.abort()
  await expect.poll(() => state.cancelled, patiently).toBe(1)
})

test('credentials in a URL are sent and never shown, and a busy server keeps its session', async () => {
  const { host, state } = await sessionServer()
  const { chat } = await connect({ s: { url: `http://me:p%40ssword@${host}/mcp` } })
  expect((await chat.call('s.busy', {})).text).toBe(
    `Error: the MCP server "s" failed the call to "busy": ${host} answered HTTP 429 Too Many Requests: slow down, [secret]`,
  )
  await chat.call('s.ping', {})
  expect(state).toMatchObject({ opened: 1, authorization: `Basic ${btoa('me:p@ssword')}` })
})

test('a server that cannot be used is reported with the cause', async () => {
  const locked = await listen((_request, response) => response.writeHead(401).end())
  const wrong = await listen((_request, response) => response.writeHead(404).end('<html>'))
  const gone = await listen(() => {})
  await gone.stop()
  const { servers } = await connect(
    {
      gone: { url: `${gone.url}?key=hunter2-key` },
      wrong: { url: wrong.url },
      header: { url: locked.url, headers: { authorization: 'Bearer hunter2-key' } },
      oauth: { url: locked.url },
    },
    { tokenFile: `${tempFolder()}/tokens.json` },
  )
  expect((await servers.settled()).map(({ problem }) => problem)).toEqual([
    `${gone.host} refused the connection (ECONNREFUSED)`,
    `${wrong.host} answered HTTP 404 Not Found`,
    `${locked.host} answered HTTP 401 Unauthorized; check the credentials in its config`,
    expect.stringContaining('oda login oauth'),
  ])
})
