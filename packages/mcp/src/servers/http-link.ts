import { StreamableHTTPClientTransport, type Transport } from '@modelcontextprotocol/client'
import type { HttpServerConfig } from '@oda/config'
import { type RequestTarget, requestTarget } from '@oda/services/internal'
import { settlesWithin } from '@oda/util/internal'
import { type ServerAuth, serverAuth } from '../oauth/server-auth.js'
import { failureInSession, isWrongTransport } from './causes.js'
import { fetchInto, STAND_IN_ID } from './http-bodies.js'
import type { Inbox, Link, Opening } from './link.js'
import type { Setup } from './setup.js'
import { SseTransport } from './sse-transport.js'

const GOODBYE_MS = 500
/** A broken stream is resumed, which repeats no call. The call fails once these tries have, so they are quick. */
const RESUMING = {
  initialReconnectionDelay: 200,
  maxReconnectionDelay: 1000,
  reconnectionDelayGrowFactor: 1.5,
  maxRetries: 2,
}

/** The way to a URL, by Streamable HTTP or by the older HTTP+SSE. The config's `type` says which is tried first. */
export class HttpLink implements Link {
  readonly lost: Promise<string>
  #lose: (cause: string) => void = () => {}
  readonly #target: RequestTarget
  readonly #auth: ServerAuth | undefined
  #usesSse: boolean
  /** Why the transport that was tried first did not open. */
  #firstFailure: unknown
  #current: StreamableHTTPClientTransport | SseTransport | undefined

  constructor(
    config: HttpServerConfig,
    private readonly setup: Setup,
  ) {
    const { name, tokenFile, secrets, catalog, fetch } = setup
    this.lost = new Promise(resolve => (this.#lose = resolve))
    this.#target = requestTarget(config)
    this.#usesSse = config.type === 'sse'
    if (tokenFile !== undefined && !this.#target.authorized)
      this.#auth = serverAuth(name, config, { tokenFile, secrets, catalog }, fetch)
  }

  /** A server of both revisions often gives the older one no session, and so no cancellation or list changes. */
  get openings(): readonly Opening[] {
    return this.#usesSse ? ['legacy'] : ['auto', 'legacy']
  }

  fallBack(failure: unknown): void {
    // A server that has opened a session does have this transport.
    if (!isWrongTransport(failure, this.#usesSse) || this.#current?.sessionId !== undefined) throw failure
    if (this.#firstFailure) throw this.#firstFailure
    this.#firstFailure = failure
    this.#usesSse = !this.#usesSse
  }

  transport(inbox: Inbox): Transport {
    return (this.#current = this.#usesSse ? this.#sse(inbox) : this.#streamable(inbox))
  }

  lastWords(): string {
    return ''
  }

  async close(): Promise<void> {
    const current = this.#current
    if (current instanceof StreamableHTTPClientTransport)
      await settlesWithin(current.terminateSession(), GOODBYE_MS)
    await current?.close()
  }

  #sse(inbox: Inbox): SseTransport {
    return new SseTransport(
      this.#target,
      this.#auth?.fetch ?? this.setup.fetch,
      inbox,
      this.setup,
      this.#lose,
    )
  }

  #streamable(inbox: Inbox): StreamableHTTPClientTransport {
    const transport = new SessionTransport(this.#target.url, {
      requestInit: { headers: this.#target.headers },
      reconnectionOptions: RESUMING,
      ...this.#auth,
      fetch: fetchInto(inbox, this.#auth?.fetch ?? this.setup.fetch, this.#lose),
    })
    // The only message that the SDK reads itself is a JSON-RPC error in the body of an HTTP 400.
    transport.onmessage = (message): void => {
      if ('id' in message && message.id !== STAND_IN_ID) inbox.receive(Buffer.from(JSON.stringify(message)))
    }
    return transport
  }
}

/** Tells a 404 within a session from any other. */
class SessionTransport extends StreamableHTTPClientTransport {
  override async send(...args: Parameters<StreamableHTTPClientTransport['send']>): Promise<void> {
    const hasSession = this.sessionId !== undefined
    await super.send(...args).catch((error: unknown) => {
      throw hasSession ? failureInSession(error, args[0]) : error
    })
  }
}
