import { randomUUID } from 'node:crypto'
import type { ServerResponse } from 'node:http'
import {
  isInitializeRequest,
  type Server,
  WebStandardStreamableHTTPServerTransport,
} from '@modelcontextprotocol/server'
import { mcpServer } from './mcp-server.js'
import { type ServedChat, serveChat } from './served-chat.js'
import { MAX_REQUEST_BYTES, type Settings } from './settings.js'

export interface SessionLimits {
  readonly maxSessions: number
  readonly sessionIdleMs: number
}

/** A client that kept a stream for notifications reopens it within seconds, if it is still there. */
const LOST_STREAM_MS = 60_000

interface Session {
  readonly id: string
  readonly chat: ServedChat
  readonly transport: WebStandardStreamableHTTPServerTransport
  openResponses: number
  listened: boolean
  idle?: NodeJS.Timeout
}

export function errorResponse(status: number, message: string): Response {
  return Response.json({ jsonrpc: '2.0', id: null, error: { code: -32_000, message } }, { status })
}

/** The HTTP sessions of revision 2025-11-25, a chat each. */
export class Sessions {
  /** Least recently used first. */
  readonly #sessions = new Map<string, Session>()
  readonly #opening = new Set<Promise<unknown>>()
  readonly #closing = new Set<Promise<unknown>>()

  constructor(
    private readonly settings: Settings,
    private readonly limits: SessionLimits,
  ) {}

  /** `response` is where the answer will be written: a session is in use while one is open. */
  async handle(request: Request, parsedBody: unknown, response: ServerResponse): Promise<Response> {
    const { catalog } = this.settings
    const id = request.headers.get('mcp-session-id')
    if (id === null) return this.#initialize(request, parsedBody, response)
    const session = this.#sessions.get(id)
    if (!session) return errorResponse(404, catalog.message('GATEWAY_SESSION_UNKNOWN', {}))
    this.#use(session, response)
    const answer = await session.transport.handleRequest(request, { parsedBody })
    if (request.method === 'GET' && answer.ok) {
      session.listened = true
      // Until the transport learns that its one such stream is gone, it refuses the client a new one.
      response.once('close', () => session.transport.closeStandaloneSSEStream())
    }
    // The head of a stream would otherwise wait for its first event.
    setImmediate(() => response.headersSent && !response.writableEnded && response.flushHeaders())
    return answer
  }

  async close(): Promise<void> {
    await Promise.allSettled(this.#opening)
    for (const session of this.#sessions.values()) this.#end(session)
    await Promise.all(this.#closing)
  }

  async #initialize(request: Request, parsedBody: unknown, response: ServerResponse): Promise<Response> {
    const { catalog } = this.settings
    if (!isInitializeRequest(parsedBody))
      return errorResponse(400, catalog.message('GATEWAY_SESSION_MISSING', {}))
    if (!this.#makeRoom()) {
      return errorResponse(503, catalog.message('GATEWAY_SESSIONS_FULL', { limit: this.limits.maxSessions }))
    }
    const opening = this.#open(response)
    this.#opening.add(opening)
    const session = await opening.finally(() => this.#opening.delete(opening))
    const answer = await session.transport.handleRequest(request, { parsedBody })
    if (!answer.ok) this.#end(session)
    return answer
  }

  #makeRoom(): boolean {
    if (this.#sessions.size + this.#opening.size < this.limits.maxSessions) return true
    const idle = [...this.#sessions.values()].find(session => session.openResponses === 0)
    if (idle) this.#end(idle)
    return idle !== undefined
  }

  async #open(response: ServerResponse): Promise<Session> {
    const id = randomUUID()
    let server: Server | undefined = undefined
    const chat = await serveChat(this.settings, () => void server?.sendToolListChanged().catch(() => {}))
    const transport = new WebStandardStreamableHTTPServerTransport({
      sessionIdGenerator: () => id,
      maxRequestBodySize: MAX_REQUEST_BYTES,
    })
    const session: Session = { id, chat, transport, openResponses: 0, listened: false }
    server = mcpServer('legacy', chat.instructions(), chat)
    server.onclose = (): void => this.#end(session)
    await server.connect(transport)
    this.#use(session, response)
    return session
  }

  #use(session: Session, response: ServerResponse): void {
    clearTimeout(session.idle)
    this.#sessions.delete(session.id)
    this.#sessions.set(session.id, session)
    session.openResponses++
    const release = (): void => {
      if (--session.openResponses > 0 || !this.#sessions.has(session.id)) return
      // With no stream left, no result could reach the client.
      session.chat.abortCalls()
      const idleMs = Math.min(this.limits.sessionIdleMs, session.listened ? LOST_STREAM_MS : Infinity)
      session.idle = setTimeout(() => this.#end(session), idleMs)
    }
    if (response.closed) release()
    else response.once('close', release)
  }

  #end(session: Session): void {
    if (!this.#sessions.delete(session.id)) return
    clearTimeout(session.idle)
    const closing = Promise.allSettled([session.transport.close(), session.chat.close()])
    this.#closing.add(closing)
    void closing.then(() => this.#closing.delete(closing))
  }
}
