import type { RequestId } from '@modelcontextprotocol/client'
import type { Json } from '@oda/lossless-json'
import type { Changes } from '@oda/lossless-json/internal'

/** A server may print a copy of its answer as a debug line, so the real one gets this long to follow. */
const GRACE_MS = 300
/** The requests that an answer without an id can be blamed on. Around the others, it may answer a notification. */
const BLAMABLE = new Set(['initialize', 'tools/call', 'resources/read', 'tasks/result'])

/** A request whose answer came and could not be read. */
export class Unreadable extends Error {}

/** What the wire learns about one tool call, beside the result. */
export interface CallFacts {
  changes?: Changes | undefined
  hasBadUtf8?: boolean
  /** The `data` of a JSON-RPC error. */
  details?: Json | undefined
  /** Something that the server sent during the call, and that may have been its answer. */
  unread?: string
}

/** The HTTP response in which a server's request came. It has `facts` if it belongs to a call that still waits. */
export interface Stream {
  readonly facts: CallFacts | undefined
}

export interface WaitingRequest {
  readonly id: RequestId
  readonly method: string
  readonly facts: CallFacts | undefined
  /** Settles the request's `send`. The SDK fails a request whose `send` rejects. */
  settle(error?: unknown): void
  /** Set once its answer seems lost. */
  failing?: { readonly error: Unreadable; readonly timer: NodeJS.Timeout }
}

/** The requests that have no answer yet, and which of them an unreadable answer belongs to. */
export class WaitingRequests {
  /** By the id as text, since some servers send a number back as a string. */
  readonly #byId = new Map<string, WaitingRequest>()
  /** Answers that named no request. Each belongs to one of the suspects. */
  #unclaimed: { count: number; problem: string; readonly suspects: Set<WaitingRequest> } | undefined
  #answersNotifications = false

  add(request: WaitingRequest): void {
    this.#byId.set(String(request.id), request)
  }

  get(id: unknown): WaitingRequest | undefined {
    return typeof id === 'string' || typeof id === 'number' ? this.#byId.get(String(id)) : undefined
  }

  answered(request: WaitingRequest): void {
    this.#unclaimed?.suspects.delete(request)
    this.end(request)
    this.#failSuspects()
  }

  /** Ends the wait without an answer. */
  end(request: WaitingRequest | undefined, error?: unknown): void {
    if (!request || !this.#byId.delete(String(request.id))) return
    clearTimeout(request.failing?.timer)
    // It may have been the one, so the other suspects can no longer be blamed.
    if (this.#unclaimed?.suspects.has(request)) this.#unclaimed = undefined
    request.settle(error)
  }

  /** Fails `request` shortly, unless a readable answer comes first. */
  failSoon(request: WaitingRequest, problem: string): void {
    const error = new Unreadable(problem)
    // On a busy host the timer can fire while the real answer is still unread; one more turn reads it.
    const fail = (): void => void setImmediate(() => this.end(request, error))
    request.failing ??= { error, timer: setTimeout(fail, GRACE_MS) }
  }

  /** Keeps `problem` for the calls now waiting, to be told if they are given up. */
  remark(problem: string): void {
    for (const { facts } of this.#byId.values()) if (facts) facts.unread = problem
  }

  /** Takes an answer that names no request. Its request fails as soon as all the other suspects are answered. */
  blameOne(problem: string): void {
    const waiting = [...this.#byId.values()].filter(request => !request.failing)
    this.#answersNotifications ||= !waiting.some(({ method }) => BLAMABLE.has(method))
    if (this.#answersNotifications) return
    const { count = 0, suspects = [] } = this.#unclaimed ?? {}
    this.#unclaimed = { count: count + 1, problem, suspects: new Set([...suspects, ...waiting]) }
    this.#failSuspects()
  }

  #failSuspects(): void {
    if (!this.#unclaimed) return
    const { count, problem, suspects } = this.#unclaimed
    if (suspects.size > count) return
    this.#unclaimed = undefined
    for (const request of suspects) this.failSoon(request, problem)
  }
}
