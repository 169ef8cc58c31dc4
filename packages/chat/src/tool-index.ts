import type { BindingPath } from '@oda/protocol'
import { spellingsOf, plainAlias } from '@oda/protocol/internal'
import type { RegisteredTool } from './registered-tool.js'

const RAW = '.raw'

/** The tools of a table at one moment, by exact name and by alias. */
export class ToolIndex {
  /** The tools that may be called at all. */
  readonly usable: readonly RegisteredTool[]
  readonly denied: readonly RegisteredTool[]
  readonly paths: readonly BindingPath[]
  readonly #byName = new Map<string, RegisteredTool>()

  constructor(given: readonly RegisteredTool[]) {
    const tools = withPlainPaths(given)
    this.usable = tools.filter(tool => tool.policy !== 'deny')
    this.denied = tools.filter(tool => tool.policy === 'deny')
    this.paths = this.usable.map(tool => tool.path)
    // Exact names go in first, so that no alias takes one.
    for (const tool of tools) this.#byName.set(tool.name, tool)
    for (const tool of tools) {
      for (const alias of spellingsOf(tool)) if (!this.#byName.has(alias)) this.#byName.set(alias, tool)
    }
  }

  find(name: string): RegisteredTool | undefined {
    const found = this.#byName.get(name)
    return found || !String(name).endsWith(RAW) ? found : this.#byName.get(name.slice(0, -RAW.length))?.raw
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
