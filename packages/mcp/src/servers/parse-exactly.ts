import { checkJson, type Json } from '@oda/lossless-json'
import { lossesIn, printsBack } from '@oda/lossless-json/internal'

/** The array or object that `text` spells, unless parsing would lose a digit or a repeated key. */
export function parseExactly(text: string): Json | undefined {
  const value = parseCollection(text)
  return value && !checkJson(value) && lossesIn(text, isExact).next().done ? value : undefined
}

/** The array or object that `text` spells, as `JSON.parse` gives it. */
export function parseCollection(text: string): Json | undefined {
  if (!/^\s*[[{]/.test(text)) return undefined
  try {
    return JSON.parse(text) as Json
  } catch {
    return undefined
  }
}

/** Past 2^53 an integer may print back the same and still be another number. */
function isExact(literal: string): boolean {
  return /^-?\d+$/.test(literal)
    ? Number.isSafeInteger(Number(literal)) && literal !== '-0'
    : printsBack(literal)
}
