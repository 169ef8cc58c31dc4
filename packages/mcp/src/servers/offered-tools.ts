import { isDeepStrictEqual } from 'node:util'
import { messageOf } from '@oda/error-catalog'
import { checkJson, type JsonObject } from '@oda/lossless-json'
import type { ContentBlock, Tool, ToolSchema } from '@oda/protocol'
import type { Oda } from '@oda/runtime'
import { isObject } from '../is-object.js'
import type { ToolEntry } from './list-tools.js'
import { contentOf, errorOf, redacted, textBlock, valueOf } from './results.js'
import type { Setup } from './setup.js'

type CallTool = (entry: ToolEntry, args: JsonObject, signal: AbortSignal) => Promise<JsonObject>

/** A server's tools, as Oda has them. */
export class OfferedTools {
  count = 0
  #entries: readonly ToolEntry[] = []
  #removers: (() => void)[] = []
  /** The result that each value came from, for `render`. */
  readonly #results = new WeakMap<object, JsonObject>()

  constructor(
    private readonly oda: Oda,
    private readonly setup: Setup,
    private readonly call: CallTool,
  ) {}

  /** Synchronous, so that no call can fall between the old tools and the new. */
  replace(entries: readonly ToolEntry[]): void {
    if (!checkJson(entries) && isDeepStrictEqual(entries, this.#entries)) return
    this.#entries = entries
    for (const remove of this.#removers.splice(0)) remove()
    this.count = 0
    if (entries.length > 0) this.#add(entries.map(entry => this.#toolOf(entry)))
  }

  /** Oda adds all or none, so a refused batch is halved until the tool at fault stands alone. */
  #add(tools: readonly Tool[]): void {
    try {
      this.#removers.push(this.oda.addTools(tools, { namespace: this.setup.name }))
      this.count += tools.length
    } catch (error) {
      const [tool, ...others] = tools
      if (others.length > 0) {
        this.#add(tools.slice(0, tools.length >> 1))
        this.#add(tools.slice(tools.length >> 1))
      } else if (tool?.outputSchema) this.#add([{ ...tool, outputSchema: undefined }])
      else if (tool?.inputSchema) this.#add([{ ...tool, inputSchema: undefined }])
      else this.setup.report(`a tool was left out: ${messageOf(error)}`)
    }
  }

  #toolOf(entry: ToolEntry): Tool<JsonObject> {
    const { name, description, title, inputSchema, outputSchema, annotations } = entry
    const { redact } = this.setup.secrets
    return {
      name,
      description: [description, title].find(text => typeof text === 'string') ?? '',
      inputSchema: isObject(inputSchema) ? inputSchema : undefined,
      outputSchema: isObject(outputSchema) ? describedOnly(outputSchema) : undefined,
      policy: isObject(annotations) && annotations.readOnlyHint === true ? 'allow' : 'ask',
      execute: async (args, { signal }) => {
        const result = await this.call(entry, args, signal)
        if (result.isError === true) throw errorOf(result, redact)
        const value = valueOf(result)
        if (typeof value === 'object' && value !== null) this.#results.set(value, result)
        return value
      },
      raw: async (args, { signal }) => {
        const result = await this.call(entry, args, signal)
        return result.isError === true ? redacted(result, redact) : result
      },
      render: (_args, value) => this.#render(value),
    }
  }

  #render(value: unknown): ContentBlock[] {
    const result = typeof value === 'object' && value !== null ? this.#results.get(value) : undefined
    const content = result ? contentOf(result) : []
    return content.length > 0
      ? content
      : [textBlock(typeof value === 'string' ? value : JSON.stringify(value))]
  }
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
