import { onAbort } from './waiting.js'

/** Lets a fixed number of tasks run at once. The rest wait in the order they came. */
export class Slots {
  readonly #size: number
  readonly #waiting = new Set<() => void>()
  #taken = 0

  constructor(size: number) {
    this.#size = size
  }

  get idle(): boolean {
    return this.#taken === 0
  }

  get hasRoom(): boolean {
    return this.#taken < this.#size
  }

  /** Rejects with the signal's reason, and never starts the task, if the signal aborts before its turn. */
  async run<T>(signal: AbortSignal | undefined, task: () => Promise<T>): Promise<T> {
    signal?.throwIfAborted()
    if (this.#taken < this.#size) this.#taken++
    else await this.#turn(signal)
    try {
      signal?.throwIfAborted()
      return await task()
    } finally {
      const [next] = this.#waiting
      if (next) next()
      else this.#taken--
    }
  }

  #turn(signal: AbortSignal | undefined): Promise<void> {
    return new Promise((resolve, reject) => {
      const enter = (): void => {
        this.#waiting.delete(enter)
        stopListening()
        resolve()
      }
      this.#waiting.add(enter)
      const stopListening = onAbort(signal, () => {
        this.#waiting.delete(enter)
        reject(signal?.reason)
      })
    })
  }
}
