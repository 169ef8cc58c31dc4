import { inspect, types } from 'node:util'
import { shorten } from '../wire/shorten.js'
import type { ChildFrame } from '../wire/frames.js'

const HEADLINE_LENGTH = 8000
const STACK_LENGTH = 24_000
/** How many levels of `cause` and `errors` are named. */
const CAUSE_DEPTH = 3

/** Reading a thrown value runs the program's getters and traps, any of which may throw in turn. */
export function describeThrown(thrown: unknown): ChildFrame {
  try {
    const stack = isError(thrown) && typeof thrown.stack === 'string' ? thrown.stack : ''
    return {
      type: 'threw',
      headline: shorten(headlineOf(thrown, CAUSE_DEPTH), HEADLINE_LENGTH),
      stack: shorten(stack, STACK_LENGTH),
    }
  } catch {
    return { type: 'unrenderable' }
  }
}

function isError(value: unknown): value is Error {
  return types.isNativeError(value) || value instanceof Error
}

function headlineOf(thrown: unknown, depth: number): string {
  if (typeof thrown === 'string' && thrown !== '') return thrown
  if (!isError(thrown)) {
    // An object that cannot even be turned into text is not rescued by looking inside it.
    if (typeof thrown === 'object' && thrown !== null && 'toString' in thrown) String(thrown as unknown)
    return inspect(thrown, { depth: 4, breakLength: Number.POSITIVE_INFINITY })
  }
  const { name, message, cause } = thrown
  const own = message ? `${name}: ${message}` : `${name}`
  const causes: unknown[] = thrown instanceof AggregateError ? thrown.errors.slice(0, 3) : [cause]
  const named = depth > 0 ? causes.filter(each => each !== undefined && each !== thrown) : []
  return own + named.map(each => ` (caused by ${headlineOf(each, depth - 1)})`).join('')
}
