import type { Line } from './line.js'
import type { Services } from './services.js'
import type { Tools } from './tools.js'

/** The functions that the host can have run, by key. */
export type Callbacks = Map<number, (...args: unknown[]) => unknown>

/** What all scopes of the child share. */
export interface Workings {
  readonly line: Line
  readonly callbacks: Callbacks
  readonly tools: Tools
  readonly services: Services
}
