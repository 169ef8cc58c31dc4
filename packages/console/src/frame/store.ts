export type Disposer = () => void

/** A value that changes, in the shape that React's `useSyncExternalStore` reads. */
export class Store<T> {
  readonly #listeners = new Set<() => void>()

  constructor(private value: T) {}

  readonly get = (): T => this.value

  readonly subscribe = (listener: () => void): Disposer => {
    this.#listeners.add(listener)
    return () => void this.#listeners.delete(listener)
  }

  set(value: T): void {
    this.value = value
    for (const listener of Array.from(this.#listeners)) guarded(listener)
  }

  /** A store that follows this one, and keeps its object while the data in it stays the same. */
  derive<U>(read: (value: T) => U): Store<U> {
    const derived = new Store(read(this.value))
    this.subscribe(() => {
      const next = read(this.value)
      if (JSON.stringify(next) !== JSON.stringify(derived.value)) derived.set(next)
    })
    return derived
  }
}

/** A half's callback that throws is reported, and does not stop its caller. */
export function guarded<T>(work: () => T): T | undefined {
  try {
    return work()
  } catch (error) {
    reportError(error)
    return undefined
  }
}
