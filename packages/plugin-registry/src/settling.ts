import { settlesWithin } from '@oda/util/internal'

/** The wake-ups and parkings under way in one chat. Each holds up other operations for `ms` at most. */
export class Settling {
  readonly #ms: number
  readonly #pending = new Set<Promise<unknown>>()

  constructor(ms: number) {
    this.#ms = ms
  }

  track(change: Promise<void>): void {
    const bounded: Promise<unknown> = settlesWithin(change, this.#ms).then(() =>
      this.#pending.delete(bounded),
    )
    this.#pending.add(bounded)
  }

  /** Follows a chain, where one change leads to the next. */
  async settled(): Promise<void> {
    const deadline = performance.now() + this.#ms
    while (this.#pending.size > 0 && performance.now() < deadline) await Promise.all(this.#pending)
  }
}
