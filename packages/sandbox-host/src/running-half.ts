import { type Catalog, type Code, type ParamsOf, Refusal } from '@oda/error-catalog'
import type { Json, LosslessJson } from '@oda/lossless-json'
import type { HalfScope, Schemas, Scope } from '@oda/protocol'
import { onAbort } from '@oda/util/internal'
import { Membrane } from './membrane/membrane.js'
import { holdInterception } from './realm/interception.js'
import type { Callable } from './realm/kit.js'
import { enqueue } from './realm/pump.js'
import { Realm } from './realm/realm.js'
import { claimPromises } from './realm/rejections.js'
import { haltIfOverdue, isEntered } from './realm/stretches.js'
import { REJECTIONS_PER_SECOND, RejectionBudget } from './rejection-budget.js'
import type { RunningCalls } from './tools/running-calls.js'

export interface Settings {
  readonly syncMs: number
  readonly catalog: Catalog
  readonly json: LosslessJson
  readonly schemas: Schemas
  /** Told whose code is about to run, or to go on after it has called another half. */
  readonly onEnter?: (pluginId: string) => void
}

/** One started host half: its realm, the calls that the host makes into it, and the functions that it is given. */
export class RunningHalf {
  readonly realm: Realm
  readonly membrane: Membrane
  readonly #pending = new Set<(error: unknown) => void>()
  readonly #releaseInterception: () => Promise<void>
  #openScopes = 0

  constructor(
    readonly scope: HalfScope,
    readonly settings: Settings,
    /** Shared by all halves of the sandbox host. */
    readonly calls: RunningCalls,
  ) {
    const onAborted = (): void => {
      const error = this.ended()
      this.#rejectPending(error)
      scope.fail(error)
    }
    this.realm = new Realm(settings.syncMs, onAborted, () => settings.onEnter?.(scope.pluginId))
    // Ending rejects whatever the half was waiting for, which is not worth recording.
    const isLive = (): boolean => this.realm.state === 'running' && !scope.signal.aborted
    const report = (error: unknown): void => {
      if (isLive()) scope.report(error)
    }
    this.membrane = new Membrane(this.realm, {
      report,
      ended: () => this.ended(),
      whenEnded: reject => {
        this.#pending.add(reject)
        return () => void this.#pending.delete(reject)
      },
    })
    const budget = new RejectionBudget(count =>
      scope.report(this.refusal('HALF_REJECTIONS_NOT_SHOWN', { count, perSecond: REJECTIONS_PER_SECOND })),
    )
    onAbort(scope.signal, () => budget.flush())
    claimPromises(this.realm.intrinsics.Promise.prototype, reason => {
      if (isLive() && budget.admits()) this.realm.enter(() => report(this.membrane.toError(reason)))
    })
    this.keepOpenFor(scope)
    this.#releaseInterception = holdInterception()
  }

  refusal<C extends Code>(code: C, params: ParamsOf<C>): Refusal<C> {
    return new Refusal(this.settings.catalog, code, params)
  }

  /** Why the half does not answer. */
  ended(): Refusal {
    const { pluginId } = this.scope
    return this.realm.state === 'aborted'
      ? this.refusal('HALF_ABORTED', { pluginId, syncMs: this.settings.syncMs })
      : this.refusal('HALF_STOPPED', { pluginId })
  }

  /** Call before the half adds to `scope`, so that its cleanups all run before the realm closes. */
  keepOpenFor(scope: Scope): void {
    scope.defer(async () => {
      // What the stop has rejected, such as a timer's promise, is ahead in the queue and still reaches the half.
      await Promise.resolve()
      await new Promise<void>(resolve => enqueue(resolve))
      if (--this.#openScopes > 0) return
      this.#rejectPending(this.ended())
      this.realm.close()
      await this.#releaseInterception()
    }, 'sandbox')
    this.#openScopes++
  }

  /**
   * Runs `job` in the half, awaits its result there, and resolves to what `read` makes of it. Both are under the bound.
   * When `signal` aborts the call rejects, and if it has not begun it never will.
   */
  call<Result>(job: () => unknown, read: (value: unknown) => Result, signal?: AbortSignal): Promise<Result> {
    return new Promise((resolve, reject) => {
      let unlisten = (): void => {}
      const end = (): boolean => {
        unlisten()
        return this.#pending.delete(fail)
      }
      const fail = (error: unknown): void => {
        if (end()) reject(error)
      }
      const failWith = (thrown: unknown): void => fail(this.membrane.toError(thrown))
      const succeed = (value: unknown): void => {
        try {
          const result = read(value)
          if (end()) resolve(result)
        } catch (thrown) {
          failWith(thrown)
        }
      }
      const begin = (): void => {
        try {
          this.realm.kit.settle(job(), succeed, failWith)
        } catch (thrown) {
          failWith(thrown)
        }
      }
      const enter = (): void => {
        if (this.#pending.has(fail) && !this.realm.enter(begin)) fail(this.ended())
      }
      this.#pending.add(fail)
      if (signal) unlisten = onAbort(signal, () => fail(this.ended()))
      if (isEntered(this.realm)) enter()
      else enqueue(enter)
    })
  }

  /** A function for the half. `body` gets the half's own values, and must return a primitive or one of the realm. */
  expose(name: string, body: (...args: unknown[]) => unknown): Callable {
    return this.realm.kit.wrap(name, args => {
      haltIfOverdue()
      try {
        return body(...args)
      } catch (thrown) {
        throw thrown instanceof Error ? this.membrane.toHalf(thrown) : thrown
      }
    })
  }

  /** An object of the realm with these methods. */
  exposeAll(methods: Record<string, (...args: unknown[]) => unknown>): Record<string, unknown> {
    const object = new this.realm.intrinsics.Object() as Record<string, unknown>
    for (const [name, body] of Object.entries(methods)) object[name] = this.expose(name, body)
    return object
  }

  /** A copy in the half's realm. */
  jsonToHalf(value: unknown): unknown {
    return this.realm.kit.parseJson(this.settings.json.encodeJson(value))
  }

  /** A copy in the host's realm, or a refusal that names `subject`. */
  jsonToHost(value: unknown, subject: string): Json {
    const { json } = this.settings
    try {
      return json.cloneJson(value)
    } catch (error) {
      const fault = json.checkJson(value)
      throw fault ? this.refusal('HALF_RESULT_NOT_JSON', { subject, ...fault }) : error
    }
  }

  #rejectPending(error: unknown): void {
    for (const fail of this.#pending) fail(error)
    this.#pending.clear()
  }
}
