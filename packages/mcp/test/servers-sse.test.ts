import { expect, test } from 'vitest'
import { sseServer } from './servers/sse-server.js'
import { connect, httpServer, listen } from './servers/support.js'

test.each([
  ['sse', 'GET /sse'],
  [undefined, 'POST /sse'],
])(
  'with the type %s an SSE server connects, starting with %s, and close ends its stream',
  async (type, first) => {
    const { url, state } = await sseServer({ endpoint: id => `moved?session=${id}` })
    const { servers, chat, log } = await connect({ s: { url, type, headers: { 'x-key': 'a-long-key' } } })
    expect((await chat.call('s.ping', {})).text).toBe('pöng')
    const result = '{"content":[],"structuredContent":{"id":12345678901234567890}}'
    expect((await chat.call('s.say', { result })).value).toEqual({ id: '12345678901234567890' })
    expect(state.requests[0].line).toBe(first)
    expect(new Set(state.requests.map(({ key }) => key))).toEqual(new Set(['a-long-key']))
    const caller = new AbortController()
    void chat.call('s.hang', {}, { signal: caller.signal })
    await expect.poll(() => state.held).toHaveLength(1)
    caller.abort()
    await expect.poll(() => state.cancelled).toBe(1)
    await servers.close()
    await expect.poll(() => state.streams.size).toBe(0)
    expect(log).toEqual([])
  },
)

test.each([405, 500])(
  'a Streamable HTTP server that answers a GET with %i connects with the type sse',
  async status => {
    const { url } = await httpServer([{ name: 'ping' }], undefined, (_request, response) =>
      response.writeHead(status).end(),
    )
    const { servers } = await connect({ s: { url, type: 'sse' } })
    expect(await servers.settled()).toEqual([{ name: 's', tools: 1 }])
  },
)

test.each([
  ['drop', 'it ended its SSE stream'],
  ['flood', 'it sent a message of more than 128 MiB'],
])('a stream lost in a call to %s fails it, and the next call reconnects', async (tool, cause) => {
  const { url, state } = await sseServer()
  const { chat } = await connect({ s: { url, type: 'sse' } })
  expect((await chat.call(`s.${tool}`, {})).text).toBe(
    `Error: the MCP server "s" was lost during the call to "${tool}". The call may have taken effect and was not repeated; the next call reconnects. Cause: ${cause}`,
  )
  expect((await chat.call('s.ping', {})).text).toBe('pöng')
  expect(state).toMatchObject({ opened: 2, calls: [tool, 'ping'] })
})

test('a session that an SSE server has forgotten is renewed', async () => {
  const { url, state } = await sseServer()
  const { servers, chat } = await connect({ s: { url } })
  await servers.settled()
  state.streams.clear()
  expect((await chat.call('s.ping', {})).text).toBe('pöng')
  expect(state).toMatchObject({ opened: 2, calls: ['ping'] })
})

test('nothing is sent to another origin, whether an endpoint or a redirect names it', async () => {
  const other = await sseServer()
  const { origin } = new URL(other.url)
  const announcing = await sseServer({ endpoint: () => `${origin}/messages` })
  const redirecting = await listen((_request, response) =>
    response.writeHead(307, { location: other.url }).end(),
  )
  const { servers } = await connect({ a: { url: announcing.url }, b: { url: redirecting.url, type: 'sse' } })
  expect((await servers.settled()).map(({ problem }) => problem)).toEqual([
    `its SSE stream named an endpoint at ${origin}, and messages go only to ${new URL(announcing.url).origin}`,
    `${redirecting.host} answered HTTP 307 Temporary Redirect`,
  ])
  expect(other.state.requests).toEqual([])
})

test('an address with neither transport is reported with the failure of the one tried first', async () => {
  const answering = onGet =>
    listen((request, response) =>
      request.method === 'GET' ? onGet(response) : response.writeHead(404).end(),
    )
  const page = await answering(response => response.end('<html>'))
  const mute = await answering(response =>
    response.writeHead(200, { 'content-type': 'text/event-stream' }).write('\n'),
  )
  const { servers } = await connect({ a: { url: page.url }, b: { url: page.url, type: 'sse' } })
  const hurried = await connect({ c: { url: mute.url, type: 'sse' } }, { handshakeMs: 4500 })
  const statuses = [...(await servers.settled()), ...(await hurried.servers.settled())]
  expect(statuses.map(({ problem }) => problem)).toEqual([
    `${page.host} answered HTTP 404 Not Found`,
    `${page.host} did not answer with an SSE stream`,
    'its SSE stream named no endpoint within 1500 ms',
  ])
})
