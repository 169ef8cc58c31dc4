import { Refusal } from '@oda/error-catalog'
import { onAbort, oneAtATime, settlesWithin } from '@oda/util/internal'
import type { RegistryContext } from './context.js'

export interface StartSignals {
  /** Aborts when the caller gives up, or a later stop will wait no longer. */
  readonly givenUp: AbortSignal
  /** Aborts only for the stop. */
  readonly stopped: AbortSignal
}

/** Puts the operations on one plugin in order, while letting none be stuck behind a start that waits for ever. */
export class Operations {
  readonly #context: RegistryContext
  readonly #pluginId: string
  /** One for each start that is queued or under way. */
  readonly #starts = new Set<() => void>()
  readonly #enqueue = oneAtATime()

  constructor(context: RegistryContext, pluginId: string) {
    this.#context = context
    this.#pluginId = pluginId
  }

  start<T>(work: (signals: StartSignals) => Promise<T>, signal: AbortSignal | undefined): Promise<T> {
    const givenUp = new AbortController()
    const stopped = new AbortController()
    const overtake = (): void => {
      stopped.abort(this.#givenUp('stop'))
      givenUp.abort(stopped.signal.reason)
    }
    this.#starts.add(overtake)
    let begun = false
    const outcome = this.#enqueue(() => {
      begun = true
      return work({ givenUp: givenUp.signal, stopped: stopped.signal })
    })
    return new Promise((resolve, reject) => {
      const release = async (): Promise<void> => {
        const refusal = this.#givenUp('caller')
        givenUp.abort(refusal)
        // The cleanups and the return of the earlier version are worth a wait, but not an endless one.
        if (!begun || !(await settlesWithin(outcome, this.#context.limits.settleMs))) reject(refusal)
      }
      const detach = onAbort(signal, () => void release())
      void outcome.then(resolve, reject).then(() => {
        detach()
        this.#starts.delete(overtake)
      })
    })
  }

  /** Gives up the starts called before it that have not finished within `graceMs`. */
  stop(work: () => Promise<void>, graceMs: number): Promise<void> {
    const earlier = [...this.#starts]
    const overtake = (): void => {
      for (const start of earlier) if (this.#starts.has(start)) start()
    }
    if (graceMs === 0) overtake()
    const timer = graceMs > 0 && earlier.length > 0 ? setTimeout(overtake, graceMs) : undefined
    return this.#enqueue(() => {
      clearTimeout(timer)
      return work()
    })
  }

  #givenUp(by: 'stop' | 'caller'): Refusal {
    return new Refusal(this.#context.catalog, 'START_GIVEN_UP', { pluginId: this.#pluginId, by })
  }
}
