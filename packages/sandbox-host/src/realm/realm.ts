import { constants, type Context, createContext, Script } from 'node:vm'
import { interceptRejections } from './interception.js'
import { type Intrinsics, intrinsicsOf } from './intrinsics.js'
import { type Kit, kitScript } from './kit.js'
import { enqueue } from './pump.js'
import { type Bounded, isEntered, runStretch } from './stretches.js'

const drainMicrotasks = /* @__PURE__ */ new Script('')

/** A half that was `aborted` still runs its cleanups. Once `closed`, none of its code runs. */
export type RealmState = 'running' | 'aborted' | 'closed'

export type Outcome<Value> = { readonly value: Value } | { readonly thrown: unknown }

/** The `vm` context of one half. Its microtasks wait in a queue of its own, which only `enter` drains. */
export class Realm implements Bounded {
  readonly global: Context = createContext(constants.DONT_CONTEXTIFY, { microtaskMode: 'afterEvaluate' })
  readonly intrinsics: Intrinsics = intrinsicsOf(this.global)
  readonly kit = this.load(kitScript) as Kit
  #state: RealmState = 'running'
  #aborts = 0

  constructor(
    readonly syncMs: number,
    private readonly onAbort: () => void,
    readonly onEnter: () => void,
  ) {}

  get state(): RealmState {
    return this.#state
  }

  /** The value of a script that runs none of the half's code. */
  load(script: Script): unknown {
    return script.runInContext(this.global)
  }

  /**
   * Runs `job` and the microtasks that follow from it under the bound. Anything that touches a value of the half's
   * belongs in here: a read may run a getter. Gives no outcome if the realm is closed or time ran out.
   */
  enter<Value>(job: () => Value): Outcome<Value> | undefined {
    if (this.#state === 'closed') return undefined
    if (isEntered(this)) return attempt(job)
    const aborts = this.#aborts
    let outcome: Outcome<Value> | undefined
    runStretch(this, () => {
      outcome = attempt(job)
      drainMicrotasks.runInContext(this.global)
    })
    interceptRejections()
    return aborts === this.#aborts ? outcome : undefined
  }

  /** A way to enter later, for what the half waits for from now on. An abort ends every such wait. */
  continuation(): (job: () => void) => void {
    const aborts = this.#aborts
    return job => enqueue(() => aborts === this.#aborts && this.enter(job))
  }

  abort(): void {
    this.#aborts++
    if (this.#state === 'running') this.#state = 'aborted'
    this.onAbort()
  }

  close(): void {
    this.#state = 'closed'
  }
}

function attempt<Value>(job: () => Value): Outcome<Value> {
  try {
    return { value: job() }
  } catch (thrown) {
    return { thrown }
  }
}
