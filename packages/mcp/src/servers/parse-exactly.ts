import { checkJson, formatPath, type Json } from '@oda/lossless-json'
import { isMinusZero, lossesIn, printsBack, survivesParsing } from '../messages/losses.js'

const MOST_PLACES = 3
/** Of a longer path only this many steps are named. */
const MOST_STEPS = 12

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

/** The first few places of each change that reading an answer made. */
export interface Changes {
  /** Numbers that became strings. */
  readonly quoted: string[]
  /** Where -0 became 0. */
  readonly zeroed: string[]
  /** Keys that came twice. The last value was kept. */
  readonly repeated: string[]
}

/** The text of a response, rewritten so that parsing loses no digit: a number that would change is put in quotes. */
export function keepDigits(text: string): { text: string; changes: Changes } {
  const changes: Changes = { quoted: [], zeroed: [], repeated: [] }
  const fields = new Set<string>()
  const pieces: string[] = []
  let copied = 0
  for (const { kind, path, start, literal } of lossesIn(text, survivesParsing)) {
    const change = kind === 'key' ? 'repeated' : isMinusZero(literal) ? 'zeroed' : 'quoted'
    if (changes[change].length < MOST_PLACES) {
      const steps = path.slice(path.length > 1 ? 1 : 0, MOST_STEPS)
      // The same field in each row of a list is named once.
      const field = JSON.stringify([change, steps.filter(step => typeof step === 'string')])
      if (!fields.has(field)) changes[change].push(formatPath(steps))
      fields.add(field)
    }
    if (change === 'repeated') continue
    pieces.push(text.slice(copied, start), change === 'zeroed' ? '0' : `"${literal}"`)
    copied = start + literal.length
  }
  return { text: copied === 0 ? text : pieces.join('') + text.slice(copied), changes }
}
