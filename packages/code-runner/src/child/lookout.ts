import { availableParallelism } from 'node:os'

/** A quick answer comes within this long. Waking a process that has gone to sleep takes a good part of it. */
const WATCH_MS = 0.2
/** The most waits to sit out, after watching in vain. */
const LONGEST_REST = 256

// Taken before a program runs, since it may replace either.
const { setImmediate } = globalThis
const now = process.uptime.bind(process)
/** On one core, watching only keeps the other side from answering. */
const isWorthwhile = availableParallelism() > 1

/**
 * Keeps the event loop awake for a moment when the other side is about to send, which halves the time of a quick call.
 * The loop goes on turning meanwhile. Each watch in vain doubles the number of waits that are slept through.
 */
export class Lookout {
  /** When the present watch ends, in seconds of uptime; 0 if there is none. */
  #until = 0
  #turning = false
  #rest = 0
  #nextRest = 0

  watch(): void {
    if (!isWorthwhile || this.#rest-- > 0) return
    this.#until = now() + WATCH_MS / 1000
    if (!this.#turning) this.#turn()
  }

  arrived(): void {
    if (this.#until !== 0) this.#nextRest = 0
    this.#until = 0
  }

  readonly #turn = (): void => {
    this.#turning = now() < this.#until
    if (this.#turning) setImmediate(this.#turn)
    else if (this.#until !== 0) {
      this.#until = 0
      this.#rest = this.#nextRest
      this.#nextRest = Math.min(2 * this.#nextRest + 1, LONGEST_REST)
    }
  }
}
