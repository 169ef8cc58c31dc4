import type { BindingPath } from '@oda/protocol'
import type { RegisteredTool } from './registered-tool.js'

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
    for (const tool of tools) this.#addAliases(tool)
  }

  find(name: string): RegisteredTool | undefined {
    return this.#byName.get(name)
  }

  #addAliases(tool: RegisteredTool): void {
    const plain = tool.path.map(plainAlias)
    const wanted = plain.join('.')
    if (wanted === tool.name) return
    let alias = wanted
    for (let n = 2; this.#byName.has(alias); n++) alias = `${wanted}_${n}`
    this.#byName.set(alias, tool)
    if (tool.path.length === 1) return
    for (const mixed of [`${tool.path[0]}.${plain[1]}`, `${plain[0]}.${tool.path[1]}`]) {
      if (alias === wanted && !this.#byName.has(mixed)) this.#byName.set(mixed, tool)
    }
  }
}

function plainAlias(name: string): string {
  return name.replace(/\W/g, '_').replace(/^(?=\d|$)/, '_')
}
