import type { Disposer, HalfScope, PluginScope } from '@oda/protocol'
import type { Callable } from '../realm/kit.js'
import type { RunningHalf } from '../running-half.js'
import { createTool } from '../tools/create-tool.js'
import { type ToolDefinition, readDefinition } from '../tools/read-definition.js'
import { exposeDisposer } from './effects.js'

/** The `harness` global of one half. */
export class Harness {
  readonly #definitions = new WeakMap<object, ToolDefinition>()
  readonly #scopes = new WeakMap<object, PluginScope>()
  /** Where a new handler lives: the half's scope until the first `apply`, then that of the latest. */
  #current: HalfScope

  constructor(private readonly half: RunningHalf) {
    this.#current = half.scope
  }

  expose(): object {
    const { half } = this
    return half.exposeAll({
      defineTool: given => this.#define(given),
      registerTool: (ctx, tool) => exposeDisposer(half, this.register(this.#scopeOf(ctx), tool)),
      handle: (method, handler) => exposeDisposer(half, this.#handle(method, handler)),
    })
  }

  attach(ctx: object, scope: PluginScope): void {
    this.#scopes.set(ctx, scope)
    this.#current = scope
  }

  register(scope: PluginScope, tool: unknown): Disposer {
    const definition = this.#definitions.get(tool as object)
    if (!definition) throw this.half.refusal('HALF_TOOL_NOT_DEFINED', {})
    return scope.registerTool(createTool(definition, this.half, scope))
  }

  /** The half gets a token that reads like its definition. What was checked is kept here, out of its reach. */
  #define(given: unknown): object {
    const { half } = this
    const definition = readDefinition(given, half)
    const tool = Object.assign(new half.realm.intrinsics.Object(), given)
    this.#definitions.set(tool, definition)
    return tool
  }

  #scopeOf(ctx: unknown): PluginScope {
    const scope = this.#scopes.get(ctx as object)
    if (scope) return scope
    throw this.half.refusal('HALF_ARGUMENT_INVALID', {
      call: 'harness.registerTool(ctx, tool)',
      needs: 'the ctx that apply received as its first argument',
    })
  }

  #handle(method: unknown, handler: unknown): Disposer {
    const { half } = this
    if (typeof method !== 'string' || method === '') throw half.refusal('HALF_HANDLER_NAME', {})
    if (typeof handler !== 'function') throw half.refusal('HALF_HANDLER_FUNCTION', { method })
    const scope = this.#current
    return scope.handle(method, args =>
      half.call(
        () => (handler as Callable)(half.jsonToHalf(args ?? null)),
        answer => half.jsonToHost(answer, `harness.handle("${method}") result`),
        scope.signal,
      ),
    )
  }
}
