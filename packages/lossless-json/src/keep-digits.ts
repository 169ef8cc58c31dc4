import { formatPath } from './format-path.js'
import { isMinusZero, lossesIn, survivesParsing } from './losses.js'

const MOST_PLACES = 3
/** Of a longer path only this many steps are named. */
const MOST_STEPS = 12

/** The first few places of each change that reading a text made. */
export interface Changes {
  /** Numbers that became strings. */
  readonly quoted: string[]
  /** Where -0 became 0. */
  readonly zeroed: string[]
  /** Keys that came twice. The last value was kept. */
  readonly repeated: string[]
}

/**
 * Valid JSON text, rewritten so that parsing loses no digit: a number that would change is put in quotes.
 * With `isWrapped`, the places leave out their first step, such as the `result` of a JSON-RPC message.
 */
export function keepDigits(text: string, { isWrapped = false } = {}): { text: string; changes: Changes } {
  const changes: Changes = { quoted: [], zeroed: [], repeated: [] }
  const fields = new Set<string>()
  const pieces: string[] = []
  let copied = 0
  for (const { kind, path, start, literal } of lossesIn(text, survivesParsing)) {
    const change = kind === 'key' ? 'repeated' : isMinusZero(literal) ? 'zeroed' : 'quoted'
    if (changes[change].length < MOST_PLACES) {
      const steps = path.slice(isWrapped && path.length > 1 ? 1 : 0, MOST_STEPS)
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
