import { AsyncResource } from 'node:async_hooks'
import type { ChatEvent } from '@oda/protocol'

type Listener = (event: ChatEvent) => unknown

/** Hands events to listeners. A listener's fault is reported, and reaches neither the call nor the other listeners. */
export class Events {
  readonly #listeners = new Set<Listener>()
  readonly #waiting: (() => void)[] = []

  constructor(private readonly onFault: (error: unknown) => void) {}

  subscribe(listener: Listener): () => void {
    const subscription: Listener = event => listener(event)
    this.#listeners.add(subscription)
    return () => void this.#listeners.delete(subscription)
  }

  /** An event that a listener causes waits its turn, so that all listeners see the same order. It keeps its async context. */
  emit(event: ChatEvent, alsoTo?: Listener): void {
    const mustWait = this.#waiting.length > 0
    if (this.#listeners.size === 0 && !alsoTo && !mustWait) return
    const tellAll = (): void => {
      for (const listener of this.#listeners) this.#tell(listener, event)
      if (alsoTo) this.#tell(alsoTo, event)
    }
    this.#waiting.push(mustWait ? AsyncResource.bind(tellAll) : tellAll)
    if (mustWait) return
    for (const next of this.#waiting) next()
    this.#waiting.length = 0
  }

  #tell(listener: Listener, event: ChatEvent): void {
    try {
      const returned = listener(event)
      if (returned instanceof Promise) returned.catch(this.onFault)
    } catch (error) {
      this.onFault(error)
    }
  }
}
