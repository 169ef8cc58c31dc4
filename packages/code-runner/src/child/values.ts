import { types } from 'node:util'
import { isRefusal, messageOf } from '@oda/error-catalog'
import { encodeJson, type JsonFault } from '@oda/lossless-json'
import { clip } from '../clip.js'
import type { ChildFrame } from '../wire/frames.js'
import { exceeds } from '../wire/framing.js'

const FAULT_LENGTH = 2000

export interface EncodedArguments {
  readonly body?: string
  /** The top-level arguments that were `undefined`. Only the host knows whether they may be left out. */
  readonly omitted?: string[]
  readonly fault?: JsonFault
}

export function encodeArguments(args: unknown): EncodedArguments {
  try {
    return { body: encodeJson(args) }
  } catch (error) {
    return withoutUndefined(args) ?? { fault: faultOf(error) }
  }
}

function withoutUndefined(args: unknown): EncodedArguments | undefined {
  if (typeof args !== 'object' || args === null || Array.isArray(args) || types.isProxy(args))
    return undefined
  const properties = Object.getOwnPropertyDescriptors(args)
  const omitted = Object.keys(args).filter(key => {
    const property = properties[key]
    return property !== undefined && 'value' in property && property.value === undefined
  })
  if (omitted.length === 0) return undefined
  for (const key of omitted) delete properties[key]
  try {
    const prototype = Object.getPrototypeOf(args) as object | null
    return { body: encodeJson(Object.create(prototype, properties)), omitted }
  } catch (error) {
    return { fault: faultOf(error) }
  }
}

export interface LastFrame {
  readonly frame: ChildFrame
  readonly body?: string
}

export function encodeReturned(value: unknown, valueBytes: number): LastFrame {
  const oversized: LastFrame = { frame: { type: 'oversized-value' } }
  if (value === undefined) return { frame: { type: 'returned' } }
  if (typeof value === 'string' && value.length > valueBytes) return oversized
  try {
    const body = encodeJson(value)
    return exceeds(body, valueBytes) ? oversized : { frame: { type: 'returned' }, body }
  } catch (error) {
    return { frame: { type: 'invalid-value', fault: faultOf(error) } }
  }
}

function faultOf(error: unknown): JsonFault {
  const { path, reason } = isRefusal(error, 'JSON_NOT_LOSSLESS')
    ? error.params
    : { path: '', reason: messageOf(error) }
  return { path: clip(path, FAULT_LENGTH), reason: clip(reason, FAULT_LENGTH) }
}
