import { inspect, types } from 'node:util'
import { tryEncodeJson } from '@oda/lossless-json'
import { shorten } from '../wire/shorten.js'
import type { ChildFrame } from '../wire/frames.js'
import { ToolCallError } from './calls.js'

const HEADLINE_LENGTH = 8000
const STACK_LENGTH = 24_000
/** How many levels of `cause` and `errors` are named. */
const CAUSE_DEPTH = 3
/** How many causes of one error are named. The rest are counted. */
const MOST_CAUSES = 4
const DETAILS_LENGTH = 2000
const ON_ONE_LINE = { depth: 4, breakLength: Number.POSITIVE_INFINITY }

const SHOWN_ANYWAY = new Set(['name', 'message', 'stack', 'cause'])
const NODES_FIELDS = new Set(['syscall', 'pid', 'cmd'])
const NODES_CODE = /^(?:ERR_|MODULE_NOT_FOUND|ABORT_ERR)/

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
    return inspect(thrown, ON_ONE_LINE)
  }
  const { name, message, cause } = thrown
  const errors: unknown[] = thrown instanceof AggregateError ? thrown.errors : []
  const causes = [...errors, cause].filter(each => each !== undefined && each !== thrown)
  const named = causes.slice(0, depth > 0 ? MOST_CAUSES : 0)
  const unnamed = causes.length - named.length
  return [
    message ? `${name}: ${message}` : `${name}`,
    ...named.map(each => ` (caused by ${headlineOf(each, depth - 1)})`),
    unnamed > 0 ? ` (and ${unnamed} more ${unnamed === 1 ? 'cause' : 'causes'})` : '',
    detailsOf(thrown),
  ].join('')
}

/** What an error carries besides its message: a failed call's `data`, or the fields that a program gave it. */
function detailsOf(error: Error): string {
  const details = error instanceof ToolCallError ? error.data : ownFieldsOf(error)
  if (details === undefined) return ''
  const encoded = tryEncodeJson(details)
  const text = encoded.fault ? inspect(details, ON_ONE_LINE) : encoded.text
  return String(error.message).includes(text) ? '' : `\nDetails: ${shorten(text, DETAILS_LENGTH)}`
}

function ownFieldsOf(error: Error): object | undefined {
  const fields = Object.entries(error).filter(([key, value]) => value !== undefined && !SHOWN_ANYWAY.has(key))
  // The fields of Node's own errors repeat their messages.
  const isNodes = fields.some(
    ([key, value]) =>
      NODES_FIELDS.has(key) || (key === 'code' && typeof value === 'string' && NODES_CODE.test(value)),
  )
  return fields.length === 0 || isNodes ? undefined : Object.fromEntries(fields)
}
