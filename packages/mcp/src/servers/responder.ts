import {
  type JSONRPCRequest,
  METHOD_NOT_FOUND,
  ProtocolError,
  RELATED_TASK_META_KEY,
} from '@modelcontextprotocol/client'
import { messageOf } from '@oda/error-catalog'
import type { Json, JsonObject } from '@oda/lossless-json'
import { isObject, mapStrings } from '@oda/lossless-json/internal'
import type { Oda } from '@oda/runtime'
import { clipEnd, onAbort, withoutControls } from '@oda/util/internal'
import { requiresTask } from './call-tool.js'
import { Callers } from './callers.js'
import type { Exchange } from './exchange.js'
import { type Root, rootsFor } from './roots.js'
import type { Setup } from './setup.js'
import { streamOf } from './wire.js'

const CANCEL = { action: 'cancel' }
/** A notice is short, and the cause has to fit beside the question. */
const QUOTE_LENGTH = 120

/** Answers what a server asks of its client: its roots, and questions for the person. */
export class Responder {
  readonly callers = new Callers()
  readonly capabilities: JsonObject
  readonly #roots: Root[] | undefined

  constructor(
    private readonly oda: Oda,
    private readonly setup: Setup,
  ) {
    this.#roots = rootsFor(setup.config, oda.workspace)
    this.capabilities = { elicitation: { form: {} }, ...(this.#roots && { roots: {} }) }
  }

  /** A request inside a result, as 2026-07-28 has them. */
  async embedded(method: Json | undefined, params: JsonObject, from: Exchange): Promise<JsonObject> {
    return method === 'elicitation/create' ? this.#ask(params, [from]) : this.#other(method)
  }

  /** A request of the server's own, as older revisions have them. `withdrawn` aborts if the server cancels it. */
  async pushed(request: JSONRPCRequest, withdrawn: AbortSignal): Promise<JsonObject> {
    if (request.method !== 'elicitation/create') return this.#other(request.method)
    const { callers, setup } = this
    const params = (request.params ?? {}) as JsonObject
    const named = this.#namedCalls(request)
    const suspects = named ?? callers.all
    if (suspects.length === 0) {
      setup.report(`it asked "${this.#quote(params)}" outside any call, so nobody was asked`)
      return CANCEL
    }
    if (named || callers.areOfOneChat) return this.#ask(params, suspects, withdrawn)
    // The question's words may be another chat's, so they are left out.
    const notice = setup.catalog.message('SERVER_QUESTION_AMBIGUOUS', { server: setup.name })
    for (const { context } of suspects) context.notice?.(notice)
    return CANCEL
  }

  #other(method: Json | undefined): JsonObject {
    if (method === 'roots/list') return { roots: this.#roots ?? [] }
    throw new ProtocolError(METHOD_NOT_FOUND, `Oda does not answer ${JSON.stringify(method)}`)
  }

  /** The call, unless it has ended, that a request names by its task or by the HTTP response that it came in. */
  #namedCalls(request: JSONRPCRequest): Exchange[] | undefined {
    const { all } = this.callers
    const stream = streamOf(request)
    if (stream) return all.filter(({ facts }) => facts === stream.facts)
    const { _meta: meta } = request.params ?? {}
    const named = meta?.[RELATED_TASK_META_KEY]?.taskId
    if (named === undefined) return undefined
    const calls = all.filter(({ taskId }) => taskId === named)
    // A task may ask before its id has been read.
    const isStarting = all.some(({ entry, taskId }) => requiresTask(entry) && taskId === undefined)
    return calls.length === 0 && isStarting ? undefined : calls
  }

  /** Puts a question through one of `suspects`, which are all of one chat, and through the next if that one ends. */
  async #ask(
    params: JsonObject,
    suspects: readonly Exchange[],
    withdrawn?: AbortSignal,
  ): Promise<JsonObject> {
    const { callers, setup } = this
    const exchange = callers.likeliest(suspects)
    if (!exchange || withdrawn?.aborted) return CANCEL
    const { context, ended } = exchange
    const about = { server: setup.name, question: this.#quote(params) }
    const over = new AbortController()
    // The notice cannot wait for the rejection below: the call's result may be out by then.
    const withdraw = (): void => {
      if (
        !over.signal.aborted &&
        !context.signal.aborted &&
        (withdrawn?.aborted || !callers.likeliest(suspects))
      )
        context.notice?.(setup.catalog.message('SERVER_QUESTION_WITHDRAWN', about))
      over.abort()
    }
    const stops = [withdrawn, ended, context.signal].map(signal => onAbort(signal, withdraw))
    try {
      return await callers.whileAsking(exchange, () => this.#put(params, exchange, over.signal))
    } catch (error) {
      if (over.signal.aborted) return this.#ask(params, suspects, withdrawn)
      context.notice?.(
        setup.catalog.message('SERVER_QUESTION_UNANSWERED', { ...about, cause: messageOf(error) }),
      )
      return CANCEL
    } finally {
      for (const stop of stops) stop()
    }
  }

  async #put(params: JsonObject, { context }: Exchange, signal: AbortSignal): Promise<JsonObject> {
    const { catalog, secrets, name: server } = this.setup
    const { mode = 'form', message, requestedSchema, url } = params
    if (mode === 'url' && typeof url === 'string') {
      const about = { server, question: this.#quote(params), url: secrets.redact(url) }
      context.notice?.(catalog.message('SERVER_QUESTION_IN_BROWSER', about))
      return CANCEL
    }
    if (mode !== 'form' || typeof message !== 'string' || !isObject(requestedSchema))
      throw new Error('it is not a form with a message and a requestedSchema')
    if (!context.ask) throw new Error('there is nobody to ask')
    const form = {
      message: secrets.redact(message),
      requestedSchema: mapStrings(requestedSchema, secrets.redact) as JsonObject,
    }
    const answer = await context.ask(form, signal)
    if (answer.action !== 'accept') return answer
    const schema = this.oda.layers.schemas.adopt({ ...requestedSchema, additionalProperties: false }, 'input')
    const checked = await schema.check(answer.content)
    if (!checked.violations) return { action: 'accept', content: checked.value as JsonObject }
    const faults = checked.violations.map(({ path, message: fault }) => `${path} ${fault}`.trim())
    throw new Error(`the answer does not fit the form: ${faults.join('; ')}`)
  }

  #quote({ message }: JsonObject): string {
    const text = typeof message === 'string' ? this.setup.secrets.redact(withoutControls(message)) : ''
    return clipEnd(text.replaceAll(/\s+/g, ' '), QUOTE_LENGTH)
  }
}
