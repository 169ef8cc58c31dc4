import type {
  JSONRPCMessage,
  JSONRPCRequest,
  Transport,
  TransportSendOptions,
} from '@modelcontextprotocol/client'
import type { JsonObject } from '@oda/lossless-json'
import { onAbort } from '@oda/util/internal'
import type { Link } from './link.js'
import { Receiver } from './receiver.js'
import type { Setup } from './setup.js'
import { type CallFacts, type Stream, type WaitingRequest, WaitingRequests } from './waiting-requests.js'

const AS_SENT = 'oda/as-sent'
const UNCACHED = { ttlMs: 0, cacheScope: 'private' }
const EMPTY_RESULTS: Readonly<Record<string, object>> = {
  'tools/list': { tools: [], ...UNCACHED },
  'tools/call': { content: [] },
  'resources/list': { resources: [], ...UNCACHED },
  'resources/templates/list': { resourceTemplates: [], ...UNCACHED },
  'resources/read': { contents: [], ...UNCACHED },
}
/** Keys in a message's `params`. The SDK hands them on, and JSON leaves them out. */
const FACTS = Symbol('facts')
const STREAM = Symbol('stream')

type Marked = { [FACTS]?: CallFacts; [STREAM]?: Stream } | undefined

/** A request that got no answer, and never will. */
export class Unanswered extends Error {}

/** `params` for a request of a call, whose `facts` the wire then fills in. */
export function followed(params: JsonObject, facts: CallFacts): JsonObject {
  return { ...params, [FACTS]: facts }
}

export function streamOf({ params }: JSONRPCRequest): Stream | undefined {
  return (params as Marked)?.[STREAM]
}

/** The result of `tools/list`, or of a followed request, as the server sent it. */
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
  readonly #receiver: Receiver
  readonly #inner: Transport

  constructor(
    private readonly link: Link,
    setup: Setup,
  ) {
    this.#receiver = new Receiver(this.#waiting, setup, {
      answer: (message, request) => this.onmessage?.(request ? wrapped(message, request) : message),
      other: (message, stream) => this.onmessage?.(stream ? marked(message, stream) : message),
    })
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
      const request: WaitingRequest = { id, method, facts: (params as Marked)?.[FACTS], settle }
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

function marked(message: JSONRPCMessage, stream: Stream): JSONRPCMessage {
  if (!('method' in message && 'id' in message)) return message
  return { ...message, params: { ...message.params, [STREAM]: stream } as JsonObject }
}

/** A list or a call's result passes the SDK's checks inside an empty one, where `asSent` finds it. */
function wrapped(response: JSONRPCMessage, { method, facts }: WaitingRequest): JSONRPCMessage {
  const empty = EMPTY_RESULTS[method] ?? (facts && {})
  if (!empty || !('result' in response)) return response
  const { resultType = 'complete', ...finished } = response.result
  if (resultType !== 'complete' && !facts) return response
  const sent = resultType === 'complete' ? finished : response.result
  return { ...response, result: { ...empty, resultType: 'complete', _meta: { [AS_SENT]: sent } } }
}
