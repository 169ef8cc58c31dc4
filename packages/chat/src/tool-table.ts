import { nearestName, Refusal } from '@oda/error-catalog'
import type { PolicyRules, Tool } from '@oda/protocol'
import { ExpectedTools } from './expected-tools.js'
import type { ChatSettings } from './chat-settings.js'
import { ruledPolicy } from './policy.js'
import { type NamespaceOptions, RegisteredTool } from './registered-tool.js'
import { ToolIndex } from './tool-index.js'

/** A tool, or a way to get one whose namespace has not arrived yet. */
export type Target = RegisteredTool | (() => Promise<RegisteredTool>)

/** Tools by name. The embedder's are in one shared table, and each chat has a branch of it for its own. */
export class ToolTable {
  readonly #settings: ChatSettings
  readonly #reserved: ReadonlySet<string>
  readonly #own = new Map<string, RegisteredTool>()
  readonly #yielding: RegisteredTool[] = []
  readonly #branches = new Map<ToolTable, { onChange: () => void; onPolicy: () => void }>()
  readonly #expected = new ExpectedTools()
  #rules: PolicyRules
  #trunk: ToolTable | undefined
  #index: ToolIndex | undefined

  /** `reserved` are the names of tools that every branch will have. */
  constructor(settings: ChatSettings, reserved: Iterable<string> = []) {
    this.#settings = settings
    this.#rules = settings.policy ?? {}
    this.#reserved = new Set(reserved)
  }

  /** Adds all of `tools` or none, and returns a function that removes them. */
  add(tools: readonly Tool[], namespace?: string, options?: NamespaceOptions): () => void {
    const added = new Map<string, RegisteredTool>()
    for (const tool of tools) {
      const registered = new RegisteredTool(tool, namespace, this.#settings, this.rules, options)
      const { name } = registered
      if (added.has(name) || this.#isTaken(name)) {
        throw new Refusal(this.#settings.catalog, 'TOOL_NAME_TAKEN', { name })
      }
      added.set(name, registered)
    }
    for (const [name, tool] of added) this.#own.set(name, tool)
    this.#changed()
    return () => {
      if (added.size === 0) return
      for (const name of added.keys()) this.#own.delete(name)
      added.clear()
      this.#changed()
    }
  }

  /** Adds tools that are there only while no other tool or namespace has their name. */
  addYielding(tools: readonly Tool[]): void {
    this.#yielding.push(...tools.map(tool => new RegisteredTool(tool, undefined, this.#settings, this.rules)))
    this.#changed()
  }

  /** A table that has this one's tools and its own, until it is detached. */
  branch(reserved: Iterable<string>, onChange: () => void, onPolicy = (): void => {}): ToolTable {
    const branch = new ToolTable(this.#settings, reserved)
    branch.#trunk = this
    this.#branches.set(branch, { onChange, onPolicy })
    return branch
  }

  detach(): void {
    if (this.#trunk) this.#trunk.#branches.delete(this)
  }

  get rules(): PolicyRules {
    return (this.#trunk ?? this).#rules
  }

  /** Replaces the policy rules of a shared table and of its branches. */
  setRules(rules: PolicyRules): void {
    this.#rules = rules
    const tools = [this, ...this.#branches.keys()].flatMap(table => [
      ...table.#own.values(),
      ...table.#yielding,
    ])
    const denied = tools.map(tool => tool.policy === 'deny')
    for (const tool of tools) tool.follow(rules)
    if (tools.some((tool, index) => denied[index] !== (tool.policy === 'deny'))) this.#changed()
    for (const { onPolicy } of this.#branches.values()) onPolicy()
  }

  /** Whether a rule with this name would allow that tool and no other. A name may have `*` in it, or be another's alias. */
  isNamedAloneBy(name: string): boolean {
    const rule: PolicyRules = { [name]: 'allow' }
    return !name.includes('*') && this.#all().filter(tool => ruledPolicy(rule, tool.path)).length === 1
  }

  get index(): ToolIndex {
    this.#index ??= new ToolIndex(this.#all())
    return this.#index
  }

  get expected(): ExpectedTools {
    return (this.#trunk ?? this).#expected
  }

  find(name: string): Target | undefined {
    const found = this.index.find(name)
    const ready = found ? undefined : this.expected.sourceOf(String(name))
    if (!ready) return found
    return async () => {
      await ready()
      const arrived = this.index.find(name)
      if (!arrived) throw this.unknown(name)
      return arrived
    }
  }

  unknown(name: string, others: readonly string[] = []): Refusal {
    const nearest = nearestName(String(name), [...others, ...this.index.usable.map(tool => tool.name)])
    return new Refusal(this.#settings.catalog, 'TOOL_UNKNOWN', { name, nearest })
  }

  #all(): RegisteredTool[] {
    const tools = [...(this.#trunk ? this.#trunk.#own.values() : []), ...this.#own.values()]
    return [...tools, ...this.#yielding.filter(({ name }) => !tools.some(({ path }) => path[0] === name))]
  }

  #isTaken(name: string): boolean {
    const related = [this, this.#trunk, ...this.#branches.keys()]
    return this.#reserved.has(name) || related.some(table => table !== undefined && table.#own.has(name))
  }

  #changed(): void {
    this.#index = undefined
    for (const branch of this.#branches.keys()) branch.#changed()
    if (this.#trunk) this.#trunk.#branches.get(this)?.onChange()
  }
}
