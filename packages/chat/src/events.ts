import type { ChatEvent } from '@oda/protocol'

type Listener = (event: ChatEvent) => unknown

/** Hands events to listeners. A listener's fault is reported, and reaches neither the call nor the other listeners. */
export class Events {
  readonly #listeners = new Set<Listener>()
  readonly #waiting: [ChatEvent, Listener | undefined][] = []

  constructor(private readonly onFault: (error: unknown) => void) {}

  subscribe(listener: Listener): () => void {
    const subscription: Listener = event => listener(event)
    this.#listeners.add(subscription)
    return () => void this.#listeners.delete(subscription)
  }

  /** An event that a listener causes waits its turn, so that all listeners see the same order. */
  emit(event: ChatEvent, alsoTo?: Listener): void {
    if (this.#listeners.size === 0 && !alsoTo && this.#waiting.length === 0) return
    if (this.#waiting.push([event, alsoTo]) > 1) return
    for (const [next, extra] of this.#waiting) {
      for (const listener of this.#listeners) this.#tell(listener, next)
      if (extra) this.#tell(extra, next)
    }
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
