import { messageOf } from '@oda/error-catalog'
import type { Json, JsonObject } from '@oda/lossless-json'
import type { ContentBlock, PluginScope, Tool } from '@oda/protocol'
import { isObject } from '../objects.js'
import type { Callable } from '../realm/kit.js'
import type { Sandbox } from '../sandbox.js'
import { readContent } from './content.js'
import type { ToolDefinition } from './read-definition.js'

/** What the agent and the user interface get to see of one tool's calls. */
export class Presenter {
  /** The chat passes one arguments object to `execute`, `render` and `presentationMeta`, which makes it a call's key. */
  readonly #calls = new WeakMap<object, { exec: object; content?: ContentBlock[] }>()

  constructor(
    private readonly definition: ToolDefinition,
    private readonly sandbox: Sandbox,
    private readonly scope: PluginScope,
  ) {}

  remember(args: unknown, exec: object): void {
    if (isObject(args)) this.#calls.set(args, { exec })
  }

  methods(): Pick<Tool, 'render' | 'presentationMeta'> {
    const { presentationMeta, presentCall, presentResult } = this.definition
    const render = this.#render.bind(this)
    if (presentationMeta) {
      return {
        render,
        presentationMeta: (...data) => this.#json('output.presentationMeta', presentationMeta, data),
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

  async #render(args: unknown, value: unknown): Promise<ContentBlock[]> {
    const { definition, sandbox } = this
    const call = this.#calls.get(args as object) ?? { exec: { name: definition.name } }
    const content = await sandbox.call(
      () => definition.render(sandbox.jsonToHalf(args), sandbox.jsonToHalf(value)),
      rendered => readContent(rendered, this.#subject('output.render'), sandbox),
      this.scope.signal,
    )
    call.content = (await this.#finalize(call.exec, { isError: false, content, value })) ?? content
    return call.content
  }

  async #finalize(exec: object, result: object): Promise<ContentBlock[] | undefined> {
    const { sandbox } = this
    const { finalizeContent } = this.definition
    if (!finalizeContent) return undefined
    return sandbox.call(
      () => finalizeContent(sandbox.membrane.toHalf(exec), sandbox.jsonToHalf(result)),
      content =>
        content === undefined ? undefined : readContent(content, this.#subject('finalizeContent'), sandbox),
      this.scope.signal,
    )
  }

  /** `presentCall` and `presentResult` only decorate a call, so a fault in one does not fail it. */
  async #views(args: unknown, value: unknown): Promise<Json> {
    const { presentCall, presentResult } = this.definition
    const result = { isError: false, content: this.#calls.get(args as object)?.content ?? [], value }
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
    const { sandbox } = this
    return sandbox.call(
      () => produce(...data.map(item => sandbox.jsonToHalf(item))),
      produced => sandbox.jsonToHost(produced, `${this.#subject(part)} result`),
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
