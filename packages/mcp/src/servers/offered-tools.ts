import { isDeepStrictEqual } from 'node:util'
import { messageOf } from '@oda/error-catalog'
import { checkJson, type Json, type JsonObject } from '@oda/lossless-json'
import { isObject, mapStrings } from '@oda/lossless-json/internal'
import type { ContentBlock, Tool, ToolContext, ToolSchema } from '@oda/protocol'
import { getsValue } from '@oda/protocol/internal'
import type { Oda } from '@oda/runtime'
import { withoutControls } from '@oda/util/internal'
import type { ToolEntry } from './list-tools.js'
import { contentNotices, errorNotices, linkNotices, tell, valueNotices } from './notices.js'
import { type Callable, hasUnshownData, type ResourceTool, showResource } from './resources.js'
import { blockOf, contentOf, errorOf, shownBlocks, structuredOf, valueOf } from './results.js'
import type { ServerReport } from './servers.js'
import type { Setup } from './setup.js'

/** What a server has for the agent, as far as its config allows. */
export interface Offer {
  readonly entries: readonly ToolEntry[]
  readonly resourceTools: readonly ResourceTool[]
  /** What the config leaves out. */
  readonly filtered?: readonly { readonly name: string; readonly description: string }[]
  readonly instructions?: string | undefined
}

type CallTool = (entry: Callable, args: JsonObject, context: ToolContext) => Promise<JsonObject>

/** `execute` leaves the server's result in the call's state, for `render`. */
type CallContext = ToolContext & { readonly state?: { result?: JsonObject } }
type ServerTool = Tool<JsonObject, Json, CallContext>

/** A server's tools, as Oda has them. */
export class OfferedTools {
  /** Of the server's own tools. */
  count = 0
  #offer: Offer = { entries: [], resourceTools: [] }
  #removers: (() => void)[] = []
  #registered: ServerTool[] = []

  constructor(
    private readonly oda: Oda,
    private readonly setup: Setup,
    private readonly call: CallTool,
  ) {}

