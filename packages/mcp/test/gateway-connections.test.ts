import { describe, expect, onTestFinished, test } from 'vitest'
import { serveHttp, serveStdio } from '../src/index.js'
import { connected, isClosed, NEW, OLD, program, serve } from './gateway/served.js'

const INITIALIZE = {
  method: 'initialize',
  params: { protocolVersion: OLD, capabilities: {}, clientInfo: { name: 'test', version: '1' } },
}

async function post(url, message, headers = {}) {
  const response = await fetch(url, {
    method: 'POST',
    headers: {
      'content-type': 'application/json',
      accept: 'application/json, text/event-stream',
      ...headers,
    },
    body: JSON.stringify({ jsonrpc: '2.0', id: 1, ...message }),
  })
  const session = { 'mcp-session-id': response.headers.get('mcp-session-id') }
  return { status: response.status, text: await response.text(), session }
}

describe('over stdio', () => {
  test.each([
    ['stdin ends', ({ stdin }) => stdin.end()],
    ['stdout breaks', ({ stdout }) => stdout.destroy(new Error('EPIPE'))],
    ['it is closed', ({ gateway }) => gateway.close()],
  ])('the gateway and its chat close when %s', async (_, leave) => {
    const served = await connected({ transport: 'stdio', revision: NEW })
    served.client.callTool(program('await tools.hang()')).catch(() => {})
    await expect.poll(() => served.effects).toEqual(['hanging'])
    leave(served)
    await served.gateway.closed
    expect(served.effects).toEqual(['hanging', 'aborted'])
    expect(await isClosed(served.chats[0])).toBe(true)
  })

  test('a line that is no message harms nothing, and ping and logging/setLevel are answered', async () => {
    const { client, stdin } = await connected({ transport: 'stdio', revision: OLD })
    stdin.write('not json\n{"a":1}\n')
    expect([await client.ping(), await client.setLoggingLevel('info')]).toEqual([{}, {}])
  })

  test('a bad option is refused by name', async () => {
    await expect(serveStdio({ openChat: async () => {}, maxResultCharacters: 0 })).rejects.toThrow(
      'the MCP gateway was given bad options: maxResultCharacters: expected a positive whole number',
    )
  })
})

describe('over HTTP', () => {
  test('a request needs the token, an own origin, the path and a session', async () => {
    const { gateway, chats } = await serve({ transport: 'http', token: 'a&b' })
    const bare = gateway.url.replace(/\?.*/, '')
    const refused = [
      await post(bare, INITIALIZE),
      await post(gateway.url, INITIALIZE, { origin: 'http://localhost:1' }),
      await post(gateway.url.replace('/mcp', '/sse'), INITIALIZE),
      await post(gateway.url, { method: 'ping' }),
      await post(gateway.url, { method: 'ping' }, { 'mcp-session-id': 'none' }),
    ]
    expect(refused.map(({ status }) => status)).toEqual([401, 403, 404, 400, 404])
    expect(chats).toEqual([])
    expect((await post(bare, INITIALIZE, { authorization: 'Bearer a&b' })).status).toBe(200)
  })

  test('each session has a chat, clients without sessions share one, and all close with the gateway', async () => {
    const { connect, chats, gateway } = await serve({ transport: 'http' })
    const [first, second, third, fourth] = await Promise.all(
      [OLD, OLD, NEW, NEW].map(revision => connect({ revision })),
    )
    const read = 'return (await tools.run_output({ runId: "run-1" })).program.length'
    await Promise.all([first.run('1'), third.run('333')])
    expect([await second.run(read), await fourth.run(read)]).toEqual([String(read.length), '3'])
    const closed = async () => (await Promise.all(chats.map(isClosed))).toSorted((a, b) => a - b)
    await first.wire.terminateSession()
    await expect.poll(closed).toEqual([false, false, true])
    await gateway.close()
    expect(await closed()).toEqual([true, true, true])
  })

  test('an idle session ends', async () => {
    const { gateway, chats } = await serve({ transport: 'http', sessionIdleMs: 20 })
    const { session } = await post(gateway.url, INITIALIZE)
    await expect.poll(() => isClosed(chats[0])).toBe(true)
    expect((await post(gateway.url, { method: 'ping' }, session)).status).toBe(404)
  })

  test('at the bound an idle session makes room, and one with an open stream does not', async () => {
    const { gateway, chats } = await serve({ transport: 'http', maxSessions: 1 })
    await post(gateway.url, INITIALIZE)
    const { session } = await post(gateway.url, INITIALIZE)
    expect(await isClosed(chats[0])).toBe(true)
    const listen = () => fetch(gateway.url, { headers: { accept: 'text/event-stream', ...session } })
    const stream = await listen()
    const refused = await post(gateway.url, INITIALIZE)
    expect([refused.status, refused.text]).toEqual([
      503,
      expect.stringContaining('all 1 sessions are in use'),
    ])
    await stream.body.cancel()
    await expect.poll(async () => (await listen()).status).toBe(200)
  })

  test('a chat that cannot be opened is reported with its cause', async () => {
    const gateway = await serveHttp({
      openChat: () => Promise.reject(new Error('the package did not start')),
    })
    onTestFinished(() => gateway.close())
    const { status, text } = await post(gateway.url, INITIALIZE)
    expect([status, JSON.parse(text).error.message]).toEqual([500, 'the package did not start'])
  })
})
