import type { IncomingMessage, Server } from 'node:http'
import type { Duplex } from 'node:stream'

/** Takes over a connection that asks for a WebSocket, as a listener of Node's `upgrade` event does. */
export type TakeSocket = (request: IncomingMessage, socket: Duplex, head: Buffer) => void

/** Hands WebSocket requests to whomever `takerOf` names. Returns a function that ends those connections. */
export function serveUpgrades(
  server: Server,
  takerOf: (request: IncomingMessage) => TakeSocket | undefined,
): () => void {
  const taken = new Set<Duplex>()
  server.on('upgrade', (request, socket, head) => {
    const take = request.headers.upgrade?.toLowerCase() === 'websocket' && takerOf(request)
    if (!take) return serveAsPlain(server, request, socket, head)
    taken.add(socket.on('close', () => taken.delete(socket)))
    take(request, socket, head)
  })
  return () => {
    for (const socket of taken) socket.destroy()
  }
}

/**
 * Node gives every request with an `Upgrade` header to the `upgrade` listener, and some clients offer HTTP/2 that way with
 * each request. Read again without the header, it gets its usual answer or refusal.
 */
function serveAsPlain(server: Server, request: IncomingMessage, socket: Duplex, head: Buffer): void {
  const headers = Object.entries(request.headersDistinct)
    .filter(([name]) => name !== 'upgrade')
    .flatMap(([name, values = []]) => values.map(value => `${name}: ${value}`))
  const lines = [`${request.method} ${request.url} HTTP/${request.httpVersion}`, ...headers, '', '']
  socket.unshift(Buffer.concat([Buffer.from(lines.join('\r\n'), 'latin1'), head]))
  server.emit('connection', socket)
}
