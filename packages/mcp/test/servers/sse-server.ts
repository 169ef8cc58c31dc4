import { text } from 'node:stream/consumers'
import { serve } from '../../../../test/proxy.js'

/**
 * An HTTP+SSE server at `/sse`. `endpoint` makes the address that it announces from the session's id.
 * Its tool `say` sends the argument `result` as it is.
 */
export async function sseServer({ endpoint = id => `/messages?session=${id}`, tls } = {}) {
  const state = { streams: new Map(), opened: 0, calls: [], requests: [], cancelled: 0, held: [] }
  const tools = ['ping', 'say', 'hang', 'drop', 'flood'].map(name => ({
    name,
    annotations: { readOnlyHint: true },
  }))
  const { port } = await serve(async (request, response) => {
    const { pathname, search, searchParams } = new URL(request.url, 'http://127.0.0.1')
    state.requests.push({ line: `${request.method} ${pathname}`, key: request.headers['x-key'] })
    if (pathname === '/moved') return response.writeHead(307, { location: `/messages${search}` }).end()
    if (pathname === '/sse' && request.method === 'GET') {
      const session = String(++state.opened)
      state.streams.set(session, response)
      response.on('close', () => state.streams.delete(session))
      response.writeHead(200, { 'content-type': 'text/event-stream' })
      return response.write(`event: endpoint\r\ndata: ${endpoint(session)}\r\n\r\n`)
    }
    if (pathname !== '/messages') return response.writeHead(405).end()
    const stream = state.streams.get(searchParams.get('session'))
    if (!stream) return response.writeHead(404).end('Could not find session')
    const { id, method, params } = JSON.parse(await text(request))
    response.writeHead(202).end('Accepted')
    const say = result => stream.write(`data: {"jsonrpc":"2.0","id":${id},"result":${result}}\n\n`)
    const serverInfo = { name: 'old', version: '1' }
    if (method === 'notifications/cancelled') state.cancelled++
    if (method === 'initialize')
      return say(JSON.stringify({ protocolVersion: '2024-11-05', capabilities: { tools: {} }, serverInfo }))
    if (method === 'tools/list') return say(JSON.stringify({ tools }))
    if (method !== 'tools/call') return undefined
    state.calls.push(params.name)
    const pong = () => say('{"content":[{"type":"text","text":"pöng"}]}')
    return {
      ping: pong,
      say: () => say(params.arguments.result),
      hang: () => state.held.push(pong),
      drop: () => stream.end(),
      flood: () => stream.write(Buffer.alloc(129 * 2 ** 20, 'data: ')),
    }[params.name]()
  }, tls)
  return { port, url: `http://127.0.0.1:${port}/sse`, state }
}
