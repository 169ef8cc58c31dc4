import { nearestName, Refusal } from '@oda/error-catalog'
import type { PolicyRules, Tool, ToolPolicy } from '@oda/protocol'
import { ExpectedTools } from './expected-tools.js'
import type { ChatSettings } from './chat-settings.js'
import { ruledPolicy } from './policy.js'
import { type NamespaceOptions, RegisteredTool } from './registered-tool.js'
import { ToolIndex } from './tool-index.js'
import { ToolNames } from './tool-names.js'

/** A tool, or a way to get one whose namespace has not arrived yet. */
export type Target = RegisteredTool | (() => Promise<RegisteredTool>)

/** What the embedder gave one chat alone. */
export interface OwnTools {
  readonly tools?: readonly Tool[] | undefined
  /** They only make a tool's policy stricter. */
  readonly policy?: PolicyRules | undefined
}

/** Tools by name. The embedder's are in one shared table, and each chat has a branch of it for its own. */
export class ToolTable {
  readonly #settings: ChatSettings
  #reserved: ReadonlySet<string>
  readonly #own = new Map<string, RegisteredTool>()
  readonly #yielding: RegisteredTool[] = []
  readonly #branches = new Map<ToolTable, { onChange: () => void; onPolicy: () => void }>()
  readonly #expected = new ExpectedTools()
  #rules: PolicyRules
  #branchRules: PolicyRules | undefined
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
  branch(
    reserved: Iterable<string>,
    onChange: () => void,
    onPolicy = (): void => {},
    own: OwnTools = {},
  ): ToolTable {
    // The embedder's tools may not take the names that the branch's built-in ones will.
    const branch = new ToolTable(this.#settings, this.#reserved)
    branch.#trunk = this
    branch.#branchRules = own.policy
    branch.add(own.tools ?? [])
    branch.#reserved = new Set(reserved)
    this.#branches.set(branch, { onChange, onPolicy })
    return branch
  }

  detach(): void {
    if (this.#trunk) this.#trunk.#branches.delete(this)
  }

  get rules(): PolicyRules {
    return (this.#trunk ?? this).#rules
  }

  /** The least strict policy that this branch's own rules leave to a tool. */
  leastPolicy({ path }: RegisteredTool): ToolPolicy {
    return (this.#branchRules && ruledPolicy(this.#branchRules, path)) ?? 'allow'
  }

  /** A warning for each of the branch's own rules that matches no tool, here or expected. */
  unmatchedRules(): string[] {
    if (!this.#branchRules) return []
    const tools = this.index.names.all()
    return Object.keys(this.#branchRules).flatMap(pattern => {
      const member = pattern.slice(pattern.indexOf('.') + 1)
      const paths = [
        ...tools.map(({ path }) => path),
        ...this.expected.namespaces.map(name => [name, member]),
      ]
      if (paths.findLast(path => ruledPolicy({ [pattern]: 'deny' }, path))) return []
      const nearest = nearestName(
        pattern,
        tools.map(({ name }) => name),
      )
      return this.#settings.catalog.message('CONFIG_POLICY_UNMATCHED', { pattern, nearest })
    })
  }

  readonly isDenied = (tool: RegisteredTool): boolean =>
    tool.policy === 'deny' || this.leastPolicy(tool) === 'deny'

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
    return (
      !name.includes('*') && this.index.names.all().filter(tool => ruledPolicy(rule, tool.path)).length === 1
    )
  }

  get index(): ToolIndex {
    this.#index ??= new ToolIndex(this.#names(), this.isDenied)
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

  #names(): ToolNames {
    const shared = this.#trunk?.index.names
    const own = [...this.#own.values()]
    const isTaken = (name: string): boolean =>
      shared?.hasTop(name) || own.some(({ path }) => path[0] === name)
    const tools = [...own, ...this.#yielding.filter(({ name }) => !isTaken(name))]
    return shared?.with(tools) ?? new ToolNames(tools)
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
