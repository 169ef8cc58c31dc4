import {
  isJSONRPCErrorResponse,
  isJSONRPCResultResponse,
  type JSONRPCMessage,
  type RequestId,
  type Transport,
  type TransportSendOptions,
} from '@modelcontextprotocol/client'
import type { JsonObject } from '@oda/lossless-json'

const AS_SENT = 'oda/as-sent'
const EMPTY_RESULTS: Readonly<Record<string, object>> = {
  'tools/list': { tools: [], ttlMs: 0, cacheScope: 'private' },
  'tools/call': { content: [] },
}

/** A request that got no usable answer, and never will. */
export class Unanswered extends Error {}

/** The result of `tools/list` or `tools/call` as the server sent it. */
export function asSent({ _meta: meta }: { _meta?: object | undefined }): JsonObject {
  return (meta && AS_SENT in meta ? meta[AS_SENT] : {}) as JsonObject
}

interface Waiting {
  readonly method: string
  /** Settles the request's `send`. The SDK fails a request whose `send` rejects. */
  settle(error?: unknown): void
}

/**
 * Stands between the SDK's client and a transport, for two reasons. The SDK refuses a whole list or result for one
 * odd entry, so those pass it inside an empty one. And it waits for ever on a request whose stream has ended.
 */
export class Wire implements Transport {
  onclose: Transport['onclose']
  onerror: Transport['onerror']
  onmessage: Transport['onmessage']
  readonly hasPerRequestStream: boolean
  readonly #waiting = new Map<RequestId, Waiting>()

  constructor(private readonly inner: Transport) {
    this.hasPerRequestStream = inner.hasPerRequestStream === true
    inner.onclose = () => this.onclose?.()
    inner.onmessage = message => this.#receive(message)
  }

  start(): Promise<void> {
    return this.inner.start()
  }

  close(): Promise<void> {
    return this.inner.close()
  }

  setProtocolVersion(version: string): void {
    this.inner.setProtocolVersion?.(version)
  }

  send(message: JSONRPCMessage, options?: TransportSendOptions): Promise<void> {
    if (!('method' in message) || message.method === 'subscriptions/listen')
      return this.inner.send(message, options)
    if (!('id' in message)) {
      if (message.method === 'notifications/cancelled')
        this.#waiting.get(message.params?.requestId as RequestId)?.settle()
      return this.inner.send(message, options)
    }
    return new Promise((resolve, reject) => {
      const settle = (error?: unknown): void => {
        this.#waiting.delete(message.id)
        if (error === undefined) resolve()
        else reject(error)
      }
      this.#waiting.set(message.id, { method: message.method, settle })
      options?.requestSignal?.addEventListener('abort', () => settle())
      const onRequestStreamEnd = (): void => settle(new Unanswered('the connection ended before it answered'))
      this.inner.send(message, { ...options, onRequestStreamEnd }).catch(settle)
    })
  }

  #receive(message: JSONRPCMessage): void {
    const waiting =
      'method' in message || message.id === undefined ? undefined : this.#waiting.get(message.id)
    if (!waiting) return this.onmessage?.(message)
    if (isJSONRPCResultResponse(message)) {
      const empty = EMPTY_RESULTS[waiting.method]
      const { resultType = 'complete', ...sent } = message.result
      const result = empty &&
        resultType === 'complete' && { ...empty, resultType, _meta: { [AS_SENT]: sent } }
      this.onmessage?.(result ? { ...message, result } : message)
    } else if (isJSONRPCErrorResponse(message)) this.onmessage?.(message)
    else waiting.settle(new Error('its answer is not a valid JSON-RPC response'))
    waiting.settle()
  }
}
