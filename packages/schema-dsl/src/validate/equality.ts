import { isList, isRecord } from '../schema/node.js'

export const isComposite = (value: unknown): boolean => typeof value === 'object' && value !== null

/** The same text for equal JSON values, whatever their key order or realm. */
function canonical(value: unknown): string {
  if (isList(value)) return `[${value.map(canonical).join()}]`
  if (!isRecord(value)) return typeof value === 'string' ? JSON.stringify(value) : String(value)
  const keys = Object.keys(value).sort()
  return `{${keys.map(key => `${JSON.stringify(key)}:${canonical(value[key])}`).join()}}`
}

export function memberOf(allowed: readonly unknown[]): (value: unknown) => boolean {
  const simple = new Set(allowed)
  const composite = new Set(allowed.filter(isComposite).map(canonical))
  return value =>
    simple.has(value) || (composite.size > 0 && isComposite(value) && composite.has(canonical(value)))
}

/** V8 hashes a longer string by its length alone, which would make a Map of them quadratic. */
const LONGEST_HASHED = 16_000

/** The positions of two equal items, found without comparing every pair. */
export function findDuplicate(items: readonly unknown[]): [first: number, second: number] | undefined {
  if (items.length < 2) return undefined
  const seen = new Map<unknown, number>()
  const pieces = new Map<string, number>()
  const shorten = (text: string): string => {
    let short = '#'
    for (let at = 0; at < text.length; at += LONGEST_HASHED) {
      const piece = text.slice(at, at + LONGEST_HASHED)
      if (!pieces.has(piece)) pieces.set(piece, pieces.size)
      short += `${pieces.get(piece)},`
    }
    return short
  }
  for (const [index, item] of items.entries()) {
    const text = typeof item === 'string' || isComposite(item) ? canonical(item) : undefined
    const key = text && text.length > LONGEST_HASHED ? shorten(text) : (text ?? item)
    const first = seen.get(key)
    if (first !== undefined) return [first, index]
    seen.set(key, index)
  }
  return undefined
}

/** Allows for binary rounding: 19.99 is a multiple of 0.01. */
export function isMultiple(value: number, step: number): boolean {
  if (Number.isInteger(step)) return value % step === 0
  const quotient = value / step
  return Math.abs(quotient - Math.round(quotient)) <= Math.abs(quotient) * 4 * Number.EPSILON
}
