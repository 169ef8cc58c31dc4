import { type IncomingMessage, request as send, type ServerResponse } from 'node:http'
import type { Socket } from 'node:net'
import { pipeline } from 'node:stream'
import type { RouteListener } from '@oda/services/internal'
import type { Line } from './line.js'

/** What describes one connection, and not the message. */
const OF_A_CONNECTION = ['connection', 'keep-alive', 'transfer-encoding', 'trailer']
/** As much as a browser takes. */
const HEADER_BYTES = 256 * 1024

/** Passes each request, which the host has admitted, to the child's listener `key`, over a stream of its own. */
export function forwardTo(line: Line, key: number): RouteListener {
  return (request, response) =>
    new Promise((resolve, reject) => {
      // The child counts its streams upwards.
      const stream = -line.nextId()
      const link = line.links.open(stream)
      line.tell('request', { key, stream })
      response.once('close', () => resolve(void link.destroy()))
      const { trailer: _, ...headers } = request.headers
      const forwarded = send({
        method: request.method,
        path: request.url,
        headers,
        maxHeaderSize: HEADER_BYTES,
        createConnection: () => link as unknown as Socket,
      })
      // A link that is cut is the handler's own doing, or the end of its package.
      forwarded.on('error', error =>
        isParseError(error) ? reject(error) : response.writableEnded || response.destroy(),
      )
      forwarded.on('response', answer => void passOn(answer, response).catch(reject))
      request.pipe(forwarded)
    })
}

const isParseError = (error: Error): boolean => 'code' in error && String(error.code).startsWith('HPE_')

async function passOn(answer: IncomingMessage, response: ServerResponse): Promise<void> {
  for (const [name, values = []] of Object.entries(answer.headersDistinct))
    if (!OF_A_CONNECTION.includes(name)) response.setHeader(name, values)
  // Sends the headers now. `flushHeaders` would encode their bytes again, as UTF-8.
  response.writeHead(answer.statusCode ?? 502, answer.statusMessage).write(Buffer.alloc(0))
  answer.once('end', () => response.addTrailers(answer.trailers))
  pipeline(answer, response, () => {})
}
