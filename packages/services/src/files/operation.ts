import type { Guard, Target } from './guard.js'
import type { FileLimits } from './limits.js'

/** One operation on one path that has passed the guard. */
export interface Operation {
  readonly guard: Guard
  readonly target: Target
  readonly limits: FileLimits
  readonly signal: AbortSignal | undefined
}
