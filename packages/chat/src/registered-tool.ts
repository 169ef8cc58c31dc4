import { Refusal } from '@oda/error-catalog'
import {
  type AdoptedSchema,
  type BindingPath,
  type Checked,
  type JsonSchema,
  type PolicyRules,
  type Tool,
  type ToolContext,
  type ToolPolicy,
  toolNameSchema,
  toolPolicySchema,
} from '@oda/protocol'
import { type ListedTool, plainAlias } from '@oda/protocol/internal'
import { clipEnd } from '@oda/util/internal'
import type { ChatSettings } from './chat-settings.js'
import { ruledPolicy } from './policy.js'

const ANY_ARGUMENTS: JsonSchema = { type: 'object', properties: {}, additionalProperties: true }

const DECLARED_INSTRUCTIONS = 4000

/** What tools that are added together under a namespace have in common. See `Oda.addTools`. */
export interface NamespaceOptions {
  readonly instructions?: string | undefined
  readonly grouped?: boolean | undefined
}

/** A checked tool, under the name it has in a table. */
export class RegisteredTool implements ListedTool {
  readonly name: string
  readonly path: BindingPath
  readonly input: AdoptedSchema | undefined
  readonly output: AdoptedSchema | undefined
  #plainPath: BindingPath
  /** What the runtime's policy rules say of it, if one matches. Its copies under other aliases share this. */
  #rule: { says?: ToolPolicy | undefined } = {}
  #copies: Map<string, RegisteredTool> | undefined

  /** Names under a namespace may be another party's, such as an MCP server's, so they are never refused. */
  constructor(
    readonly tool: Tool,
    private readonly namespace: string | undefined,
    private readonly settings: ChatSettings,
    rules: PolicyRules,
    private readonly options: NamespaceOptions = {},
    /** The tool whose `.raw` this is. */
    readonly rawOf?: RegisteredTool,
  ) {
    const { catalog, schemas } = settings
    const problem = findProblem(tool)
    if (problem) throw new Refusal(catalog, 'TOOL_MALFORMED', { name: String(tool?.name), problem })
    const issue = namespace === undefined && toolNameSchema.safeParse(tool.name).error?.issues[0]
    if (issue) throw new Refusal(catalog, 'TOOL_NAME_REFUSED', { name: tool.name, rule: issue.message })
    this.path = namespace === undefined ? [tool.name] : [namespace, tool.name]
    this.name = this.path.join('.')
    this.#plainPath = this.path.map(plainAlias)
    this.follow(rules)
    this.input = tool.inputSchema && schemas.adopt(tool.inputSchema, 'input')
    this.output = tool.outputSchema && schemas.adopt(tool.outputSchema, 'output')
  }

  get policy(): ToolPolicy {
    return this.ruled ?? this.tool.policy ?? 'allow'
  }

  get ruled(): ToolPolicy | undefined {
    return this.#rule.says
  }

  /** The policy of a call that `policyFor`, if the tool has one, wanted to ask about. */
  get policyOfAskedCall(): ToolPolicy {
    return this.ruled ?? (this.tool.policyFor ? 'ask' : this.policy)
  }

  follow(rules: PolicyRules): void {
    this.#rule.says = ruledPolicy(rules, this.path)
  }

  get plainPath(): BindingPath {
    return this.#plainPath
  }

  /** This tool as one table lists it. Where another tool has its alias it gets a number, and that differs by chat. */
  withPlainPath(plainPath: BindingPath): RegisteredTool {
    if (plainPath.every((name, depth) => name === this.#plainPath[depth])) return this
    const key = plainPath.join('.')
    this.#copies ??= new Map()
    const copy =
      this.#copies.get(key) ?? new RegisteredTool(this.tool, this.namespace, this.settings, {}, this.options)
    copy.#plainPath = plainPath
    copy.#rule = this.#rule
    this.#copies.set(key, copy)
    return copy
  }

  get hasRaw(): boolean {
    return this.tool.raw !== undefined
  }

  checkArguments(args: unknown): Checked | Promise<Checked> {
    return this.input ? this.input.check(args) : { value: args }
  }

  /** The same tool, under the same name and policy, giving its whole result. */
  get raw(): RegisteredTool | undefined {
    const { tool } = this
    if (!tool.raw) return undefined
    const { name, description, inputSchema, policy } = tool
    const methods = { execute: tool.raw.bind(tool), policyFor: tool.policyFor?.bind(tool) }
    return new RegisteredTool(
      { name, description, inputSchema, policy, ...methods },
      this.namespace,
      this.settings,
      this.ruled ? { '*': this.ruled } : {},
      {},
      this,
    )
  }

  /** A rule decides between allowing and asking, and cannot lift the tool's denial of one call. */
  async policyOfCall(args: unknown, context: ToolContext): Promise<ToolPolicy> {
    const own = await this.tool.policyFor?.(args, context)
    // Plain JavaScript may answer anything, and only these two let a call through.
    return own === 'allow' || own === 'ask' ? (this.ruled ?? own) : 'deny'
  }

  get description(): string {
    return this.tool.description ?? ''
  }

  /** A server's annotations arrive unchecked. */
  get title(): string | undefined {
    const title = this.tool.annotations?.title
    return typeof title === 'string' ? title : undefined
  }

  get isGrouped(): boolean {
    return this.namespace !== undefined && this.options.grouped === true
  }

  /** As much of its namespace's instructions as declarations show. */
  get instructions(): string {
    return this.instructionsUpTo(DECLARED_INSTRUCTIONS)
  }

  instructionsUpTo(length: number): string {
    const whole = this.namespace === undefined ? '' : (this.options.instructions ?? '').trim()
    return clipEnd(whole, length, missing =>
      this.settings.catalog.message('SERVER_INSTRUCTIONS_CUT', { tool: this.name, missing }),
    )
  }

  get inputSchema(): JsonSchema {
    return this.input?.jsonSchema ?? ANY_ARGUMENTS
  }

  get outputSchema(): JsonSchema | undefined {
    return this.output?.jsonSchema
  }
}

/** Tools also come from plain JavaScript, where no compiler has checked them. */
function findProblem(tool: Tool): string | undefined {
  if (typeof tool !== 'object' || tool === null) return 'a tool must be an object'
  if (typeof tool.name !== 'string') return 'name must be a string'
  if (typeof (tool.description ?? '') !== 'string') return 'description must be a string'
  if (typeof tool.execute !== 'function') return 'execute must be a function'
  if (!toolPolicySchema.safeParse(tool.policy ?? 'allow').success)
    return "policy must be 'allow', 'ask' or 'deny'"
  const side = (['inputSchema', 'outputSchema'] as const).find(key => !isSchema(tool[key] ?? {}))
  return side && `${side} must be a JSON Schema object or a Standard Schema`
}

function isSchema(schema: unknown): boolean {
  return typeof schema === 'function'
    ? '~standard' in schema
    : typeof schema === 'object' && !Array.isArray(schema)
}
