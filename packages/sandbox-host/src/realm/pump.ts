import { AsyncResource } from 'node:async_hooks'
import { setImmediate } from 'node:timers'

/** How long halves may keep the event loop from turning, one short stretch after another. */
const SLICE_MS = 8

let waiting: (() => void)[] = []
let next = 0
let scheduled = false
let sliceEnd: number | undefined

/**
 * Runs `job`, which must not throw, soon and in order, on an empty call stack. Jobs run as microtasks until their
 * slice is used up, and the rest after the event loop has turned. All chats share this queue, so each job takes its
 * own async context along.
 */
export function enqueue(job: () => void): void {
  const context = new AsyncResource('oda.half')
  waiting.push(() => context.runInAsyncScope(job))
  if (scheduled) return
  scheduled = true
  void Promise.resolve().then(pump)
}

function pump(): void {
  if (sliceEnd === undefined) {
    sliceEnd = performance.now() + SLICE_MS
    setImmediate(startSlice)
  }
  while (next < waiting.length && performance.now() < sliceEnd) waiting[next++]?.()
  waiting = waiting.slice(next)
  next = 0
  scheduled = waiting.length > 0
}

function startSlice(): void {
  sliceEnd = undefined
  if (scheduled) pump()
}
