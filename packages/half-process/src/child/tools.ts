import { Refusal } from '@oda/error-catalog'
import type { Json, LosslessJson } from '@oda/lossless-json'
import type { CompiledSchema, Schemas, Tool, ToolCallOptions, ToolContext } from '@oda/protocol'
import { createSchemas } from '@oda/schema-dsl'
import { clipped } from '../wire/errors.js'
import type { FromHost } from '../wire/frames.js'
import type { Handlers } from '../wire/peer.js'
import type { Line } from './line.js'

/** A call's values are kept here for its later parts, so that they cross only once. */
interface Call {
  readonly tool: Tool
  readonly state: object
  readonly args: Json | undefined
  value: Json | undefined
}

/** The tools that halves have added, and the calls of them that are under way. */
export class Tools {
  readonly registered = new Map<number, Tool>()
  /** The standard layer. It notes what each schema was compiled from, which the host compiles for itself. */
  readonly schemas: Schemas
  readonly #line: Line
  readonly #sources = new WeakMap<object, Json>()
  /** By call. A tool that is removed in the middle of a call still sees it through. */
  readonly #calls = new Map<number, Call>()
  readonly #numbers = new WeakMap<ToolContext, number>()

  constructor(line: Line, json: LosslessJson) {
    this.#line = line
    const standard = createSchemas({ catalog: line.catalog, json })
    const noted = (compiled: CompiledSchema, source: unknown): CompiledSchema => {
      this.#sources.set(compiled, JSON.parse(JSON.stringify(source)) as Json)
      return compiled
    }
    this.schemas = {
      ...standard,
      compileSchema: (node, place) => noted(standard.compileSchema(node, place), node),
      compileParameters: (node, place) => noted(standard.compileParameters(node, place), node),
    }
  }

  readonly handlers: Pick<Handlers<FromHost>, 'use' | 'forgetCall'> = {
    use: async ({ key, part, call, callId, runId, outerCallIds, args, value }, { signal }) => {
      const tool = this.#calls.get(call)?.tool ?? this.registered.get(key)
      if (!tool) throw new Refusal(this.#line.catalog, 'HALVES_TOOL_REMOVED', {})
      const kept = this.#calls.get(call) ?? { tool, state: {}, args, value }
      this.#calls.set(call, kept)
      const notice = (text: string): void => this.#line.tell('notice', { call, text: clipped(String(text)) })
      const context = { signal, callId, runId, outerCallIds, state: kept.state, notice }
      this.#numbers.set(context, call)
      if (part === 'execute') return (kept.value = (await tool.execute(kept.args, context)) as Json)
      return (await tool[part]?.(kept.args, kept.value, context)) as Json
    },
    forgetCall: ({ call }) => void this.#calls.delete(call),
  }

  announce(scope: number, key: number, tool: Tool): void {
    const { name, description, inputSchema = {}, outputSchema = {} } = tool
    const [parameters, output] = [this.#sources.get(inputSchema), this.#sources.get(outputSchema)]
    const hasMeta = tool.presentationMeta !== undefined
    this.#line.askNow('register', { scope, key, name, description, parameters, output, hasMeta })
  }

  async call(scope: number, name: string, args: Json, { from, signal }: ToolCallOptions = {}): Promise<Json> {
    const call = from && this.#numbers.get(from)
    return (await this.#line.ask('callTool', { scope, name, args, call }, signal)) ?? null
  }
}
