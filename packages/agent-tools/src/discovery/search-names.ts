import { ownName, type Searchable } from './search-fields.js'

/** No name is this long, in any spelling. */
const LONGEST_NAME = 1000

/** The same for `github.get-issue`, `GitHub.get_issue` and `github["get-issue"]`. Spaces stay, so a sentence is no name. */
function keyOf(name: string): string {
  return name
    .slice(0, LONGEST_NAME)
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N} ]+/gu, '.')
    .replace(/^\.|\.$/g, '')
}

/** Finds the tools that a query names. */
export class Names<Item extends Searchable> {
  readonly #byKey = new Map<string, Set<Item>>()

  add(item: Item): void {
    for (const key of keysOf(item)) this.#byKey.set(key, (this.#byKey.get(key) ?? new Set<Item>()).add(item))
  }

  remove(item: Item): void {
    for (const key of keysOf(item)) {
      const items = this.#byKey.get(key)
      items?.delete(item)
      if (items?.size === 0) this.#byKey.delete(key)
    }
  }

  /** Each with how exactly it is named, from 1 up. The name as typed beats its variants, and a full name a bare one. */
  namedBy(query: string): Map<Item, number> {
    const typed = query.trim()
    const path = typed.replace(/^tools\./, '')
    const key = keyOf(typed)
    const keys = [key, key.replace(/^tools\./, '')]
    const exactness = (item: Item): number => {
      const ways = [
        keys.includes(keyOf(item.name)),
        ownName(item) === path,
        item.name === path,
        item.name === typed,
      ]
      return 2 + ways.lastIndexOf(true)
    }
    const named = keys.flatMap(key => [...(this.#byKey.get(key) ?? [])])
    // A name without letters or digits has an empty key, as any query of signs alone has.
    return new Map(
      named.map(item => [item, exactness(item)] as const).filter(([, exact]) => key !== '' || exact > 2),
    )
  }
}

/** Of the full name and the bare one, and of their plain aliases, which have `_` for a space or a letter outside ASCII. */
function keysOf(item: Searchable): string[] {
  const names = [item.name, ownName(item)]
  return [...names, ...names.filter(name => /[^\w.-]/.test(name)).map(name => name.replace(/\W/g, '_'))].map(
    keyOf,
  )
}
