import { AsyncLocalStorage } from 'node:async_hooks'
import type { HalfScope, ToolContext } from '@oda/protocol'
import { onAbort, type Slots } from '@oda/util/internal'
import type { Turn } from './turns.js'

/** A call of a package's tool, while its `execute` runs. */
export interface RunningCall {
  readonly chatId: string
  readonly context: ToolContext
  /** Unlike the context's, it also aborts when the tool's `timeoutMs` is up. */
  readonly signal: AbortSignal
  readonly turn: Turn
  /** For the calls that it makes. */
  slots?: Slots
}

/** Knows for which call a half's code is running, across its awaits and into the services of other halves. */
export class RunningCalls {
  /** Holds only a number, since a timer that a call sets keeps the store for long after. */
  readonly #storage = new AsyncLocalStorage<number | undefined>()
  readonly #running = new Map<number, RunningCall>()
  #count = 0
  #callers = 0

  /**
   * On Node 20 the storage slows every promise of the process while it is on. So it is on only during calls, and only
   * while some half's source has the two words without which it cannot name `tools.call`.
   */
  expect(source: string, { signal }: HalfScope): void {
    if (!/\btools\b/.test(source) || !/\bcall\b/.test(source)) return
    this.#callers++
    onAbort(signal, () => this.#callers--)
  }

  async within<Result>(call: RunningCall, work: () => Promise<Result>): Promise<Result> {
    const number = ++this.#count
    this.#running.set(number, call)
    try {
      return await (this.#callers > 0 ? this.#storage.run(number, work) : work())
    } finally {
      this.#running.delete(number)
      if (this.#running.size === 0) this.#storage.disable()
    }
  }

  /** Runs `work` as part of no call, whichever has caused it. */
  outside<Result>(work: () => Result): Result {
    return this.#storage.getStore() === undefined ? work() : this.#storage.run(undefined, work)
  }

  /** An app's service can carry the context of one chat's call into another chat's half. */
  current(chatId: string): RunningCall | undefined {
    const call = this.#running.get(this.#storage.getStore() ?? 0)
    return call?.chatId === chatId ? call : undefined
  }

  /** The turn of the nearest call that waits for the one with this context. */
  outerTurn(chatId: string, { outerCallIds = [] }: ToolContext): Turn | undefined {
    for (const callId of outerCallIds) {
      for (const call of this.#running.values()) {
        if (call.chatId === chatId && call.context.callId === callId) return call.turn
      }
    }
    return undefined
  }
}