  report(): ServerReport['tools'] {
    const because = { allow: 'read-only-hint', ask: 'no-hint', deny: 'filter' } as const
    const filtered = (this.#offer.filtered ?? []).map(tool => ({ ...tool, policy: 'deny' as const }))
    return [...this.#registered, ...filtered].map(({ name, description, policy }) => ({
      name,
      description: this.setup.secrets.redact(description),
      policy: policy ?? 'allow',
      because: policy ? because[policy] : 'resources',
    }))
  }

  /** Synchronous, so that no call can fall between the old tools and the new. */
  replace(offer: Offer): void {
    const { entries, resourceTools } = offer
    if (!checkJson(entries) && isDeepStrictEqual(offer, this.#offer)) return
    this.#offer = offer
    for (const remove of this.#removers.splice(0)) remove()
    this.count = 0
    this.#registered = []
    if (entries.length > 0) this.#add(entries.map(entry => this.#toolOf(entry)))
    for (const tool of resourceTools) {
      try {
        this.#register([this.#resourceToolOf(tool)], true)
      } catch (error) {
        this.setup.report(`a tool for its resources was left out: ${messageOf(error)}`)
      }
    }
  }

  #register(tools: readonly ServerTool[], grouped = false): void {
    const { name: namespace, secrets } = this.setup
    const instructions = secrets.redact(withoutControls(secrets.redact(this.#offer.instructions ?? '')))
    this.#removers.push(this.oda.addTools(tools, { namespace, instructions, grouped }))
    this.#registered = this.#registered.concat(tools)
  }

  /** Oda adds all or none, so a refused batch is halved until the tool at fault stands alone. */
  #add(tools: readonly ServerTool[]): void {
    try {
      this.#register(tools)
      this.count += tools.length
    } catch (error) {
      const [tool, ...others] = tools
      if (others.length > 0) {
        this.#add(tools.slice(0, tools.length >> 1))
        this.#add(tools.slice(tools.length >> 1))
      } else if (tool) this.#addWithoutSchema(tool, messageOf(error))
    }
  }

  /** Gives up as few of the tool's schemas as it takes. */
  #addWithoutSchema(tool: ServerTool, problem: string): void {
    const { setup } = this
    for (const keys of [['outputSchema'], ['inputSchema'], ['inputSchema', 'outputSchema']]) {
      const reduced = { ...tool, ...Object.fromEntries(keys.map(key => [key, undefined])) }
      try {
        this.#register([reduced])
        this.count++
        return setup.report(
          `${JSON.stringify(tool.name)} is offered without its ${keys.join(' and ')}: ${problem}`,
        )
      } catch {
        // The fault lies elsewhere.
      }
    }
    setup.report(`a tool was left out: ${problem}`)
  }

  #schemaOf(entry: ToolEntry, key: 'inputSchema' | 'outputSchema'): JsonObject | undefined {
    const schema = entry[key] ?? undefined
    if (schema === undefined || isObject(schema)) return schema
    this.setup.report(`${JSON.stringify(entry.name)} is offered without its ${key}: it is not an object`)
    return undefined
  }

  #resourceToolOf(tool: ResourceTool): ServerTool {
    const { name, description, annotations, inputSchema } = tool
    const isReader = tool.usualName === 'read_resource'
    return {
      name,
      description,
      annotations,
      inputSchema,
      outputSchema: describedOnly(tool.outputSchema),
      execute: async (args, context) => {
        const value = await this.call(tool, args, context)
        if (isReader && !getsValue(context) && hasUnshownData(value))
          context.notice?.(this.setup.catalog.message('SERVER_BLOB_NOT_SHOWN', {}))
        return value
      },
      ...(isReader && { render: (_args, value) => showResource(value as JsonObject) }),
    }
  }

  #toolOf(entry: ToolEntry): ServerTool {
    const { name, description, title, annotations } = entry
    const { setup } = this
    const { redact } = setup.secrets
    const [inputSchema, outputSchema] = [
      this.#schemaOf(entry, 'inputSchema'),
      this.#schemaOf(entry, 'outputSchema'),
    ]
    return {
      name,
      description: [description, title].find(text => typeof text === 'string') ?? '',
      inputSchema,
      outputSchema: outputSchema && describedOnly(outputSchema),
      ...(isObject(annotations) && { annotations }),
      policy: isObject(annotations) && annotations.readOnlyHint === true ? 'allow' : 'ask',
      execute: async (args, context) => {
        const result = await this.call(entry, args, context)
        if (context.state) context.state.result = result
        if (result.isError === true) {
          tell(context, errorNotices(result, setup))
          throw errorOf(result, redact)
        }
        const value = valueOf(result)
        // A program gets the value, while an agent that calls the tool itself reads the blocks.
        tell(context, getsValue(context) ? valueNotices(result, value, setup) : contentNotices(result, setup))
        const reader = this.#offer.resourceTools.find(({ usualName }) => usualName === 'read_resource')
        if (reader) tell(context, linkNotices(result, reader.name, context, setup))
        return value
      },
      raw: async (args, context) => {
        const result = await this.call(entry, args, context)
        return result.isError === true ? mapStrings(result, redact) : result
      },
      render: (_args, value, context) => render(value, context),
    }
  }
}

/** For a program's call this is only the text on its record, which has the value too. */
function render(value: Json, context: Partial<CallContext> = {}): ContentBlock[] {
  const result = context.state?.result ?? {}
  const isAllText = typeof value === 'string' && structuredOf(result) === undefined
  const content = isAllText ? [] : getsValue(context) ? shownBlocks(result) : contentOf(result)
  return content.length > 0 ? content : [blockOf(value)]
}

/** Types a result without checking it: the call has had its effect, and to refuse the result would lose it. */
function describedOnly(schema: JsonObject): ToolSchema {
  const convert = (): JsonObject => schema
  return {
    '~standard': {
      version: 1,
      vendor: 'oda',
      validate: (value: unknown) => ({ value }),
      jsonSchema: { input: convert, output: convert },
    },
  }
}
