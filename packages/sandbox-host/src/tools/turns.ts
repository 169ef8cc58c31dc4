export interface Turn {
  /** Resolves when the call may start. */
  readonly ready: Promise<unknown>
  /** Lets later calls start. Must be called, also for a call that never started. */
  release(): void
}

/** The order of one tool's calls. Those that are concurrency-safe overlap; any other runs alone. */
export class Turns {
  #lastAlone: Promise<unknown> = Promise.resolve()
  #all: Promise<unknown> = Promise.resolve()

  take(shared: boolean): Turn {
    const ready = shared ? this.#lastAlone : this.#all
    let release = (): void => {}
    const released = new Promise<void>(resolve => (release = resolve))
    this.#all = this.#all.then(() => released)
    if (!shared) this.#lastAlone = this.#all
    return { ready, release }
  }
}
