import { defaultCatalog, Refusal } from '@oda/error-catalog'
import {
  CONSOLE_CLOSED,
  type FromPage,
  MOST_REQUEST_BYTES,
  SOCKET_PATH,
  TOO_LARGE,
  type ToPage,
} from '../wire/socket.js'
import type { Snapshot } from '../wire.js'
import { address } from './address.js'

/**
 * `silent`: the socket is open, but Oda does not answer. `lost`: it has just broken. `gone`: it could not be opened again.
 * The last two are final. `closed`: Oda said so. `refused`: a server answered and did not know the token.
 */
export type Status = 'connecting' | 'live' | 'silent' | 'lost' | 'gone' | 'closed' | 'refused'

export interface ConnectionState {
  readonly status: Status
  readonly snapshot?: Snapshot
  /** When Oda was last known to be there, unless it is now. */
  readonly lostAt?: number | undefined
}

interface Waiting {
  readonly resolve: (value: unknown) => void
  readonly reject: (error: unknown) => void
}

const PING_MS = 2000
/** A package may hold Oda up for five seconds, which is not yet silence. */
const PINGS_UNTIL_SILENT = 4
const RETRY_MS = 500
const RETRIES_UNTIL_GONE = 4
const RETRY_WHEN_GONE_MS = 3000

/** The page's one socket to Oda: its state, the newest snapshot, and the requests that wait for an answer. */
export class Connection {
  #state: ConnectionState = { status: 'connecting' }
  readonly #listeners = new Set<() => void>()
  readonly #waiting = new Map<number, Waiting>()
  #socket = this.#open()
  #requests = 0
  #retries = 0
  /** Counted, not timed, so that a computer that has slept or a tab in the background sees no silence. */
  #quietPings = 0

  constructor() {
    setInterval(() => this.#ping(), PING_MS)
  }

  readonly state = (): ConnectionState => this.#state

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener)
    return () => void this.#listeners.delete(listener)
  }

  /** Aborting `signal` only ends the wait: Oda has the request. */
  async request(method: string, input: unknown, signal: AbortSignal | null): Promise<unknown> {
    if (this.#state.status === 'connecting') await this.#nextState()
    signal?.throwIfAborted()
    if (this.#state.status !== 'live') throw new Refusal(defaultCatalog, 'CONSOLE_UNREACHABLE', {})
    const id = ++this.#requests
    const abort = (): void => this.#waiting.get(id)?.reject(signal?.reason)
    signal?.addEventListener('abort', abort)
    try {
      this.#send({ type: 'request', id, method, input })
      return await new Promise((resolve, reject) => this.#waiting.set(id, { resolve, reject }))
    } finally {
      this.#waiting.delete(id)
      signal?.removeEventListener('abort', abort)
    }
  }

  #nextState(): Promise<void> {
    return new Promise(resolve => {
      const stop = this.subscribe(() => {
        stop()
        resolve()
      })
    })
  }

  #enter(status: Status, change?: { snapshot: Snapshot }): void {
    const lostAt = status === 'live' ? undefined : (this.#state.lostAt ?? Date.now())
    this.#state = { ...this.#state, ...change, status, lostAt }
    for (const listener of this.#listeners) listener()
  }

  #open(): WebSocket {
    const socket = new WebSocket(location.origin.replace(/^http/, 'ws') + address(SOCKET_PATH))
    socket.onmessage = ({ data }: MessageEvent<string>) => this.#receive(JSON.parse(data) as ToPage)
    socket.onclose = ({ code }) => {
      for (const { reject } of this.#waiting.values())
        reject(new Refusal(defaultCatalog, 'CONSOLE_ANSWER_LOST', {}))
      if (code === CONSOLE_CLOSED) this.#enter('closed')
      else this.#retryLater()
    }
    return socket
  }

  #send(message: FromPage): void {
    const text = JSON.stringify(message)
    // A character of a string takes three bytes at most.
    if (text.length * 3 > MOST_REQUEST_BYTES && new Blob([text]).size > MOST_REQUEST_BYTES)
      throw new Refusal(defaultCatalog, 'CONSOLE_REQUEST_INVALID', TOO_LARGE)
    this.#socket.send(text)
  }

  #receive(message: ToPage): void {
    this.#quietPings = this.#retries = 0
    if (this.#state.status === 'silent') this.#enter('live')
    if (message.type === 'answer') this.#waiting.get(message.id)?.resolve(message.value)
    if (message.type === 'failure') this.#waiting.get(message.id)?.reject(new Error(message.error))
    if (message.type === 'snapshot') {
      this.#enter('live', { snapshot: message.snapshot as Snapshot })
      this.#send({ type: 'next' })
    }
  }

  #ping(): void {
    if (this.#state.status !== 'live') return
    if (this.#quietPings++ === 0) this.#send({ type: 'ping' })
    else if (this.#quietPings > PINGS_UNTIL_SILENT) this.#enter('silent')
  }

  #retryLater(): void {
    const isGone = this.#retries++ >= RETRIES_UNTIL_GONE
    const status = isGone ? 'gone' : 'lost'
    if (status !== this.#state.status) this.#enter(status)
    setTimeout(() => void this.#retry(), isGone ? RETRY_WHEN_GONE_MS : RETRY_MS)
  }

  /** A browser does not say why a WebSocket failed, so a plain request asks first. */
  async #retry(): Promise<void> {
    const request = { method: 'HEAD', signal: AbortSignal.timeout(RETRY_WHEN_GONE_MS) }
    const response = await fetch(address('/'), request).catch(() => undefined)
    if (response?.status === 401) this.#enter('refused')
    else if (response?.ok) this.#socket = this.#open()
    else this.#retryLater()
  }
}
