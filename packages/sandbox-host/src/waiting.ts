import type { Disposer } from '@oda/protocol'

const listenersOf = new WeakMap<AbortSignal, Set<() => void>>()

/** Calls `listener` when `signal` aborts, or now if it has. Any number of calls in flight add one real listener. */
export function onAbort(signal: AbortSignal, listener: () => void): Disposer {
  if (signal.aborted) {
    listener()
    return () => {}
  }
  const listeners = listenersOf.get(signal) ?? watch(signal)
  listeners.add(listener)
  return () => void listeners.delete(listener)
}

function watch(signal: AbortSignal): Set<() => void> {
  const listeners = new Set<() => void>()
  listenersOf.set(signal, listeners)
  signal.addEventListener('abort', () => listeners.forEach(listener => listener()), { once: true })
  return listeners
}

/** Resolves when `work` has settled or `ms` have passed. */
export function waitAtMost(work: Promise<unknown>, ms: number): Promise<void> {
  return new Promise(resolve => {
    const timer = setTimeout(resolve, ms)
    const done = (): void => {
      clearTimeout(timer)
      resolve()
    }
    work.then(done, done)
  })
}
