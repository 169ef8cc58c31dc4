import { type Catalog, Refusal } from '@oda/error-catalog'
import type { Scope } from '@oda/protocol'
import { onAbort } from '@oda/util/internal'
import type { Keep } from '../shell/relay.js'
import type { Tell } from '../tell.js'

/** What a process that outlasts its call needs from the service that started it. */
export interface WorkContext {
  readonly work: Work
  readonly scope: Scope
  readonly catalog: Catalog
  readonly tell: Tell
  readonly keep: Keep
}

/**
 * What one service has under way for one scope.
 *
 * running → stopping → stopped. The scope's signal aborts what is running. While it is stopping, the half's own
 * cleanups may begin more. This object's cleanup aborts that too, and waits for all of it.
 */
export class Work {
  readonly #scope: Scope
  readonly #catalog: Catalog
  readonly #tasks = new Map<AbortController, Promise<unknown>>()
  #stopped: boolean

  constructor(scope: Scope, catalog: Catalog, label: string) {
    this.#scope = scope
    this.#catalog = catalog
    this.#stopped = scope.signal.aborted
    if (this.#stopped) return
    onAbort(scope.signal, () => this.#abortAll())
    scope.defer(() => {
      this.#stopped = true
      this.#abortAll()
      return Promise.all(this.#tasks.values())
    }, label)
  }

  get stopped(): boolean {
    return this.#stopped
  }

  /** For work that goes on in the background, which no cleanup has a reason to begin. */
  assertRunning(method: string): void {
    if (this.#scope.signal.aborted) throw new Refusal(this.#catalog, 'SERVICE_STOPPED', { method })
  }

  /** Starts `task` in this very turn. Its signal aborts with `given`, and with the scope. */
  run<T>(
    method: string,
    given: AbortSignal | undefined,
    task: (signal: AbortSignal) => Promise<T>,
  ): Promise<T> {
    if (this.#stopped) throw new Refusal(this.#catalog, 'SERVICE_STOPPED', { method })
    const controller = new AbortController()
    const stopListening = onAbort(given, () => controller.abort())
    const result = task(controller.signal)
    const forget = (): void => {
      this.#tasks.delete(controller)
      stopListening()
    }
    this.#tasks.set(controller, result.then(forget, forget))
    return result
  }

  #abortAll(): void {
    for (const controller of this.#tasks.keys()) controller.abort()
  }
}
