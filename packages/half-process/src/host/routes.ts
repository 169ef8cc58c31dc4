import { type RequestListener, request as send } from 'node:http'
import type { Socket } from 'node:net'
import { pipeline } from 'node:stream'
import type { Line } from './line.js'

/** What describes the connection between the two processes, and not the response. */
const OF_THE_LINK = ['connection', 'keep-alive', 'transfer-encoding']

/** Passes each request, which the host has admitted, to the child's listener `key`, over a stream of its own. */
export function forwardTo(line: Line, key: number): RequestListener {
  return (request, response) => {
    // The child counts its streams upwards.
    const stream = -line.nextId()
    const link = line.links.open(stream)
    line.tell('request', { key, stream })
    response.once('close', () => link.destroy())
    const { method, url: path, rawHeaders } = request
    const forwarded = send({
      method,
      path,
      headers: rawHeaders,
      createConnection: () => link as unknown as Socket,
    })
    forwarded.on('error', () => response.writableEnded || response.destroy())
    forwarded.on('response', answer => {
      for (const [name, values = []] of Object.entries(answer.headersDistinct))
        if (!OF_THE_LINK.includes(name)) response.setHeader(name, values)
      response.writeHead(answer.statusCode ?? 502, answer.statusMessage).flushHeaders()
      pipeline(answer, response, () => {})
    })
    request.pipe(forwarded)
  }
}
