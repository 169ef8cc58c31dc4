import { messageOf } from '@oda/error-catalog'
import type { Disposer, Handler, LogLevel, OfferedTool, PluginScope, Tool } from '@oda/protocol'

type Listener = (...args: unknown[]) => unknown

/** What the scopes of one chat share, and all that a case can observe. */
export class FakeChat {
  readonly services = new Map<string, unknown>()
  readonly tools = new Map<string, Tool>()
  readonly handlers = new Map<string, Handler>()
  readonly listeners = new Set<{ event: string; listener: Listener }>()
  readonly logs: string[] = []
  readonly reports: string[] = []
  readonly failures: string[] = []
  /** For the scopes that are made after it is set. */
  callTool: PluginScope['callTool']
}

/** The least that keeps the contract of a scope. */
export class FakeScope implements PluginScope {
  readonly packageId = 'version-1'
  readonly chat = { id: 'chat-1', workspace: '/workspace' }
  readonly #controller = new AbortController()
  readonly signal: AbortSignal = this.#controller.signal
  readonly callTool?: NonNullable<PluginScope['callTool']>
  readonly #cleanups = new Set<() => unknown>()
  #stopping: Promise<void> | undefined

  constructor(
    readonly pluginId: string,
    private readonly shared: FakeChat,
  ) {
    if (shared.callTool) this.callTool = shared.callTool
  }

  child(): FakeScope {
    const child = new FakeScope(this.pluginId, this.shared)
    this.signal.addEventListener('abort', () => child.#controller.abort())
    this.defer(() => child.stop())
    return child
  }

  stop(): Promise<void> {
    this.#stopping ??= Promise.resolve().then(async () => {
      for (const cleanup of [...this.#cleanups].reverse()) await this.#run(cleanup)
    })
    this.#controller.abort()
    return this.#stopping
  }

  defer(cleanup: () => unknown): Disposer {
    if (this.signal.aborted) throw new Error('the scope is stopping')
    this.#cleanups.add(cleanup)
    return () => void this.#run(cleanup)
  }

  log(level: LogLevel, text: string): void {
    this.shared.logs.push(level === 'log' ? text : `${level}: ${text}`)
  }

  report(error: unknown): void {
    this.shared.reports.push(`${this.pluginId}: ${messageOf(error)}`)
  }

  fail(error: unknown): void {
    this.shared.failures.push(`${this.pluginId}: ${messageOf(error)}`)
    void this.stop()
  }

  handle(method: string, handler: Handler): Disposer {
    return this.#hold(this.shared.handlers, method, handler)
  }

  service(name: string): unknown {
    return this.shared.services.get(name)
  }

  provide(name: string, service: unknown): Disposer {
    return this.#hold(this.shared.services, name, service)
  }

  registerTool(tool: Tool): Disposer {
    return this.#hold(this.shared.tools, tool.name, tool)
  }

  tools(): OfferedTool[] {
    return [...this.shared.tools.values()].map(({ name, description }) => ({
      name,
      description,
      inputSchema: {},
    }))
  }

  on(event: string, listener: Listener): Disposer {
    const entry = { event, listener }
    const dispose = this.defer(() => this.shared.listeners.delete(entry))
    this.shared.listeners.add(entry)
    return dispose
  }

  emit(event: string, ...args: unknown[]): void {
    for (const entry of this.shared.listeners) if (entry.event === event) entry.listener(...args)
  }

  #hold<Value>(table: Map<string, Value>, name: string, value: Value): Disposer {
    const dispose = this.defer(() => table.get(name) === value && table.delete(name))
    table.set(name, value)
    return dispose
  }

  async #run(cleanup: () => unknown): Promise<void> {
    try {
      if (this.#cleanups.delete(cleanup)) await cleanup()
    } catch (error) {
      this.report(error)
    }
  }
}
