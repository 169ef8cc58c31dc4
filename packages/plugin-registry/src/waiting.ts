import type { Disposer } from '@oda/types'

export function ignore(): void {}

/** Whether `work` settled, either way, within `ms`. Leaves no timer behind. */
export function settlesWithin(work: Promise<unknown>, ms: number): Promise<boolean> {
  return new Promise(resolve => {
    const timer = setTimeout(resolve, ms, false)
    const settled = (): void => {
      clearTimeout(timer)
      resolve(true)
    }
    work.then(settled, settled)
  })
}

/** Calls `listener` when `signal` aborts, or now if it has. */
export function onAbort(signal: AbortSignal | undefined, listener: () => void): Disposer {
  if (signal?.aborted) listener()
  else signal?.addEventListener('abort', listener, { once: true })
  return () => signal?.removeEventListener('abort', listener)
}

/** Lets timers and I/O run, so that packages which keep waking each other cannot freeze the host. */
export function nextTurn(): Promise<void> {
  return new Promise(resolve => setImmediate(resolve))
}
