import { type Catalog, Refusal } from '@oda/error-catalog'
import type { Disposer, Scope } from '@oda/protocol'
import { LONGEST_TIMER_MS, onAbort } from '@oda/util/internal'

/** The timers of one scope. It holds only those that have yet to fire, and ends them when the scope's signal aborts. */
export class PendingTimers {
  readonly #scope: Scope
  readonly #catalog: Catalog
  readonly #pending = new Set<() => void>()

  constructor(scope: Scope, catalog: Catalog) {
    this.#scope = scope
    this.#catalog = catalog
    onAbort(scope.signal, () => this.#pending.forEach(stop => stop()))
  }

  get stopped(): boolean {
    return this.#scope.signal.aborted
  }

  refusal(method: string): Refusal {
    return new Refusal(this.#catalog, 'SERVICE_STOPPED', { method })
  }

  after(ms: number, fire: () => void, onStop?: () => void): Disposer {
    if (this.stopped) return () => {}
    let timer: NodeJS.Timeout | undefined
    const cancel = (): void => {
      clearTimeout(timer)
      this.#pending.delete(stop)
    }
    const stop = (): void => {
      cancel()
      onStop?.()
    }
    const wait = (left: number): void => {
      if (left > LONGEST_TIMER_MS) {
        timer = setTimeout(wait, LONGEST_TIMER_MS, left - LONGEST_TIMER_MS)
      } else {
        timer = setTimeout(() => {
          cancel()
          fire()
        }, left)
      }
    }
    this.#pending.add(stop)
    wait(ms)
    return cancel
  }

  every(ms: number, fire: () => void, onStop?: () => void): Disposer {
    const tick = (): void => {
      cancel = this.after(ms, tick, onStop)
      fire()
    }
    let cancel = this.after(ms, tick, onStop)
    return () => cancel()
  }

  /** Calls a half's function. What it throws or rejects with is recorded on its package. */
  call(callback: (...args: unknown[]) => unknown, args: readonly unknown[] = []): void {
    new Promise(resolve => resolve(callback(...args))).catch((error: unknown) => this.#scope.report(error))
  }
}
