import type { Json } from '@oda/lossless-json'

/** The only things that `JSON.parse` can make and JSON cannot carry back are `-0` and, from `1e999`, the infinities. */
export function isExact(parsed: number): boolean {
  return Number.isFinite(parsed) && !Object.is(parsed, -0)
}

export function hasExactNumbers(parsed: Json | undefined): boolean {
  if (typeof parsed === 'number') return isExact(parsed)
  if (typeof parsed !== 'object' || parsed === null) return true
  if (Array.isArray(parsed)) return parsed.every(hasExactNumbers)
  for (const key in parsed) if (!hasExactNumbers(parsed[key])) return false
  return true
}
