import { types } from 'node:util'
import { type JsonFault, tryEncodeJson } from '@oda/lossless-json'
import { shorten } from '../wire/shorten.js'
import type { ChildFrame } from '../wire/frames.js'
import { exceeds } from '../wire/framing.js'

const FAULT_LENGTH = 2000

// Taken before the program runs, since it may replace either.
const ownJson = JSON
const { stringify } = JSON

export interface EncodedArguments {
  readonly body?: string
  /** The top-level arguments that were `undefined`. Only the host knows whether they may be left out. */
  readonly omitted?: string[]
  readonly fault?: JsonFault
}

export function encodeArguments(args: unknown): EncodedArguments {
  const encoded = encode(args)
  return encoded.fault ? (withoutUndefined(args) ?? encoded) : encoded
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
  const rest = encode(Object.create(Object.getPrototypeOf(args) as object | null, properties))
  return rest.fault ? rest : { ...rest, omitted }
}

export interface LastFrame {
  readonly frame: ChildFrame
  readonly body?: string
}

export function encodeReturned(value: unknown, valueBytes: number): LastFrame {
  const oversized: LastFrame = { frame: { type: 'oversized-value' } }
  if (value === undefined) return { frame: { type: 'returned' } }
  if (typeof value === 'string' && value.length > valueBytes) return oversized
  const { body = '', fault } = encode(value)
  if (!fault) return exceeds(body, valueBytes) ? oversized : { frame: { type: 'returned' }, body }
  return hasMoreText(value, valueBytes) ? oversized : { frame: { type: 'invalid-value', fault } }
}

/** A value too large even to encode is over the cap, rather than invalid. Runs none of the program's code. */
function hasMoreText(value: unknown, length: number): boolean {
  let total = 0
  const reached = new Set([value])
  for (const each of reached) {
    if (typeof each !== 'object' || each === null || types.isProxy(each) || ArrayBuffer.isView(each)) continue
    for (const key of Object.keys(each)) {
      const member: unknown = Object.getOwnPropertyDescriptor(each, key)?.value
      if (typeof member === 'string') total += member.length
      else if (typeof member === 'object') reached.add(member)
      if (total > length) return true
    }
  }
  return false
}

function encode(value: unknown): { body?: string; fault?: JsonFault } {
  const encoded = withOwnJson(value)
  if (!encoded.fault) return { body: encoded.text }
  const { path, reason } = encoded.fault
  return { fault: { path: shorten(path, FAULT_LENGTH), reason: shorten(reason, FAULT_LENGTH) } }
}

/** The encoder looks up `JSON.stringify` when it runs, and a program's replacement must not change a value. */
function withOwnJson(value: unknown): ReturnType<typeof tryEncodeJson> {
  const theirs = { json: globalThis.JSON, stringify: ownJson.stringify }
  if (theirs.json === ownJson && theirs.stringify === stringify) return tryEncodeJson(value)
  globalThis.JSON = ownJson
  ownJson.stringify = stringify
  try {
    return tryEncodeJson(value)
  } finally {
    globalThis.JSON = theirs.json
    ownJson.stringify = theirs.stringify
  }
}
