import { compounds, corrections, otherEndings } from './search-spellings.js'
import { synonymsOf } from './search-synonyms.js'
import type { Term, Terms } from './search-terms.js'
import { fold, humpsOf, isStopWord, piecesOf, relativeOf, stemOf, wordsOf } from './search-words.js'

/** Only so much of a query is read, which bounds the work. */
export const MOST_QUERY_WORDS = 16

export const isTooLong = (query: string): boolean => wordsOf(query).length > MOST_QUERY_WORDS

/** What a match counts for, where the word itself counts for 1. */
const WEIGHT = {
  joined: 0.9,
  relative: 0.7,
  guess: 0.7,
  /** One word of a phrase, or one character of a word. */
  part: 0.4,
  /** A near spelling is a poor guess where the word as it was typed is known. */
  needlessGuess: 0.3,
}

/** One way in which a tool may say what the query means: a term, or two that it must both have. */
interface Reading {
  readonly terms: readonly Term[]
  readonly weight: number
}

/** A word or a set phrase of the query, as its readings. */
export type Concept = readonly Reading[]

/** The query's folded words. `getIssue` is two, while a proper name that the tools know, such as "GitHub", is one. */
export function queryWords(query: string, terms: Terms): string[] {
  return wordsOf(query)
    .slice(0, MOST_QUERY_WORDS)
    .flatMap(word => (/^\p{Lu}/u.test(word) && terms.withForm(fold(word)) ? fold(word) : humpsOf(word)))
    .slice(0, 2 * MOST_QUERY_WORDS)
}

/** The distinct concepts that some tool has. */
export function conceptsOf(words: readonly string[], terms: Terms): Concept[] {
  // A stop word by itself may be the start of a name.
  const skipsStopWords = words.length > 1
  const concepts = new Map<string, Concept>()
  for (let at = 0; at < words.length; at++) {
    const word = words[at] ?? ''
    const pair = words.slice(at, at + 2).map(stemOf)
    if (pair.length === 2 && synonymsOf(pair).length > 0) {
      const parts = pair.flatMap(stem => reading([stem], WEIGHT.part, terms))
      concepts.set(pair.join(' '), [...sayings(pair, terms), ...parts])
      at++
    } else {
      const own = skipsStopWords && isStopWord(word) ? [] : readingsOf(word, terms)
      concepts.set(stemOf(word), [...own, ...joinings(words, at, terms)])
    }
  }
  return [...concepts.values()].filter(readings => readings.length > 0)
}

/** The reading of these stems, if the tools have them all. */
function reading(stems: readonly string[], weight: number, terms: Terms): Reading[] {
  const found = stems.map(stem => terms.withStem(stem))
  return found.every(term => term !== undefined) ? [{ terms: found, weight }] : []
}

/** A word or phrase, and its synonyms. The last word of a phrase is the thing itself: a direct message is a message. */
function sayings(phrase: readonly string[], terms: Terms): Reading[] {
  return [
    ...reading(phrase, 1, terms),
    ...synonymsOf(phrase).flatMap(({ stems, weight }) => [
      ...reading(stems, weight, terms),
      ...(stems.length > 1 ? reading(stems.slice(-1), WEIGHT.part * weight, terms) : []),
    ]),
  ]
}

function readingsOf(word: string, terms: Terms): Reading[] {
  const stem = stemOf(word)
  const known = [...sayings([stem], terms), ...reading([relativeOf(stem)], WEIGHT.relative, terms)]
  const pieces = piecesOf(word).flatMap(piece =>
    reading([piece], piece.length > 1 ? WEIGHT.guess : WEIGHT.part, terms),
  )
  const guesses = otherEndings(word, terms).map(term => [term])
  if (known.length === 0)
    guesses.push(...corrections(word, terms).map(term => [term]), ...compounds(word, terms))
  const weight = known.length === 0 ? WEIGHT.guess : WEIGHT.needlessGuess
  return [...known, ...pieces, ...guesses.map(guess => ({ terms: guess, weight }))]
}

/** The word run together with its neighbours: people write "stack trace" for "stacktrace". */
function joinings(words: readonly string[], at: number, terms: Terms): Reading[] {
  return [words.slice(Math.max(0, at - 1), at + 1), words.slice(at, at + 2), words.slice(at, at + 3)]
    .filter(run => run.length > 1)
    .flatMap(run => reading([stemOf(run.join(''))], WEIGHT.joined, terms))
}
