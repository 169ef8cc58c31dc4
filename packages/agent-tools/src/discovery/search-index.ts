import { setTimeout as pause } from 'node:timers/promises'
import type { ListedTool } from '@oda/protocol/internal'
import type { Searchable } from './search-fields.js'
import { Names } from './search-names.js'
import { scores } from './search-score.js'
import { type Entry, Terms } from './search-terms.js'

export type { Searchable } from './search-fields.js'
export { isTooLong, MOST_QUERY_WORDS } from './search-query.js'

/** A few milliseconds of indexing. */
const TOOLS_PER_STEP = 50
/** A model reads every match, so one must score this share of the best. The first few get the benefit of the doubt. */
const LEAST_SHARE = { firstFew: 0.1, later: 0.3 }
const FIRST_FEW = 5

/** Ranks tools for a query, as docs/search.md describes. It follows a changing list by indexing only what changed. */
export class SearchIndex<Item extends Searchable = ListedTool> {
  readonly #terms = new Terms()
  readonly #names = new Names<Item>()
  readonly #byItem = new Map<Item, Entry>()
  #tools: readonly Item[] = []
  /** In the order of the tools. */
  #entries: readonly Entry[] = []
  #searched = false

  /** Indexes in short steps that keep no process alive. A search takes over wherever this has got to. */
  async prepare(tools: readonly Item[]): Promise<void> {
    for (let done = 0; done < tools.length && !this.#searched; done += TOOLS_PER_STEP) {
      this.#follow(tools.slice(0, done + TOOLS_PER_STEP))
      await pause(0, undefined, { ref: false })
    }
  }

  /** The matches, best first. Equal ones keep the order of `tools`. */
  search(tools: readonly Item[], query: string, limit = Infinity): Item[] {
    this.#searched = true
    this.#follow(tools)
    const scored = scores(query, this.#terms, this.#entries)
    const best = scored.reduce((most, score) => Math.max(most, score), 0)
    const named = this.#names.namedBy(query)
    const matches: { item: Item; exact: number; score: number }[] = []
    tools.forEach((item, at) => {
      const exact = named.get(item) ?? 0
      const score = scored[at] ?? 0
      if (exact > 0 || score > best * LEAST_SHARE.firstFew) matches.push({ item, exact, score })
    })
    return matches
      .sort((a, b) => b.exact - a.exact || b.score - a.score)
      .filter(({ exact, score }, place) => exact > 0 || place < FIRST_FEW || score > best * LEAST_SHARE.later)
      .slice(0, limit)
      .map(({ item }) => item)
  }

  #follow(tools: readonly Item[]): void {
    if (tools === this.#tools) return
    const current = new Set(tools)
    this.#byItem.forEach((entry, item) => {
      if (current.has(item)) return
      this.#terms.remove(entry)
      this.#names.remove(item)
      this.#byItem.delete(item)
    })
    this.#entries = tools.map((item, position) => {
      const entry = this.#byItem.get(item) ?? this.#add(item)
      entry.position = position
      return entry
    })
    this.#tools = tools
  }

  #add(item: Item): Entry {
    const entry = this.#terms.add(item)
    this.#names.add(item)
    this.#byItem.set(item, entry)
    return entry
  }
}
