import type { Disposer } from './store.js'

type Callback = (...args: unknown[]) => unknown
type Disposable = Callback & { dispose(): void }

function timeout(work: Callback | number, ms?: number): Disposer | Promise<void> {
  if (typeof work !== 'function') return new Promise(resolve => setTimeout(resolve, work))
  const timer = setTimeout(work, ms)
  return () => clearTimeout(timer)
}

function interval(work: Callback | number, ms?: number): Disposer | AsyncGenerator<void> {
  if (typeof work !== 'function') return ticks(work)
  const timer = setInterval(work, ms)
  return () => clearInterval(timer)
}

async function* ticks(ms: number): AsyncGenerator<void> {
  for (;;) yield await new Promise<void>(resolve => setTimeout(resolve, ms))
}

/** Calls `work` with the latest arguments, after the delay that `delayOf` gives; at once if there is none. */
function delayed(work: Callback, delayOf: (sinceLastRun: number) => number): Disposable {
  let timer: ReturnType<typeof setTimeout> | undefined
  let lastRun = Number.NEGATIVE_INFINITY
  let disposed = false
  const call = (...args: unknown[]): void => {
    clearTimeout(timer)
    if (disposed) return
    const run = (): void => {
      lastRun = performance.now()
      work(...args)
    }
    const delay = delayOf(performance.now() - lastRun)
    if (delay > 0) timer = setTimeout(run, delay)
    else run()
  }
  return Object.assign(call, {
    dispose(): void {
      disposed = true
      clearTimeout(timer)
    },
  })
}

type Timer = Record<'timeout' | 'interval' | 'throttle' | 'debounce', (work: Callback, ms: number) => unknown>

/** The timer verbs of `ctx`. They end with the frame, and call nothing back while its cleanups run. */
export function createTimer(stopped: AbortSignal): Timer {
  const live = (work: Callback): Callback =>
    typeof work === 'function' ? (...args) => stopped.aborted || work(...args) : work
  return {
    timeout: (work, ms) => timeout(live(work), ms),
    interval: (work, ms) => interval(live(work), ms),
    throttle: (work, ms) => delayed(live(work), since => ms - since),
    debounce: (work, ms) => delayed(live(work), () => ms),
  }
}
