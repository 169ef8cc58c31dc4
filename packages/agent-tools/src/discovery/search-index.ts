import { setTimeout as pause } from 'node:timers/promises'
import type { ListedTool } from '@oda/protocol/internal'
import type { Searchable } from './search-fields.js'
import { Names } from './search-names.js'
import { scores } from './search-score.js'
import { type Entry, Terms } from './search-terms.js'

export type { Searchable } from './search-fields.js'
export { isTooLong, MOST_QUERY_WORDS } from './search-query.js'

/** From this many tools an agent has to search, and indexing them would slow its first search. */
const MANY_TOOLS = 200
/** Less than a model takes for its first turn, and more than a one-off run takes. */
const INDEX_AFTER_MS = 1000
/** A few milliseconds of indexing. */
const TOOLS_PER_STEP = 50
/** A model reads every match, so one must score this share of the best. The first few get the benefit of the doubt. */
const LEAST_SHARE = { firstFew: 0.1, later: 0.3 }
const FIRST_FEW = 5

/**
 * Ranks tools for a query, as docs/search.md describes. One index serves all chats: for each search it follows that
 * chat's list, by indexing only what it lacks. A shared tool that the list leaves out is hidden, and any other is removed.
 */
export class SearchIndex<Item extends Searchable = ListedTool> {
  readonly #terms = new Terms()
  readonly #names = new Names<Item>()
  readonly #byItem = new Map<Item, Entry>()
  #tools: readonly Item[] = []
  /** In the order of the tools. */
  #entries: readonly Entry[] = []
  #isPreparing = false

  constructor(private readonly shared: () => readonly Item[] = () => []) {}

  /** Indexes the shared tools soon if they are many, in short steps that keep no process alive. A search does not wait for it. */
  async prepare(): Promise<void> {
    if (this.#isPreparing || this.shared().length < MANY_TOOLS) return
    this.#isPreparing = true
    try {
      await pause(INDEX_AFTER_MS, undefined, { ref: false })
      for (let missing = this.#missing(); missing.length > 0; missing = this.#missing()) {
        this.#follow([...this.#tools, ...missing.slice(0, TOOLS_PER_STEP)])
        await pause(0, undefined, { ref: false })
      }
    } finally {
      this.#isPreparing = false
    }
  }

  /** Lets go of the tools that are not shared. Each would keep its whole chat in memory. */
  release(): void {
    if (this.#tools.length === 0) return
    const shared = new Set(this.shared())
    this.#follow(this.#tools.filter(item => shared.has(item)))
  }

  /** The matches, best first. Equal ones keep the order of `tools`. */
  search(tools: readonly Item[], query: string, limit = Infinity): Item[] {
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
    const shared = new Set(this.shared())
    this.#byItem.forEach((entry, item) => {
      if (current.has(item)) return
      if (shared.has(item)) return this.#terms.place(entry, undefined)
      this.#terms.remove(entry)
      this.#names.remove(item)
      this.#byItem.delete(item)
    })
    this.#entries = tools.map((item, position) => {
      const entry = this.#byItem.get(item) ?? this.#add(item)
      this.#terms.place(entry, position)
      return entry
    })
    this.#tools = tools
  }

  #missing(): Item[] {
    return this.shared().filter(item => !this.#byItem.has(item))
  }

  #add(item: Item): Entry {
    const entry = this.#terms.add(item)
    this.#names.add(item)
    this.#byItem.set(item, entry)
    return entry
  }
}
