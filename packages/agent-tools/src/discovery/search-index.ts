import { setTimeout as pause } from 'node:timers/promises'
import type { JsonSchema } from '@oda/protocol'
import type { ListedTool } from '@oda/protocol/internal'
import MiniSearch from 'minisearch'

/** Only so much of a description is indexed, and only so much of a query is read, which bounds the work. */
const INDEXED_CHARACTERS = 2000
export const MOST_QUERY_WORDS = 16
const LONGEST_WORD = 40
/** A few milliseconds of indexing. */
const TOOLS_PER_STEP = 50

const filler: ReadonlySet<string> = new Set('a an and for in is it of on or that the to with'.split(' '))

/** Splits `getIssue`, `get_issue` and `get-issue` alike. */
function words(text: string): string[] {
  return text
    .slice(0, INDEXED_CHARACTERS)
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean)
}

export const isTooLong = (query: string): boolean => words(query).length > MOST_QUERY_WORDS

/** Folds case and plurals, so that "Issues" finds `get_issue`. */
function term(word: string): string | null {
  const folded = word.slice(0, LONGEST_WORD).toLowerCase()
  if (filler.has(folded)) return null
  return folded.length > 3 ? folded.replace(/ies$/, 'y').replace(/(?<!s)s$/, '') : folded
}

/** A tool, or anything else that is found like one. An object that changes must be replaced by a new one. */
export interface Searchable {
  readonly name: string
  /** What holds it, such as a namespace or a file, and then its own name. */
  readonly path: readonly string[]
  readonly description: string
  readonly inputSchema?: JsonSchema | undefined
  readonly title?: string | undefined
}

/** Ranks tools by name and description. It follows a changing list by indexing only what changed. */
export class SearchIndex<Item extends Searchable = ListedTool> {
  readonly #engine = new MiniSearch<Item>({
    idField: 'name',
    fields: ['name', 'description'],
    tokenize: words,
    processTerm: term,
    searchOptions: {
      boost: { name: 3 },
      prefix: word => word.length >= 3,
      fuzzy: word => (word.length >= 5 ? 1 : false),
    },
  })
  #tools: readonly Item[] = []
  #byName = new Map<string, Item>()
  #searched = false

  /** Indexes in short steps that keep no process alive. A search takes over wherever this has got to. */
  async prepare(tools: readonly Item[]): Promise<void> {
    for (let done = 0; done < tools.length && !this.#searched; done += TOOLS_PER_STEP) {
      this.#follow(tools.slice(0, done + TOOLS_PER_STEP))
      await pause(0, undefined, { ref: false })
    }
  }

  search(tools: readonly Item[], query: string, limit = Infinity): Item[] {
    this.#searched = true
    this.#follow(tools)
    const hits = this.#engine.search(words(query).slice(0, MOST_QUERY_WORDS).join(' '))
    const names = new Set([query.trim(), ...hits.slice(0, limit).map(hit => String(hit.id))])
    return [...names].flatMap(name => this.#byName.get(name) ?? []).slice(0, limit)
  }

  #follow(tools: readonly Item[]): void {
    if (tools === this.#tools) return
    const byName = new Map(tools.map(tool => [tool.name, tool]))
    this.#engine.removeAll(this.#tools.filter(tool => byName.get(tool.name) !== tool))
    this.#engine.addAll(tools.filter(tool => this.#byName.get(tool.name) !== tool))
    this.#tools = tools
    this.#byName = byName
  }
}
