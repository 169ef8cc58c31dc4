import { AsyncResource, executionAsyncId } from 'node:async_hooks'
import { unwindAsyncStack } from './async-stack.js'
import { runWithTimeout } from './side-context.js'

export interface Bounded {
  readonly syncMs: number
  onEnter(): void
  /** Its code was terminated part-way. */
  abort(): void
}

interface Stretch {
  readonly owner: Bounded
  readonly deadline: number
  /** Whether it runs on the clock of the stretch that called it. */
  readonly borrowed: boolean
}

/** The synchronous stretches on the call stack, outermost first. One half may call another's service. */
const stack: Stretch[] = []

/** Termination comes this long after the deadline, so that a host function under way can finish first. */
const graceOf = (syncMs: number): number => Math.min(100, Math.max(20, syncMs / 20))

/** Whether `owner`, or without one any half, is on the call stack. */
export function isEntered(owner?: Bounded): boolean {
  return stack.some(stretch => owner === undefined || stretch.owner === owner)
}

/** Runs `job`, which must not throw, as one stretch. If time runs out, every half that was cut short is aborted. */
export function runStretch(owner: Bounded, job: () => void): void {
  const { syncMs } = owner
  const depth = stack.length
  const outer = stack.at(-1)
  const now = performance.now()
  const grace = graceOf(syncMs)
  // When one half calls another, the callee gets an earlier deadline, so that it can be aborted without its caller.
  // If the caller has already used most of its time, the callee gets no deadline of its own, and both are aborted.
  const allowed = outer ? Math.min(syncMs, outer.deadline - now - 2 * grace) : syncMs
  const borrowed = outer !== undefined && allowed < syncMs / 2
  const asyncId = executionAsyncId()
  const context = new AsyncResource('oda.half')
  let cutShort: Stretch[] = []
  owner.onEnter()
  try {
    stack.push({ owner, deadline: borrowed ? outer.deadline : now + allowed, borrowed })
    if (borrowed) job()
    else if (!runWithTimeout(job, allowed + grace)) cutShort = stack.slice(depth)
  } finally {
    stack.length = depth
  }
  outer?.owner.onEnter()
  if (cutShort.length === 0) return
  unwindAsyncStack(asyncId)
  // Unwinding has left the caller's async context too, and those who hear of the abort need it.
  for (const { owner: aborted } of cutShort) context.runInAsyncScope(() => aborted.abort())
}

/**
 * Called before a half enters host code. Past the deadline it waits here to be terminated, because termination inside
 * the host, half-way through a write to a stream for one, would leave the host's state broken.
 */
export function haltIfOverdue(): void {
  const stretch = stack.at(-1)
  if (!stretch || stretch.borrowed || performance.now() < stretch.deadline) return
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1000)
}
