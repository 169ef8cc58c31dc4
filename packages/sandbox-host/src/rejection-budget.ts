import { clearTimeout, setTimeout } from 'node:timers'

/** Reading a reason may run the half's code, so each takes a stretch, whose watchdog thread costs about 0.3 ms. */
export const REJECTIONS_PER_SECOND = 100

/** Decides which of a half's unhandled rejections are read and recorded, and counts the others. */
export class RejectionBudget {
  #secondBegan = Number.NEGATIVE_INFINITY
  #seen = 0
  #notShown = 0
  #timer: NodeJS.Timeout | undefined

  constructor(private readonly tell: (notShown: number) => void) {}

  admits(): boolean {
    const now = performance.now()
    // The second lasts until its count has been told, so that one burst gets one count however long it takes.
    if (!this.#timer && now - this.#secondBegan >= 1000) {
      this.#secondBegan = now
      this.#seen = 0
    }
    if (++this.#seen <= REJECTIONS_PER_SECOND) return true
    this.#notShown++
    // A burst is told of at once, and what follows it at the end of the second.
    const wait = this.#seen === REJECTIONS_PER_SECOND + 1 ? 0 : this.#secondBegan + 1000 - now
    this.#timer ??= setTimeout(() => this.flush(), Math.max(0, wait)).unref()
    return false
  }

  flush(): void {
    clearTimeout(this.#timer)
    this.#timer = undefined
    if (this.#notShown > 0) this.tell(this.#notShown)
    this.#notShown = 0
  }
}
