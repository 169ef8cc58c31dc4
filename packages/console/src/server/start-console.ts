import type { IncomingMessage, ServerResponse } from 'node:http'
import { Readable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import { defaultCatalog, messageOf } from '@oda/error-catalog'
import { serveOnLoopback } from '@oda/loopback'
import type { ConsoleOptions, OdaConsole } from '../console.js'
import { SOCKET_PATH } from '../wire/socket.js'
import { callMethod, isMethod, readJson } from './api.js'
import { Broadcast } from './broadcast.js'
import { Chats } from './chats.js'
import { type Document, FRAME_PATH, loadDocuments } from './documents.js'
import { createHandlers } from './handlers.js'
import { PageSockets } from './page-sockets.js'
import { Records } from './records.js'

const PIECE_CHARACTERS = 256 * 1024

export async function startConsole(options: ConsoleOptions): Promise<OdaConsole> {
  const { catalog = defaultCatalog } = options
  const documentAt = await loadDocuments()
  const broadcast = new Broadcast(() => chats.snapshot())
  const chats: Chats = new Chats(options, catalog, () => broadcast.changed())
  const records = new Records(chats, options.history, catalog)
  const handlers = createHandlers({ options, catalog, chats, records })
  const sockets = new PageSockets(broadcast, handlers, catalog)

  async function handle(request: IncomingMessage, response: ServerResponse, url: URL): Promise<void> {
    // The address holds the token, so it is never sent on as a referrer.
    response.setHeader('referrer-policy', 'no-referrer')
    response.setHeader('cache-control', 'no-store').setHeader('x-content-type-options', 'nosniff')
    const name = url.pathname.replace(/^\/api\//, '')
    if (request.method === 'POST' && isMethod(name)) {
      const [status, answer] = await readJson(request, catalog)
        .then(input => callMethod(handlers, name, input, catalog))
        .then(
          value => [200, value] as const,
          (error: unknown) => [400, { error: messageOf(error) }] as const,
        )
      return send(response, status, { type: 'application/json', body: JSON.stringify(answer) })
    }
    if (url.pathname === '/events') return broadcast.add(response)
    if (url.pathname === '/output') {
      const run = await records.run(url.searchParams.get('chatId') ?? '', url.searchParams.get('runId') ?? '')
      response.writeHead(200, {
        'content-type': 'text/plain; charset=utf-8',
        'content-disposition': 'attachment; filename="output.txt"',
      })
      return pipeline(Readable.from(inPieces(run.end?.text ?? ''), { objectMode: false }), response)
    }
    const document = documentAt(url, server.token)
    send(response, document ? 200 : 404, document ?? { type: 'text/plain', body: 'Not found.' })
  }

  const server = await serveOnLoopback({
    port: options.port,
    openPaths: [FRAME_PATH],
    webSockets: { [SOCKET_PATH]: sockets.take },
    catalog,
    handle,
  })
  return {
    url: `${server.origin}/?token=${server.token}`,
    attach: (chat, label) => chats.attach(chat, label),
    openEditorChat: () => chats.forEditor(options.mode),
    async close() {
      await sockets.close()
      await server.close()
      await chats.close()
    },
  }
}

function send(response: ServerResponse, status: number, { type, body, policy }: Document): void {
  if (policy) response.setHeader('content-security-policy', policy)
  response.writeHead(status, { 'content-type': `${type}; charset=utf-8` }).end(body)
}

/** Never cuts between the two halves of a character. */
function* inPieces(text: string): Generator<string> {
  for (let from = 0; from < text.length; ) {
    const cut = from + PIECE_CHARACTERS
    const to = (text.codePointAt(cut - 1) ?? 0) > 0xffff ? cut + 1 : cut
    yield text.slice(from, to)
    from = to
  }
}
