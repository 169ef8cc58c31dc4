import type { FailureKind, RunFailure } from '@oda/protocol'
import type { ReturnedValue } from './returned-value.js'
import { shorten } from './wire/shorten.js'

/** A failure is read by a model, and a program chooses much of its text. */
const MESSAGE_LENGTH = 16_000

export type Cause =
  | { readonly type: 'returned'; readonly value: ReturnedValue }
  | { readonly type: 'failed'; readonly failure: RunFailure }
  | { readonly type: 'exited' }

export function failed(kind: FailureKind, message: string): Extract<Cause, { type: 'failed' }> {
  return { type: 'failed', failure: { kind, message: shorten(message, MESSAGE_LENGTH) } }
}

/** Many things can end a run. The first one counts. */
export class Ending<T> {
  readonly reached: Promise<T>
  #cause: T | undefined
  #resolve: (cause: T) => void = () => {}

  constructor() {
    this.reached = new Promise(resolve => {
      this.#resolve = resolve
    })
  }

  get cause(): T | undefined {
    return this.#cause
  }

  reach(cause: T): void {
    this.#cause ??= cause
    this.#resolve(this.#cause)
  }
}

/** Ends a run from outside its process: the deadline, or a stop. */
export class Stop extends Ending<ReturnType<typeof failed>> {
  readonly #controller = new AbortController()
  readonly signal: AbortSignal = this.#controller.signal

  override reach(cause: ReturnType<typeof failed>): void {
    super.reach(cause)
    this.#controller.abort()
  }
}
