import { plainAlias, spellingsOf } from '@oda/protocol/internal'
import type { RegisteredTool } from './registered-tool.js'

/** Tools by exact name and by alias. A chat's names lie over the shared ones, so that it need not copy thousands. */
export class ToolNames {
  readonly #tools: readonly RegisteredTool[]
  readonly #byName = new Map<string, RegisteredTool>()
  /** The first parts of the paths, exact and plain. */
  readonly #tops: ReadonlySet<string | undefined>
  #under: ToolNames | undefined

  constructor(private readonly given: readonly RegisteredTool[]) {
    const tools = withPlainPaths(given)
    this.#tools = tools
    this.#tops = new Set(tools.flatMap(({ path, plainPath }) => [path[0], plainPath[0]]))
    // Exact names go in first, so that no alias takes one.
    for (const tool of tools) this.#byName.set(tool.name, tool)
    for (const tool of tools) {
      for (const alias of spellingsOf(tool)) if (!this.#byName.has(alias)) this.#byName.set(alias, tool)
    }
  }

  /** These tools and `more`. Where a name or alias is in both, the aliases of all are given out anew. */
  with(more: readonly RegisteredTool[]): ToolNames {
    const over = new ToolNames(more)
    const clashes = (name: string | undefined = ''): boolean => this.#tops.has(name) || this.#byName.has(name)
    if ([...over.#tops, ...over.#byName.keys()].some(clashes)) return new ToolNames([...this.given, ...more])
    over.#under = this
    return over
  }

  /** Whether a tool or a namespace has exactly this name. */
  hasTop(name: string): boolean {
    return this.#tops.has(name) && this.#tools.some(({ path }) => path[0] === name)
  }

  all(): readonly RegisteredTool[] {
    return this.#under ? this.#under.all().concat(this.#tools) : this.#tools
  }

  get(name: string): RegisteredTool | undefined {
    return this.#byName.get(name) ?? this.#under?.get(name)
  }
}

function withPlainPaths(tools: readonly RegisteredTool[]): RegisteredTool[] {
  const plainTops = aliases(tools.map(({ path }) => path[0] ?? ''))
  const members = new Map<string, string[]>()
  for (const [top = '', member] of tools.map(tool => tool.path)) {
    if (member !== undefined && !members.get(top)?.push(member)) members.set(top, [member])
  }
  const plainMembers = new Map([...members].map(([namespace, names]) => [namespace, aliases(names)]))
  return tools.map(tool => {
    const plainAt = [plainTops, plainMembers.get(tool.path[0] ?? '')]
    return tool.withPlainPath(tool.path.map((name, depth) => plainAt[depth]?.get(name) ?? name))
  })
}

/** A plain alias for each of `names` that is not plain. None is one of `names`, or the alias of another. */
function aliases(names: readonly string[]): Map<string, string> {
  const taken = new Set(names)
  const found = new Map<string, string>()
  for (const name of new Set(names)) {
    const plain = plainAlias(name)
    if (plain === name) continue
    let alias = plain
    for (let n = 2; taken.has(alias); n++) alias = `${plain}_${n}`
    taken.add(alias)
    found.set(name, alias)
  }
  return found
}
