import { checkJson, type Json } from '@oda/lossless-json'

/** The array or object that `text` spells, unless parsing would lose a digit or a repeated key. */
export function parseExactly(text: string): Json | undefined {
  if (!/^\s*[[{]/.test(text)) return undefined
  let value: Json
  try {
    value = JSON.parse(text) as Json
  } catch {
    return undefined
  }
  return !checkJson(value) && exactKeyCount(text) === keyCount(value) ? value : undefined
}

/** How many keys valid JSON text has, or undefined if one of its numbers would change. */
function exactKeyCount(text: string): number | undefined {
  let keys = 0
  let inString = false
  // Strings are walked mark by mark, since a pattern for a whole one overflows the stack on megabytes.
  const outside = /[":]|-?\d[\d.eE+-]*/g
  const inside = /"|\\./g
  for (let at = 0; ; ) {
    const pattern: RegExp = inString ? inside : outside
    pattern.lastIndex = at
    const token = pattern.exec(text)?.[0]
    if (token === undefined) return keys
    at = pattern.lastIndex
    if (token === '"') inString = !inString
    else if (token === ':') keys++
    else if (!inString && !isExact(token)) return undefined
  }
}

function keyCount(value: Json): number {
  if (typeof value !== 'object' || value === null) return 0
  const items: Json[] = Object.values(value)
  return items.reduce<number>((sum, item) => sum + keyCount(item), Array.isArray(value) ? 0 : items.length)
}

function isExact(literal: string): boolean {
  const number = Number(literal)
  if (!Number.isFinite(number) || Object.is(number, -0)) return false
  // Past 2^53 an integer may print back the same and still be another number.
  if (/^-?\d+$/.test(literal)) return Number.isSafeInteger(number)
  return significantDigits(literal) === significantDigits(String(number))
}

/** The nearest double has the literal's magnitude, so equal digits mean an equal number. */
function significantDigits(literal: string): string {
  const digits = literal.replace(/e.*/i, '').replaceAll(/\D/g, '')
  let end = digits.length
  while (digits[end - 1] === '0') end--
  return digits.slice(0, end).replace(/^0+/, '')
}
