import { setTimeout as sleep } from 'node:timers/promises'
import type { Client, StandardSchemaV1, Tool as McpTool } from '@modelcontextprotocol/client'
import type { Json, JsonObject } from '@oda/lossless-json'
import { isObject } from '@oda/lossless-json/internal'
import type { ToolContext } from '@oda/protocol'
import { LONGEST_TIMER_MS } from '@oda/util/internal'
import type { Callable } from './resources.js'
import type { CallFacts } from './waiting-requests.js'
import { asSent, followed } from './wire.js'

const MOST_ROUNDS = 100
/** The pause before a round in which the server asked for nothing. */
const ROUND_PAUSE_MS = 250
/** The wire has read the result already. */
const UNCHECKED: StandardSchemaV1<unknown, { _meta?: object }> = {
  '~standard': { version: 1, vendor: 'oda', validate: value => ({ value: value as object }) },
}

/** Answers a request that a server has put inside a result. */
export type Respond = (method: Json | undefined, params: JsonObject, from: Exchange) => Promise<JsonObject>

/** All the requests of one call to a server. */
export class Exchange {
  /** The task that the server has made of the call, if any. */
  taskId: string | undefined
  /** The requests to which the person has said no, or that nobody answered. */
  readonly #refused = new Set<string>()
  readonly #end = new AbortController()

  constructor(
    readonly client: Client,
    readonly entry: Callable,
    readonly context: ToolContext,
    readonly facts: CallFacts,
    private readonly respond: Respond,
  ) {}

  /** Aborts when the call is over, however that came about. */
  get ended(): AbortSignal {
    return this.#end.signal
  }

  end(): void {
    this.#end.abort()
  }

  /** Sends one request, and resolves with its result as the server sent it. */
  async send(method: string, given: JsonObject, signal = this.context.signal): Promise<JsonObject> {
    const params = followed(given, this.facts)
    const options = { signal, timeout: LONGEST_TIMER_MS }
    if (method !== 'tools/call')
      return asSent(await this.client.request({ method, params }, UNCHECKED, options))
    const { name, inputSchema } = this.entry
    // The input schema says which arguments go into headers too. Without an output schema the SDK checks none.
    const toolDefinition = { name, inputSchema } as McpTool
    return asSent(await this.client.callTool({ name, ...params }, { ...options, toolDefinition }))
  }

  /** Like `send`. In 2026-07-28 a server may ask for input first, and the request is then sent again with the answers. */
  async request(method: string, params: JsonObject, signal?: AbortSignal): Promise<JsonObject> {
    let answers: JsonObject = {}
    for (let round = 0; round < MOST_ROUNDS; round++) {
      const result = await this.send(method, { ...params, ...answers }, signal)
      const { resultType, inputRequests, requestState } = result
      if (resultType === undefined || (resultType === 'task' && typeof result.taskId === 'string'))
        return result
      if (resultType !== 'input_required')
        throw new Error(`its result has the unknown type ${JSON.stringify(resultType)}`)
      const inputResponses = await this.answerAll(isObject(inputRequests) ? inputRequests : {})
      const hasAsked = Object.keys(inputResponses).length > 0
      if (!hasAsked && requestState === undefined) throw new Error('it required input, and did not say which')
      if (!hasAsked) await sleep(ROUND_PAUSE_MS, undefined, { signal: this.context.signal })
      answers = { ...(hasAsked && { inputResponses }), ...(requestState !== undefined && { requestState }) }
    }
    throw new Error(`it still required input after ${MOST_ROUNDS} rounds`)
  }

  /** The answers to a server's `inputRequests`, by the same keys. */
  async answerAll(requests: JsonObject): Promise<JsonObject> {
    const answers = Object.entries(requests).map(async ([key, request]) => {
      const { method, params } = isObject(request) ? request : ({} as JsonObject)
      const spelt = JSON.stringify(request)
      if (this.#refused.has(spelt)) throw new Error('it cannot go on without an answer to its question')
      const answer = await this.respond(method, isObject(params) ? params : {}, this)
      if ('action' in answer && answer.action !== 'accept') this.#refused.add(spelt)
      return [key, answer] as const
    })
    const answered = Object.fromEntries(await Promise.all(answers))
    this.context.signal.throwIfAborted()
    return answered
  }
}
