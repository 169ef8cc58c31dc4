import type { Disposer } from '@oda/types'

/** Also slows a listener that causes its own event again. */
const GATHER_MS = 50

interface Subscription {
  readonly listener: (...args: unknown[]) => unknown
  /** Takes what the listener throws, which is never the emitter's to handle. */
  readonly report: (error: unknown) => void
}

/** Events between the packages of one chat. */
export class EventBus {
  readonly #subscriptions = new Map<string, Set<Subscription>>()
  readonly #due = new Set<string>()

  /** The disposer is for one use. */
  on(event: string, subscription: Subscription): Disposer {
    const subscriptions = this.#subscriptions.get(event) ?? new Set()
    this.#subscriptions.set(event, subscriptions.add(subscription))
    return () => {
      subscriptions.delete(subscription)
      if (subscriptions.size === 0) this.#subscriptions.delete(event)
    }
  }

  /** Emits once for all that happen close together, and never inside the code that caused them. */
  emitSoon(event: string): void {
    if (!this.#subscriptions.has(event) || this.#due.has(event)) return
    this.#due.add(event)
    setTimeout(() => {
      this.#due.delete(event)
      this.emit(event, [])
    }, GATHER_MS)
  }

  /** A listener added meanwhile waits for the next event; one removed meanwhile is not called. */
  emit(event: string, args: unknown[]): void {
    const subscriptions = this.#subscriptions.get(event)
    if (!subscriptions) return
    for (const subscription of Array.from(subscriptions)) {
      if (!subscriptions.has(subscription)) continue
      const { listener, report } = subscription
      try {
        const result = listener(...args)
        if (typeof result === 'object' && result !== null) Promise.resolve(result).catch(report)
      } catch (error) {
        report(error)
      }
    }
  }
}
