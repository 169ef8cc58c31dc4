import type { Stop } from './ending.js'

/** Lets a number of runs overlap, and the rest wait in order. */
export class RunQueue {
  readonly #waiting = new Set<() => void>()
  #free: number

  constructor(concurrentRuns: number) {
    this.#free = concurrentRuns
  }

  /** Resolves to true when the run has a place, which it must `leave`; to false if it is stopped first. */
  async enter(stop: Stop): Promise<boolean> {
    if (stop.cause) return false
    if (this.#free > 0) {
      this.#free--
      return true
    }
    return new Promise(resolve => {
      const admit = (): void => resolve(true)
      this.#waiting.add(admit)
      void stop.reached.then(() => {
        if (this.#waiting.delete(admit)) resolve(false)
      })
    })
  }

  leave(): void {
    const [next] = this.#waiting
    if (!next) {
      this.#free++
      return
    }
    this.#waiting.delete(next)
    next()
  }
}
