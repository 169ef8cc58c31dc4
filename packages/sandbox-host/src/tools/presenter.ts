import { messageOf } from '@oda/error-catalog'
import type { Json, JsonObject } from '@oda/lossless-json'
import type { ContentBlock, PluginScope, Tool, ToolContext } from '@oda/protocol'
import type { Callable } from '../realm/kit.js'
import type { RunningHalf } from '../running-half.js'
import { readContent } from './content.js'
import type { ToolDefinition } from './read-definition.js'

export interface HalfToolContext extends ToolContext {
  readonly state?: {
    /** What the half's `execute` got, which its `finalizeContent` gets too. */
    exec?: object
    /** What was rendered, for the half's `presentResult`. */
    content?: ContentBlock[]
  }
}

/** What the agent and the user interface get to see of one tool's calls. */
export class Presenter {
  constructor(
    private readonly definition: ToolDefinition,
    private readonly half: RunningHalf,
    private readonly scope: PluginScope,
  ) {}

  methods(): Pick<Tool, 'render' | 'presentationMeta'> {
    const { presentationMeta, presentCall, presentResult } = this.definition
    const render = this.#render.bind(this)
    if (presentationMeta) {
      return {
        render,
        presentationMeta: (args, value) =>
          this.#json('output.presentationMeta', presentationMeta, [args, value]),
      }
    }
    return presentCall || presentResult ? { render, presentationMeta: this.#views.bind(this) } : { render }
  }

  /** The error of a failed call, in the words that `finalizeContent` gives it. */
  async finalizeError(exec: object, error: unknown): Promise<unknown> {
    if (!this.definition.finalizeContent || this.scope.signal.aborted) return error
    const message = messageOf(error)
    const result = {
      isError: true,
      content: [{ type: 'text', text: `Error: ${message}` }],
      error: { message },
    }
    const content = await this.#finalize(exec, result).catch((fault: unknown) => this.#skip(fault))
    const text = content?.flatMap(block => (block.type === 'text' ? [block.text] : [])).join('\n')
    const reworded = text?.replace(/^Error: /, '') ?? message
    return reworded === message ? error : new Error(reworded, { cause: error })
  }

  async #render(args: unknown, value: unknown, context?: HalfToolContext): Promise<ContentBlock[]> {
    const { definition, half } = this
    const exec = context?.state?.exec ?? { name: definition.name }
    const content = await half.call(
      () => definition.render(half.jsonToHalf(args), half.jsonToHalf(value)),
      rendered => readContent(rendered, this.#subject('output.render'), half),
      this.scope.signal,
    )
    const finalized = (await this.#finalize(exec, { isError: false, content, value })) ?? content
    if (context?.state) context.state.content = finalized
    return finalized
  }

  async #finalize(exec: object, result: object): Promise<ContentBlock[] | undefined> {
    const { half } = this
    const { finalizeContent } = this.definition
    if (!finalizeContent) return undefined
    return half.call(
      () => finalizeContent(half.membrane.toHalf(exec), half.jsonToHalf(result)),
      content =>
        content === undefined ? undefined : readContent(content, this.#subject('finalizeContent'), half),
      this.scope.signal,
    )
  }

  /** `presentCall` and `presentResult` only decorate a call, so a fault in one does not fail it. */
  async #views(args: unknown, value: unknown, context?: HalfToolContext): Promise<Json> {
    const { presentCall, presentResult } = this.definition
    const result = { isError: false, content: context?.state?.content ?? [], value }
    const views: JsonObject = {}
    const add = async (key: string, part: string, present: Callable, data: unknown[]): Promise<void> => {
      const orNull: Callable = (...given) => present(...given) ?? null
      views[key] = (await this.#json(part, orNull, data).catch((fault: unknown) => this.#skip(fault))) ?? null
    }
    if (presentCall) await add('call', 'presentCall', presentCall, [args])
    if (presentResult) await add('result', 'presentResult', presentResult, [args, result])
    return views
  }

  #json(part: string, produce: Callable, data: unknown[]): Promise<Json> {
    const { half } = this
    return half.call(
      () => produce(...data.map(item => half.jsonToHalf(item))),
      produced => half.jsonToHost(produced, `${this.#subject(part)} result`),
      this.scope.signal,
    )
  }

  #skip(fault: unknown): undefined {
    this.scope.report(fault)
    return undefined
  }

  #subject(part: string): string {
    return `tool "${this.definition.name}" ${part}`
  }
}
