import {
  type FetchLike,
  isJSONRPCRequest,
  type JSONRPCMessage,
  SdkErrorCode,
  SdkHttpError,
  type Transport,
} from '@modelcontextprotocol/client'
import type { RequestTarget } from '@oda/services/internal'
import { settlesWithin } from '@oda/util/internal'
import { RefusedResponse } from '../oauth/server-auth.js'
import { causeOf, failureInSession, NoEndpoint } from './causes.js'
import { isEventStream, readBody, readEvents } from './http-bodies.js'
import { type Inbox, TOO_LONG } from './link.js'
import type { Setup } from './setup.js'

const MOST_REDIRECTS = 5

/**
 * The HTTP+SSE transport of revision 2024-11-05. One stream brings all of the server's messages, and its `endpoint`
 * event says where ours are posted. The session ends with the stream. The SDK's transport is not used, because it parses
 * the messages itself, and after a break goes on in a new session that was never initialized.
 */
export class SseTransport implements Transport {
  onclose: Transport['onclose']
  readonly #stop = new AbortController()
  readonly #headers: Headers
  #endpoint: URL | undefined

  constructor(
    private readonly target: RequestTarget,
    private readonly fetch: FetchLike,
    private readonly inbox: Inbox,
    private readonly setup: Setup,
    private readonly lose: (cause: string) => void,
  ) {
    this.#headers = new Headers(target.headers)
  }

  /** The endpoint's address is what names the session. */
  get sessionId(): string | undefined {
    return this.#endpoint?.href
  }

  async start(): Promise<void> {
    // A Streamable HTTP server may hold the stream open and say nothing. It needs time for its own handshake.
    const waitMs = Math.round(this.setup.handshakeMs / 3)
    const opening = this.#open()
    try {
      if (!(await settlesWithin(opening, waitMs)))
        throw new NoEndpoint(`its SSE stream named no endpoint within ${waitMs} ms`)
      await opening
    } catch (error) {
      this.#stop.abort()
      throw error
    }
  }

  async send(message: JSONRPCMessage): Promise<void> {
    if (!this.#endpoint) throw new Error('it is not connected')
    const { response } = await this.#request(this.#endpoint, JSON.stringify(message))
    const bytes = await readBody(response)
    if (response.ok) return
    if (bytes && isJSONRPCRequest(message)) this.inbox.receiveFailure(bytes, message.id)
    throw failureInSession(httpError(response, bytes), message)
  }

  setProtocolVersion(version: string): void {
    this.#headers.set('mcp-protocol-version', version)
  }

  async close(): Promise<void> {
    this.#stop.abort()
    this.onclose?.()
  }

  /** Resolves once the stream has named its endpoint, and goes on reading it. */
  async #open(): Promise<void> {
    const { response, url } = await this.#request(this.target.url)
    if (!response.ok) throw httpError(response, await readBody(response))
    const { body } = response
    if (!body || !isEventStream(response))
      throw new NoEndpoint(`${url.host} did not answer with an SSE stream`)
    return new Promise((resolve, reject) => {
      const end = (error: Error): void => {
        if (!this.#endpoint) reject(error)
        else if (!this.#stop.signal.aborted) this.lose(causeOf(error, this.setup))
      }
      const onEndpoint = (address: string): void => {
        this.#endpoint = endpointAt(address, url)
        resolve()
      }
      const events = readEvents(body, this.inbox, undefined, () => end(new Error(TOO_LONG)), onEndpoint)
      drain(events).then(() => end(new NoEndpoint('it ended its SSE stream')), end)
    })
  }

  /** Posts `body`, or without one asks for the stream. Follows the redirects that keep the origin and the method. */
  async #request(url: URL, body?: string, redirects = 0): Promise<{ response: Response; url: URL }> {
    const headers = new Headers(this.#headers)
    if (body === undefined) headers.set('accept', 'text/event-stream')
    else headers.set('content-type', 'application/json')
    const method = body === undefined ? 'GET' : 'POST'
    const response = await this.fetch(url, {
      method,
      headers,
      body,
      redirect: 'manual',
      signal: this.#stop.signal,
    })
    if (response instanceof RefusedResponse) throw response.refusal
    const followed = body === undefined ? [301, 302, 303, 307, 308] : [307, 308]
    const next =
      followed.includes(response.status) && URL.parse(response.headers.get('location') ?? '', url.href)
    if (!next || next.origin !== url.origin || redirects === MOST_REDIRECTS) return { response, url }
    await response.body?.cancel()
    return this.#request(next, body, redirects + 1)
  }
}

/** The config's headers and the login's token go to the endpoint, so it must be on the stream's own origin. */
function endpointAt(address: string, stream: URL): URL {
  const endpoint = URL.parse(address, stream.href)
  if (!endpoint) throw new Error('its SSE stream named an endpoint that is no address')
  if (endpoint.origin !== stream.origin) {
    const named = `${endpoint.protocol}//${endpoint.host}`
    throw new Error(`its SSE stream named an endpoint at ${named}, and messages go only to ${stream.origin}`)
  }
  return Object.assign(endpoint, { username: '', password: '' })
}

async function drain(pieces: AsyncIterator<unknown>): Promise<void> {
  while (!(await pieces.next()).done);
}

function httpError({ status, statusText }: Response, bytes: Buffer | undefined): SdkHttpError {
  const data = { status, statusText, text: bytes?.toString() }
  return new SdkHttpError(SdkErrorCode.ClientHttpNotImplemented, `HTTP ${status}`, data)
}
