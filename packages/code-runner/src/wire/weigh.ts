import type { Json } from '@oda/lossless-json'
import { isExact } from './exact-numbers.js'

/** The time and memory that `JSON.parse` takes follow the number of things it builds, not the bytes. */
export const CONTAINER_WEIGHT = 4
const KEY_WEIGHT = 2
/** Arguments are parsed at once, since calls start in order. The returned value is parsed in pieces. */
export const MAX_ARGUMENTS_WEIGHT = 4_000_000
export const MAX_RETURNED_WEIGHT = 16_000_000
const MAX_NESTING = 1000
/** Past this many bytes into a string, searching for its end beats stepping to it. */
const SHORT_STRING = 32

const QUOTE = 0x22
const BACKSLASH = 0x5c

/** Told the offsets of a text's brackets and commas, apart from those in strings. */
export interface Landmarks {
  opened(at: number, isList: boolean): void
  comma(at: number): void
  closed(at: number, isList: boolean): void
}

export interface Weighed {
  weight: number
  depth: number
}

/**
 * What parsing a JSON text would cost, found without building anything. `Infinity` past `limit`, or if too deep.
 * For a text in parts, `soFar` carries the count from each to the next.
 */
export function weigh(text: Buffer, limit: number, landmarks?: Landmarks, soFar?: Weighed): number {
  let weight = soFar?.weight ?? 0
  let depth = soFar?.depth ?? 0
  for (let at = 0; at < text.length; at++) {
    switch (text[at]) {
      case QUOTE:
        at = endOfString(text, at + 1)
        continue
      case 0x5b: // [
      case 0x7b: // {
        weight += CONTAINER_WEIGHT
        depth++
        landmarks?.opened(at, text[at] === 0x5b)
        break
      case 0x5d: // ]
      case 0x7d: // }
        depth--
        landmarks?.closed(at, text[at] === 0x5d)
        continue
      case 0x3a: // :
        weight += KEY_WEIGHT
        break
      case 0x2c: // ,
        weight++
        landmarks?.comma(at)
        break
      default:
        continue
    }
    if (weight > limit || depth > MAX_NESTING) return Number.POSITIVE_INFINITY
  }
  if (soFar) Object.assign(soFar, { weight, depth })
  return weight
}

/**
 * The weight of a parsed value that lies inside `depth` lists or objects, which is quicker to find than its text's.
 * `Infinity` if it is too deep, or has a number that is not exact.
 */
export function weighParsed(value: Json | undefined, depth: number): number {
  if (typeof value !== 'object' || value === null)
    return typeof value !== 'number' || isExact(value) ? 0 : Infinity
  if (depth >= MAX_NESTING) return Infinity
  // Each member is counted with a comma, which the last one lacks.
  let members = 0
  if (Array.isArray(value)) for (const item of value) members += weighParsed(item, depth + 1) + 1
  else for (const key in value) members += KEY_WEIGHT + weighParsed(value[key], depth + 1) + 1
  return CONTAINER_WEIGHT + Math.max(members - 1, 0)
}

/** The offset of the quote that closes the string whose content begins at `start`. */
function endOfString(text: Buffer, start: number): number {
  let at = start
  while (at < text.length) {
    for (const stop = at + SHORT_STRING; at < stop; at++) {
      const byte = text[at]
      if (byte === QUOTE) return at
      if (byte === BACKSLASH) at++
    }
    const quote = text.indexOf(QUOTE, at)
    if (quote === -1) break
    let escapes = 0
    while (quote - escapes > at && text[quote - escapes - 1] === BACKSLASH) escapes++
    if (escapes % 2 === 0) return quote
    at = quote + 1
  }
  return text.length
}
