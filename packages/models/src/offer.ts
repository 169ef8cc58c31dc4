import { type Catalog, defaultCatalog, messageOf } from '@oda/error-catalog'
import type { CallResult, Chat } from '@oda/protocol'
import { providerNames } from '@oda/protocol/internal'
import type { AdapterOptions, AnswerOptions } from './model-adapter.js'
import { type Part, partsOf, wellFormed } from './parts.js'
import { type ObjectSchema, providerSchema } from './provider-schema.js'

/** One tool, schema or image that a provider refuses fails the whole request, and every later one that repeats it. */
export interface ProviderLimits {
  readonly imageMiB: number
  /** The names that it takes for a tool's arguments. Default: any. */
  readonly argumentName?: RegExp
}

export interface ModelCall {
  readonly id: string
  readonly name: string
  /** As data, or as the JSON text that the model wrote. */
  readonly args: { readonly value: unknown } | { readonly json: string }
  /** Whether the reply ended inside this call. */
  readonly isCutOff: boolean
}

export interface Answered {
  readonly id: string
  readonly isError: boolean
  /** Never empty. */
  readonly parts: Part[]
}

/** What all providers have in common: a chat's tools under names that they accept, and the way back from those names. */
export class Offer {
  readonly catalog: Catalog
  /** The chat's name for each name in the last offer, which is the one that the model is answering. */
  #ownNames: Map<string, string> | undefined

  constructor(
    private readonly chat: Chat,
    private readonly limits: ProviderLimits,
    { catalog = defaultCatalog }: AdapterOptions = {},
  ) {
    this.catalog = catalog
  }

  tools(): { name: string; description: string; schema: ObjectSchema }[] {
    const offered = this.chat.tools()
    const names = providerNames(offered.map(tool => tool.name))
    this.#ownNames = new Map([...names].map(([own, name]) => [name, own]))
    return offered.map(({ name, description, inputSchema }) => {
      const { schema, rest } = providerSchema(inputSchema, this.limits.argumentName)
      const remark = rest && this.catalog.message('MODEL_SCHEMA_REST', { schema: JSON.stringify(rest) })
      return {
        name: names.get(name) ?? name,
        description: wellFormed(remark ? `${description}\n\n${remark}` : description),
        schema,
      }
    })
  }

  answer(calls: readonly ModelCall[], options: AnswerOptions | undefined): Promise<Answered[]> {
    // A stored conversation may be taken up at a reply, before any offer.
    if (!this.#ownNames) this.tools()
    return Promise.all(
      calls.map(async call => {
        const { isError, content } = await this.#call(call, options)
        return { id: call.id, isError, parts: partsOf(content, this.limits.imageMiB, this.catalog) }
      }),
    )
  }

  async #call(
    { id, name, args, isCutOff }: ModelCall,
    options: AnswerOptions | undefined,
  ): Promise<Pick<CallResult, 'isError' | 'content'>> {
    const refused = (message: string): Pick<CallResult, 'isError' | 'content'> => ({
      isError: true,
      content: [{ type: 'text', text: `Error: ${message}` }],
    })
    if (isCutOff) return refused(this.catalog.message('MODEL_CALL_CUT_OFF', {}))
    let value: unknown
    try {
      // For a tool without arguments, some models write nothing at all.
      value = 'json' in args ? JSON.parse(args.json.trim() || '{}') : args.value
    } catch (error) {
      return refused(this.catalog.message('MODEL_ARGUMENTS_NOT_JSON', { detail: messageOf(error) }))
    }
    return this.chat.call(this.#ownNames?.get(name) ?? name, value, { ...options, toolCallId: id })
  }
}
