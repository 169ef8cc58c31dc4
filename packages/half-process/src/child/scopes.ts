import { setMaxListeners } from 'node:events'
import type { Json } from '@oda/lossless-json'
import type { Disposer, HalfScope, Handler, LogLevel, OfferedTool, PluginScope, Tool } from '@oda/protocol'
import { describeMembers } from '@oda/util/internal'
import { clipped, errorToWire } from '../wire/errors.js'
import type { Workings } from './workings.js'

type Facts = Pick<HalfScope, 'pluginId' | 'packageId' | 'chat'>

/** Stands for a scope of the host's. What is added to it stays here under a key, which is all that the host holds. */
export class RemoteScope implements HalfScope {
  readonly pluginId: string
  readonly packageId: string
  readonly chat: HalfScope['chat']
  readonly #controller = new AbortController()
  readonly signal: AbortSignal = this.#controller.signal
  /** Each forgets one thing that was added. */
  protected readonly kept = new Set<() => void>()
  /** The half's own scope, which takes the log lines and errors of its `apply` too, since it outlasts that. */
  readonly #half: RemoteScope
  readonly #handlers = new Map<string, Disposer>()

  constructor(
    protected readonly workings: Workings,
    readonly id: number,
    facts: Facts | RemoteScope,
  ) {
    this.pluginId = facts.pluginId
    this.packageId = facts.packageId
    this.chat = facts.chat
    this.#half = facts instanceof RemoteScope ? facts : this
    // Every timer and process of a package may listen, and that is no leak.
    setMaxListeners(0, this.signal)
  }

  abort(reason: unknown): void {
    this.#controller.abort(reason)
  }

  end(): void {
    for (const forget of this.kept) forget()
  }

  log(level: LogLevel, text: string): void {
    this.workings.line.tell('log', { scope: this.#half.id, level, text: clipped(text) })
  }

  report(error: unknown): void {
    this.workings.line.tell('report', { scope: this.#half.id, error: { ...errorToWire(error), details: {} } })
  }

  fail(error: unknown): void {
    this.workings.line.tell('fail', { scope: this.#half.id, error: errorToWire(error) })
  }

  /** The disposer starts the cleanup at once. The host, which bounds the wait for it, asks for the outcome. */
  defer(cleanup: () => unknown, label?: string): Disposer {
    const { line, callbacks } = this.workings
    let outcome: Promise<void> | undefined
    const run = (): Promise<void> => (outcome ??= new Promise(resolve => resolve(cleanup())).then(() => {}))
    const { key, forget } = this.keep(
      callbacks,
      (): Promise<void> => run().finally(forget),
      key => line.askNow('defer', { scope: this.id, key, label }),
    )
    return () => {
      if (outcome || this.signal.aborted) return
      run().catch(() => {})
      line.tell('dispose', { key })
    }
  }

  handle(method: string, handler: Handler): Disposer {
    const { line, callbacks } = this.workings
    const handlers = this.#half.#handlers
    const dispose = this.add(
      callbacks,
      args => handler(args as Json),
      key => line.askNow('handle', { scope: this.id, key, method }),
    )
    handlers.get(method)?.()
    const remove = (): void => {
      dispose()
      if (handlers.get(method) === remove) handlers.delete(method)
    }
    handlers.set(method, remove)
    return remove
  }

  /** Keeps `value` in `table` until the scope ends, if the host accepts the key. */
  protected keep<Value>(
    table: Map<number, Value>,
    value: Value,
    announce: (key: number) => void,
  ): { key: number; forget: () => void } {
    const key = this.workings.line.nextId()
    const forget = (): void => {
      table.delete(key)
      this.kept.delete(forget)
    }
    announce(key)
    table.set(key, value)
    this.kept.add(forget)
    return { key, forget }
  }

  /** The same, for what its disposer removes on both sides. */
  protected add<Value>(table: Map<number, Value>, value: Value, announce: (key: number) => void): Disposer {
    const { key, forget } = this.keep(table, value, announce)
    return () => {
      if (!this.kept.has(forget)) return
      this.workings.line.tell('dispose', { key })
      forget()
    }
  }
}

export class AppliedScope extends RemoteScope implements PluginScope {
  readonly callTool?: NonNullable<PluginScope['callTool']>
  readonly service: (name: string) => unknown

  constructor(
    workings: Workings,
    id: number,
    half: RemoteScope,
    inject: readonly string[],
    callsTools: boolean,
  ) {
    super(workings, id, half)
    this.service = workings.services.finderFor(this, inject)
    if (callsTools) this.callTool = (name, args, options) => workings.tools.call(id, name, args, options)
  }

  /** The host says when to forget it, since the cleanups of other packages may still look it up. */
  provide(name: string, service: unknown): Disposer {
    const { line, services } = this.workings
    const { key } = this.keep(services.provided, service, key =>
      line.askNow('provide', { scope: this.id, key, service: name, members: describeMembers(service) }),
    )
    return () => line.tell('dispose', { key })
  }

  registerTool(tool: Tool): Disposer {
    const { tools } = this.workings
    return this.add(tools.registered, tool, key => tools.announce(this.id, key, tool))
  }

  tools(): OfferedTool[] {
    return this.workings.line.askNow('tools', { scope: this.id })
  }

  on(event: string, listener: (...args: unknown[]) => unknown): Disposer {
    const { line, callbacks } = this.workings
    return this.add(callbacks, listener, key => line.askNow('on', { scope: this.id, key, event }))
  }

  emit(event: string, ...args: unknown[]): void {
    const { line, callbacks } = this.workings
    for (const key of line.askNow('emit', { scope: this.id, event })) callbacks.get(key)?.(...args)
  }
}
