import { messageOf, nearestName, Refusal } from '@oda/error-catalog'
import type { Json } from '@oda/lossless-json'
import type { Disposer, Handler } from '@oda/types'
import type { ChatContext } from './context.js'
import type { Lifetime } from './lifetime.js'
import { textOf } from './text-of.js'

interface Registration {
  readonly handler: Handler
  readonly lifetime: Lifetime
  readonly dispose: Disposer
}

/** The methods that one started half answers. Each lasts as long as the scope that registered it. */
export class Handlers {
  readonly #context: ChatContext
  readonly #pluginId: string
  readonly #changed: () => void
  readonly #registrations = new Map<string, Registration>()

  constructor(context: ChatContext, pluginId: string, changed: () => void) {
    this.#context = context
    this.#pluginId = pluginId
    this.#changed = changed
  }

  names(): string[] {
    return [...this.#registrations.keys()]
  }

  has(method: string): boolean {
    return this.#registrations.has(method)
  }

  add(method: string, handler: Handler, lifetime: Lifetime): Disposer {
    lifetime.admit('a handler')
    this.#registrations.get(method)?.dispose()
    const dispose = lifetime.tie(() => {
      this.#registrations.delete(method)
      this.#changed()
    })
    this.#registrations.set(method, { handler, lifetime, dispose })
    this.#changed()
    return dispose
  }

  async call(method: string, args: Json): Promise<Json> {
    const registration = this.#registrations.get(method)
    if (!registration) throw this.#unknown(textOf(method))
    const { handler, lifetime } = registration
    const copy = this.#copy(args, 'argument', method)
    try {
      return this.#copy(await lifetime.until(() => handler(copy)), 'answer', method)
    } catch (error) {
      // The caller is a browser half, so without a record the agent would never learn of the fault.
      if (lifetime.live) lifetime.report(error)
      const message = messageOf(error)
      const masked = this.#context.owner.redact?.(message) ?? message
      throw masked === message ? error : new Error(masked)
    }
  }

  #unknown(method: string): Refusal {
    const known = this.names()
    const facts = { pluginId: this.#pluginId, method, known, nearest: nearestName(method, known) }
    return new Refusal(this.#context.catalog, 'HOST_CALL_UNKNOWN', facts)
  }

  #copy(value: unknown, part: 'argument' | 'answer', method: string): Json {
    const { json, catalog } = this.#context
    try {
      return json.cloneJson(value)
    } catch (cause) {
      throw new Refusal(catalog, 'HOST_CALL_NOT_JSON', { part, method, detail: messageOf(cause) }, { cause })
    }
  }
}
