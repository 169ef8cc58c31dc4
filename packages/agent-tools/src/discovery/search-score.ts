import { intentFit } from './search-intent.js'
import { type Concept, conceptsOf, queryWords } from './search-query.js'
import { type Entry, FULL_STRENGTH, type Term, type Terms, type Word } from './search-terms.js'

/** The bonus for a name of which the query has every word. */
const WHOLE_NAME = 0.8
/** The same for the description's first sentence. Its share is squared, since any query has some words of many. */
const WHOLE_SUMMARY = 1.6
/** What a name's word counts for in another form than the query's, so that "users" prefers `get_users` to `get_user`. */
const OTHER_FORM = 0.75
/** What the scores of a server's tools are multiplied by when the query names it. */
const NAMED_HOLDER = 1.3
/** A reading of this weight is the word itself, or a short form of it. */
const SURE = 0.9

type Rarity = (term: Term) => number

/** The score of each entry for the query, by its position. It is 0 where nothing matches. */
export function scores(query: string, terms: Terms, entries: readonly Entry[]): Float64Array {
  const words = queryWords(query, terms)
  const concepts = conceptsOf(words, terms)
  const rarity: Rarity = term => Math.log(1 + entries.length / (1 + term.total / FULL_STRENGTH))
  const [sums, covered] = [new Float64Array(entries.length), new Float64Array(entries.length)]
  for (const concept of concepts) addMatches(concept, rarity, sums, covered)
  const asked = weightsOf(concepts)
  const typed = new Set(words)
  const fit = intentFit(words)
  const isNamed = (term: Term): boolean => (asked.get(term) ?? 0) >= SURE

  function coverage(text: readonly Word[]): number {
    let found = 0
    let whole = 0
    for (const { form, term } of text) {
      const worth = rarity(term)
      const weight = asked.get(term)
      whole += worth
      if (weight) found += worth * weight * (typed.has(form) ? 1 : OTHER_FORM)
    }
    return found && found / whole
  }

  return sums.map((sum, at) => {
    const entry = entries[at]
    if (sum === 0 || !entry) return 0
    const queryCoverage = (covered[at] ?? 0) / concepts.length
    const holder = entry.holder.some(isNamed) ? NAMED_HOLDER : 1
    const whole = WHOLE_NAME * coverage(entry.name) + WHOLE_SUMMARY * coverage(entry.summary) ** 2
    return sum * queryCoverage * (1 + whole) * holder * fit(entry.intents)
  })
}

/** Adds to `sums` the worth of each entry's best reading, and to `covered` how surely it has the concept at all. */
function addMatches(concept: Concept, rarity: Rarity, sums: Float64Array, covered: Float64Array): void {
  const [worth, certainty] = [new Float64Array(sums.length), new Float64Array(sums.length)]
  // A rare synonym of a common word says no more than the word does.
  const ceiling = Math.max(...(concept.find(({ weight }) => weight === 1)?.terms.map(rarity) ?? [Infinity]))
  for (const { terms, weight } of concept) {
    const full = weight * Math.min(ceiling, Math.max(...terms.map(rarity)))
    const [first, second] = terms
    first?.strengths.forEach((own, entry) => {
      const at = entry.position
      if (at === undefined) return
      const strength = (second ? Math.min(own, second.strengths.get(entry) ?? 0) : own) / FULL_STRENGTH
      worth[at] = Math.max(worth[at] ?? 0, full * strength)
      certainty[at] = Math.max(certainty[at] ?? 0, weight * Math.sqrt(strength))
    })
  }
  for (let at = 0; at < sums.length; at++) {
    sums[at] = (sums[at] ?? 0) + (worth[at] ?? 0)
    covered[at] = (covered[at] ?? 0) + (certainty[at] ?? 0)
  }
}

/** The most that each term counts for in any reading of the query. */
function weightsOf(concepts: readonly Concept[]): Map<Term, number> {
  const weights = new Map<Term, number>()
  for (const { terms, weight } of concepts.flat()) {
    for (const term of terms) weights.set(term, Math.max(weights.get(term) ?? 0, weight))
  }
  return weights
}
