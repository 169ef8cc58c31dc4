import type { JSONRPCMessage, Transport, TransportSendOptions } from '@modelcontextprotocol/client'
import type { JsonObject } from '@oda/lossless-json'
import { onAbort } from '@oda/util/internal'
import type { Link } from './link.js'
import { Receiver } from './receiver.js'
import type { Setup } from './setup.js'
import { type CallFacts, type WaitingRequest, WaitingRequests } from './waiting-requests.js'

const AS_SENT = 'oda/as-sent'
const EMPTY_RESULTS: Readonly<Record<string, object>> = {
  'tools/list': { tools: [], ttlMs: 0, cacheScope: 'private' },
  'tools/call': { content: [] },
}

/** A request that got no answer, and never will. */
export class Unanswered extends Error {}

/** The result of `tools/list` or `tools/call` as the server sent it. */
export function asSent({ _meta: meta }: { _meta?: object | undefined }): JsonObject {
  if (meta && AS_SENT in meta) return meta[AS_SENT] as JsonObject
  throw new Error('its answer is not a finished result')
}

/**
 * The transport that the SDK's client gets. It reads the server's messages itself, because the SDK rounds large
 * numbers, refuses a whole list or result for one odd entry, and waits for ever on an answer that it cannot read.
 */
export class Wire implements Transport {
  onclose: Transport['onclose']
  onerror: Transport['onerror']
  onmessage: Transport['onmessage']
  readonly hasPerRequestStream: boolean
  readonly #waiting = new WaitingRequests()
  /** The tool calls under way, by their arguments: nothing else passes through the SDK to each of a call's requests. */
  readonly #calls = new Map<unknown, CallFacts>()
  readonly #receiver: Receiver
  readonly #inner: Transport

  constructor(
    private readonly link: Link,
    setup: Setup,
  ) {
    this.#receiver = new Receiver(this.#waiting, setup, (message, request) =>
      this.onmessage?.(request ? wrapped(message, request) : message),
    )
    this.#inner = link.transport(this.#receiver)
    this.#inner.onclose = (): void => this.onclose?.()
    this.hasPerRequestStream = this.#inner.hasPerRequestStream === true
  }

  start(): Promise<void> {
    return this.#inner.start()
  }

  close(): Promise<void> {
    return this.#inner.close()
  }

  setProtocolVersion(version: string): void {
    this.#inner.setProtocolVersion?.(version)
  }

  /** Fills in `facts` while `call` sends the arguments that it is given. */
  async follow<T>(args: JsonObject, facts: CallFacts, call: (args: JsonObject) => Promise<T>): Promise<T> {
    const own = { ...args }
    this.#calls.set(own, facts)
    try {
      return await call(own)
    } finally {
      this.#calls.delete(own)
    }
  }

  /** What may have been the answer that did not come: to the call with these `facts`, or else to any request. */
  unread(facts?: CallFacts): string | undefined {
    const unfinished = this.link.unfinished?.()
    if (unfinished?.length)
      return `it has not ended its last line: ${this.#receiver.quote(unfinished.toString())}`
    return facts ? facts.unread : this.#receiver.lastProblem
  }

  send(message: JSONRPCMessage, options?: TransportSendOptions): Promise<void> {
    const waiting = this.#waiting
    if (!('method' in message)) return this.#inner.send(message, options)
    if (!('id' in message)) {
      if (message.method === 'notifications/cancelled') waiting.end(waiting.get(message.params?.requestId))
      return this.#inner.send(message, options)
    }
    const { id, method, params } = message
    this.#receiver.expect(id)
    if (method === 'subscriptions/listen') return this.#inner.send(message, options)
    return new Promise((resolve, reject) => {
      const settle = (error?: unknown): void => (error === undefined ? resolve() : reject(error))
      const request: WaitingRequest = { id, method, facts: this.#calls.get(params?.arguments), settle }
      waiting.add(request)
      onAbort(options?.requestSignal, () => waiting.end(request))
      const onRequestStreamEnd = (): void =>
        waiting.end(
          request,
          request.failing?.error ?? new Unanswered('the connection ended before it answered'),
        )
      this.#inner
        .send(message, { ...options, onRequestStreamEnd })
        .catch((error: unknown) => waiting.end(request, error))
    })
  }
}

/** A list or a tool's result passes the SDK's checks inside an empty one, where `asSent` finds it. */
function wrapped(response: JSONRPCMessage, { method }: WaitingRequest): JSONRPCMessage {
  const empty = EMPTY_RESULTS[method]
  if (!empty || !('result' in response)) return response
  const { resultType = 'complete', ...sent } = response.result
  if (resultType !== 'complete') return response
  return { ...response, result: { ...empty, resultType, _meta: { [AS_SENT]: sent } } }
}
