import { setMaxListeners } from 'node:events'
import { Refusal } from '@oda/error-catalog'
import type { Disposer } from '@oda/types'
import { settlesWithin } from '@oda/util/internal'
import type { RegistryContext } from './context.js'
import { ignore } from './ignore.js'

interface Cleanup {
  readonly run: () => unknown
  readonly label: string | undefined
}

/**
 * What stands behind a scope. It stops in three steps: what is tied to it goes at once and its signal aborts; what it
 * holds is waited for; its cleanups run, in reverse and one at a time.
 */
export class Lifetime {
  readonly #context: Pick<RegistryContext, 'catalog' | 'limits'>
  readonly report: (error: unknown) => void
  readonly #controller = new AbortController()
  readonly #ties = new Set<(reason: unknown) => void>()
  readonly #held = new Set<Promise<unknown>>()
  readonly #cleanups = new Set<Cleanup>()
  #end: { readonly reason: unknown; readonly unwound: Promise<void> } | undefined

  constructor(context: Pick<RegistryContext, 'catalog' | 'limits'>, report: (error: unknown) => void) {
    this.#context = context
    this.report = report
    // Every timer and process of a package may listen, and that is no leak.
    setMaxListeners(0, this.signal)
  }

  get signal(): AbortSignal {
    return this.#controller.signal
  }

  get live(): boolean {
    return this.#end === undefined
  }

  /** Present once it is stopping. Never rejects. */
  get unwound(): Promise<void> | undefined {
    return this.#end?.unwound
  }

  /** Refuses to add `what` once it is stopping. */
  admit(what: string): void {
    if (this.#end) throw new Refusal(this.#context.catalog, 'PACKAGE_SCOPE_ENDED', { what })
  }

  throwIfStopping(): void {
    if (this.#end) throw this.#end.reason
  }

  /** `release` runs once: from the disposer, or in the very call that starts the stop. */
  tie(release: (reason: unknown) => void): Disposer {
    const tie = (reason: unknown): void => {
      if (this.#ties.delete(tie)) release(reason)
    }
    this.#ties.add(tie)
    return () => tie(undefined)
  }

  /** No cleanup runs before `work`, which must end by itself and never reject. */
  hold(work: Promise<unknown>): void {
    this.#held.add(work)
    void work.then(() => this.#held.delete(work))
  }

  defer(run: () => unknown, label?: string): Disposer {
    this.admit('a cleanup')
    const cleanup = { run, label }
    this.#cleanups.add(cleanup)
    return () => {
      if (!this.live || !this.#cleanups.delete(cleanup)) return
      const running = this.#clean(cleanup)
      if (running) this.hold(running)
    }
  }

  /** The outcome of `work`, unless the stop comes first: then `onStop` is told, and this rejects with the reason. */
  until<T>(work: () => T | Promise<T>, onStop?: (reason: unknown) => void): Promise<T> {
    return new Promise((resolve, reject) => {
      this.throwIfStopping()
      const untie = this.tie(reason => {
        if (this.live) return
        reject(reason)
        onStop?.(reason)
      })
      void new Promise<T>(begin => begin(work())).then(resolve, reject).then(untie)
    })
  }

  /** Only the first reason counts. Never rejects. */
  stop(reason: unknown): Promise<void> {
    if (this.#end) return this.#end.unwound
    const unwound = Promise.resolve().then(() => this.#unwind())
    this.#end = { reason, unwound }
    for (const tie of [...this.#ties].reverse()) {
      try {
        tie(reason)
      } catch (error) {
        this.report(error)
      }
    }
    this.#controller.abort(reason)
    return unwound
  }

  async #unwind(): Promise<void> {
    if (this.#held.size > 0) await Promise.all(this.#held)
    const cleanups = [...this.#cleanups].reverse()
    this.#cleanups.clear()
    for (const cleanup of cleanups) await this.#clean(cleanup)
  }

  /** A promise only for a cleanup that may still be running. */
  #clean({ run, label }: Cleanup): Promise<void> | undefined {
    const { catalog, limits } = this.#context
    try {
      const result = run()
      if (typeof result !== 'object' || result === null) return undefined
      const finished = Promise.resolve(result).then(ignore, this.report)
      return settlesWithin(finished, limits.cleanupMs).then(settled => {
        if (settled) return
        this.report(new Refusal(catalog, 'PACKAGE_CLEANUP_UNSETTLED', { label, ms: limits.cleanupMs }))
      })
    } catch (error) {
      this.report(error)
      return undefined
    }
  }
}
