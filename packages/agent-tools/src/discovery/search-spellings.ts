import type { Term, Terms } from './search-terms.js'
import { stemOf } from './search-words.js'

const SHORTEST_PREFIX = 3
const SHORTEST_TYPO = 4
const SHORTEST_COMPOUND_PART = 4
/** Two words are forms of one if they start alike for this share of the longer one: "Rechnung" and "Rechnungen". */
const SHARED_START = 2 / 3
/** So many near spellings of one word are tried, which bounds the work. */
const MOST_SPELLINGS = 50
/** So many of the tools' words are tried as compounds. Hundreds of real tools have a few thousand. */
const MOST_SCANNED = 30_000

/** Words that start with `form`, or differ from it only in the ending, as inflections do in most languages. */
export function otherEndings(form: string, terms: Terms): Term[] {
  if (form.length < SHORTEST_PREFIX) return []
  const start = form.slice(0, Math.max(SHORTEST_PREFIX, Math.ceil(form.length * SHARED_START)))
  const found = new Set<Term>()
  for (const [other, term] of terms.formsFrom(start)) {
    let shared = start.length
    while (shared < form.length && form[shared] === other[shared]) shared++
    if (shared === form.length || (shared > SHORTEST_PREFIX && shared >= other.length * SHARED_START))
      found.add(term)
    if (found.size === MOST_SPELLINGS) break
  }
  return [...found]
}

/** Words that `form` would be but for one wrong, missing or extra letter, or two swapped ones. */
export function corrections(form: string, terms: Terms): Term[] {
  if (form.length < SHORTEST_TYPO) return []
  const swapped = Array.from({ length: form.length - 1 }, (_, at) =>
    terms.withForm(`${form.slice(0, at)}${form[at + 1]}${form[at]}${form.slice(at + 2)}`),
  )
  // Too many short words are one letter from another.
  const near = form.length > SHORTEST_TYPO ? terms.oneEditFrom(form) : []
  return [...swapped.filter(term => term !== undefined), ...near].slice(0, MOST_SPELLINGS)
}

/** The pairs of words that `form` is made of, and the compounds that hold it: "Rechnung" is in "Kundenrechnung". */
export function compounds(form: string, terms: Terms): Term[][] {
  if (form.length <= SHORTEST_COMPOUND_PART) return []
  const found: Term[][] = []
  for (let at = SHORTEST_PREFIX; at <= form.length - SHORTEST_COMPOUND_PART; at++) {
    const [first, second] = [form.slice(0, at), form.slice(at)].map(part => terms.withStem(stemOf(part)))
    if (first && second) found.push([first, second])
  }
  let scanned = 0
  for (const [other, term] of terms.forms()) {
    if (found.length >= MOST_SPELLINGS || ++scanned > MOST_SCANNED) break
    if (other.includes(form, SHORTEST_PREFIX - 1)) found.push([term])
  }
  return found
}
