import { setImmediate, setTimeout } from 'node:timers/promises'
import { type Catalog, messageOf, Refusal } from '@oda/error-catalog'
import type { TakeSocket } from '@oda/loopback'
import { type WebSocket, WebSocketServer } from 'ws'
import {
  CONSOLE_CLOSED,
  type FromPage,
  fromPageSchema,
  MOST_REQUEST_BYTES,
  type ToPage,
} from '../wire/socket.js'
import { methods } from '../wire.js'
import { callMethod, isMethod, parseJson } from './api.js'
import type { Broadcast } from './broadcast.js'
import type { Handlers } from './handlers.js'

/** For the pages to hear that the console has closed. */
const FAREWELL_MS = 300
/** The WebSocket close code "invalid data". */
const NOT_UNDERSTOOD = 1007

/**
 * One WebSocket for each page, with its snapshots and all its requests. A browser opens only six HTTP connections to a
 * server, for all its tabs together, and does not count WebSockets among them.
 */
export class PageSockets {
  readonly #server = new WebSocketServer({ noServer: true, maxPayload: MOST_REQUEST_BYTES })
  /** The last `host.call` that waits for its turn, by the start of its package. */
  readonly #turns = new Map<string, Promise<void>>()

  constructor(
    private readonly broadcast: Broadcast,
    private readonly handlers: Handlers,
    private readonly catalog: Catalog,
  ) {}

  readonly take: TakeSocket = (request, socket, head) =>
    this.#server.handleUpgrade(request, socket, head, page => this.#serve(page))

  async close(): Promise<void> {
    const closed = new Promise(resolve => this.#server.close(resolve))
    for (const page of this.#server.clients) page.close(CONSOLE_CLOSED)
    await Promise.race([closed, setTimeout(FAREWELL_MS, undefined, { ref: false })])
  }

  #serve(page: WebSocket): void {
    const send = (message: ToPage): void => page.send(JSON.stringify(message))
    const snapshots = this.broadcast.subscribe(json => {
      page.send(`{"type":"snapshot","snapshot":${json}}`)
      // A browser takes in whatever is sent, so only the page can say that it has room.
      return false
    })
    // After an error, such as a message that is too large, the library closes the socket with the fitting code.
    page.on('close', snapshots.end).on('error', snapshots.end)
    page.on('message', (bytes: Buffer) => {
      const message = this.#read(bytes)
      if (!message) return page.close(NOT_UNDERSTOOD)
      if (message.type === 'next') return snapshots.resume()
      if (message.type === 'ping') return send({ type: 'pong' })
      const { id, method, input } = message
      this.#call(method, input)
        .then(value => send({ type: 'answer', id, value }))
        .catch((error: unknown) => send({ type: 'failure', id, error: messageOf(error) }))
    })
  }

  #read(bytes: Buffer): FromPage | undefined {
    try {
      return fromPageSchema.parse(parseJson(bytes, this.catalog))
    } catch {
      return undefined
    }
  }

  async #call(method: string, input: unknown): Promise<unknown> {
    if (!isMethod(method))
      throw new Refusal(this.catalog, 'CONSOLE_REQUEST_INVALID', { problem: 'there is no such method' })
    if (method === 'callHandler') await this.#turnOf(methods.callHandler.input.safeParse(input).data?.startId)
    return callMethod(this.handlers, method, input, this.catalog)
  }

  /** A package's calls begin one in each turn of the event loop, so that a flood of them holds up no other request. */
  async #turnOf(startId = ''): Promise<void> {
    const turn = Promise.resolve(this.#turns.get(startId)).then(() => setImmediate())
    this.#turns.set(startId, turn)
    await turn
    if (this.#turns.get(startId) === turn) this.#turns.delete(startId)
  }
}
