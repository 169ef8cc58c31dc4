/** The most that a timer holds, about 24 days. One that is set for longer fires at once. */
export const LONGEST_TIMER_MS = 2 ** 31 - 1

/** Node 20 warns of a leak past ten listeners on a signal, so each signal gets one, which calls all of ours. */
const listenersOf = new WeakMap<AbortSignal, Set<() => void>>()

/** Calls `listener` when `signal` aborts, or now if it has. Returns a function that stops listening. */
export function onAbort(signal: AbortSignal | undefined, listener: () => void): () => void {
  if (signal?.aborted) listener()
  if (!signal || signal.aborted) return () => {}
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

/** Whether `work` settled, either way, within `ms`. Leaves no timer behind. */
export function settlesWithin(work: Promise<unknown>, ms: number): Promise<boolean> {
  return new Promise(resolve => {
    // On a busy host the timer can fire while the awaited input is still unread; one more turn reads it.
    const timer = setTimeout(() => setImmediate(resolve, false), Math.min(ms, LONGEST_TIMER_MS))
    const settled = (): void => {
      clearTimeout(timer)
      resolve(true)
    }
    work.then(settled, settled)
  })
}
