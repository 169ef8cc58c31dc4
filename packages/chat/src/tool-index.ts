import type { BindingPath } from '@oda/protocol'
import { plainAlias } from './plain-alias.js'
import type { RegisteredTool } from './registered-tool.js'

const RAW = '.raw'

/** The tools of a table at one moment, by exact name and by alias. */
export class ToolIndex {
  /** The tools that may be called at all. */
  readonly usable: readonly RegisteredTool[]
  readonly paths: readonly BindingPath[]
  readonly #byName = new Map<string, RegisteredTool>()

  constructor(tools: readonly RegisteredTool[]) {
    this.usable = tools.filter(tool => tool.policy !== 'deny')
    this.paths = this.usable.map(tool => tool.path)
    // Exact names go in first, so that no alias takes one.
    for (const tool of tools) this.#byName.set(tool.name, tool)
    const plainTops = aliases(tools.map(({ path }) => path[0] ?? ''))
    const namespaces = new Map<string, RegisteredTool[]>()
    for (const tool of tools) {
      const [top = '', member] = tool.path
      if (member === undefined) this.#alias(tool, plainTops.get(top) ?? top)
      else if (!namespaces.get(top)?.push(tool)) namespaces.set(top, [tool])
    }
    for (const [namespace, members] of namespaces)
      this.#aliasMembers(namespace, plainTops.get(namespace), members)
  }

  find(name: string): RegisteredTool | undefined {
    const found = this.#byName.get(name)
    return found || !String(name).endsWith(RAW) ? found : this.#byName.get(name.slice(0, -RAW.length))?.raw
  }

  /** A namespace and a member may each be written either way. */
  #aliasMembers(
    namespace: string,
    plainNamespace: string | undefined,
    members: readonly RegisteredTool[],
  ): void {
    const plainNames = aliases(members.map(({ path }) => path[1] ?? ''))
    for (const tool of members) {
      const name = tool.path[1] ?? ''
      for (const first of [namespace, plainNamespace ?? namespace]) {
        for (const second of [name, plainNames.get(name) ?? name]) this.#alias(tool, `${first}.${second}`)
      }
    }
  }

  #alias(tool: RegisteredTool, alias: string): void {
    if (!this.#byName.has(alias)) this.#byName.set(alias, tool)
  }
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
