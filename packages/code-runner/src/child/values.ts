import { types } from 'node:util'
import { type JsonFault, tryEncodeJson } from '@oda/lossless-json'
import { type EncodedInParts, tryEncodeInParts } from '@oda/lossless-json/internal'
import { withoutUndefined } from '@oda/util/internal'
import { shorten } from '../wire/shorten.js'
import type { ChildFrame } from '../wire/frames.js'
import { exceeds, MAX_PART_BYTES } from '../wire/framing.js'

const FAULT_LENGTH = 2000
/** A head is small, so a longer list goes in the body. */
const MOST_OMITTED_IN_HEAD = 100
/** Small enough that the channel takes a few parts while the host is busy with the last. */
const PART_LENGTH = 32 * 1024

// Taken before the program runs, since it may replace any of them.
const ownJson = JSON
const { stringify } = JSON
const byteLength = Buffer.byteLength.bind(Buffer)

export interface EncodedArguments {
  readonly body?: string | undefined
  /** More fields for the head of the call's frame, as JSON text, each after a comma. */
  readonly fields?: string
}

/** Leaves out properties that are `undefined`, and says where they were: only the host knows which are optional. */
export function encodeArguments(args: unknown): EncodedArguments {
  const whole = encode(args)
  if (!whole.fault) return whole
  const { value, omitted } = withoutUndefined(args)
  const { body, fault } = omitted.length > 0 ? encode(value) : whole
  if (fault) return { fields: `,"fault":${stringify({ __proto__: null, ...fault })}` }
  const names = omitted.flat()
  if (names.length === omitted.length && names.length <= MOST_OMITTED_IN_HEAD) {
    return { body, fields: `,"omitted":${encode(names).body}` }
  }
  const paths = encode(omitted).body ?? ''
  return { body: `${body}${paths}`, fields: `,"omittedBytes":${Buffer.byteLength(paths)}` }
}

export interface LastFrame {
  readonly frame: ChildFrame
  readonly body?: string
}

/** With `sendPart`, the start of a long value goes ahead, so that the host reads it while the rest is encoded. */
export function encodeReturned(
  value: unknown,
  valueBytes: number,
  sendPart?: (part: string) => void,
): LastFrame {
  const oversized: LastFrame = { frame: { type: 'oversized-value' } }
  if (value === undefined) return { frame: { type: 'returned' } }
  if (typeof value === 'string' && value.length > valueBytes) return oversized
  let room = valueBytes
  const offer = (part: string): boolean => {
    const bytes = byteLength(part)
    if (!sendPart || bytes > MAX_PART_BYTES || bytes > room) return false
    room -= bytes
    sendPart(part)
    return true
  }
  const {
    body = '',
    fault,
    followsParts,
  } = encode(value, sendPart && (whole => tryEncodeInParts(whole, PART_LENGTH, offer)))
  if (fault) return hasMoreText(value, valueBytes) ? oversized : { frame: { type: 'invalid-value', fault } }
  if (exceeds(body, followsParts ? room : valueBytes)) return oversized
  return { frame: { type: 'returned', ...(followsParts && { followsParts }) }, body }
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

type Encoder = (value: unknown) => EncodedInParts

function encode(
  value: unknown,
  encoder: Encoder = tryEncodeJson,
): { body?: string; fault?: JsonFault; followsParts?: boolean | undefined } {
  const encoded = withOwnJson(value, encoder)
  if (!encoded.fault) return { body: encoded.text, followsParts: encoded.followsParts }
  const { path, reason } = encoded.fault
  return { fault: { path: shorten(path, FAULT_LENGTH), reason: shorten(reason, FAULT_LENGTH) } }
}

/** The encoder looks up `JSON.stringify` when it runs, and a program's replacement must not change a value. */
function withOwnJson(value: unknown, encoder: Encoder): EncodedInParts {
  const theirs = { json: globalThis.JSON, stringify: ownJson.stringify }
  if (theirs.json === ownJson && theirs.stringify === stringify) return encoder(value)
  globalThis.JSON = ownJson
  ownJson.stringify = stringify
  try {
    return encoder(value)
  } finally {
    globalThis.JSON = theirs.json
    ownJson.stringify = theirs.stringify
  }
}
