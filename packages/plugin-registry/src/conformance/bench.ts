import assert from 'node:assert/strict'
import { type ConformanceCase, defaultCatalog, Refusal } from '@oda/error-catalog'
import type {
  HalfScope,
  PackageCall,
  PackageEvent,
  PackageIds,
  Packages,
  PluginRegistry,
  PluginScope,
  PluginStatus,
  SandboxHost,
  ServiceProvider,
  StartMode,
  StartReceipt,
  Tool,
} from '@oda/types'

export type PluginRegistryFactory = (options: { sandboxHost: SandboxHost }) => PluginRegistry
export type Case = ConformanceCase<PluginRegistryFactory>

/** A host half, as functions of this realm. */
export interface FakeHalf {
  readonly inject?: readonly string[]
  body?(scope: HalfScope): unknown
  apply?(scope: PluginScope): unknown
}

export const UNPARSABLE = 'return ('

export const never = (): Promise<never> => new Promise(() => {})

export function tool(name: string, execute: Tool['execute'] = () => name): Tool {
  return { name, description: name, execute }
}

/** A promise, and the function that resolves it. */
export function gate<T = void>(): { opened: Promise<T>; open: (value: T) => void } {
  let open: (value: T) => void = () => {}
  const opened = new Promise<T>(resolve => {
    open = resolve
  })
  return { opened, open }
}

/** A registry over a sandbox host whose sources are only the keys of fake halves. */
export class Bench {
  readonly registry: PluginRegistry
  readonly halves = new Map<string, FakeHalf>()
  readonly #chats: BenchChat[] = []

  constructor(factory: PluginRegistryFactory) {
    const sandboxHost: SandboxHost = {
      check(source, half) {
        if (source === UNPARSABLE) throw new Error(`${half} does not parse`)
      },
      evaluate: async (source, scope) => {
        const half = this.halves.get(source)
        assert.ok(half, `evaluated a source that is no host half: ${source}`)
        await half.body?.(scope)
        return {
          inject: half.inject ?? [],
          async apply(applied) {
            await half.apply?.(applied)
          },
        }
      },
    }
    this.registry = factory({ sandboxHost })
  }

  chat(services: Record<string, ServiceProvider> = {}): BenchChat {
    const chat = new BenchChat(this, `chat-${this.#chats.length + 1}`, services)
    this.#chats.push(chat)
    return chat
  }

  async close(): Promise<void> {
    await Promise.all(this.#chats.map(chat => chat.packages.close()))
  }
}

/** The owner of some packages, which notes all that it is told. */
export class BenchChat {
  readonly packages: Packages
  readonly tools = new Map<string, Tool>()
  readonly events: PackageEvent[] = []
  readonly appLog: string[] = []
  readonly toolWatchers = new Set<() => void>()
  answerCall: (name: string, call: PackageCall) => Promise<string> = never
  readonly #bench: Bench

  constructor(bench: Bench, id: string, services: Record<string, ServiceProvider>) {
    this.#bench = bench
    this.packages = bench.registry.open({
      id,
      workspace: '/workspace',
      services,
      addTool: added => {
        const { name } = added
        if (this.tools.has(name)) throw new Refusal(defaultCatalog, 'TOOL_NAME_TAKEN', { name })
        this.tools.set(name, added)
        return () => {
          if (this.tools.get(name) === added) this.tools.delete(name)
        }
      },
      tools: () =>
        [...this.tools.values()].map(({ name, description }) => ({ name, description, inputSchema: {} })),
      callTool: (name, _args, call) => this.answerCall(name, call),
      onToolsChanged: listener => {
        this.toolWatchers.add(listener)
        return () => void this.toolWatchers.delete(listener)
      },
      emit: event => void this.events.push(event),
      log: line => void this.appLog.push(line),
    })
  }

  /** A new plugin, or given `of`, a new version of that one. */
  define(half: FakeHalf, of?: PackageIds): Promise<PackageIds> {
    const host = `half ${this.#bench.halves.size}`
    this.#bench.halves.set(host, half)
    const plugin = of ? { pluginId: of.pluginId } : { idPrefix: 'test' }
    return this.packages.define({ name: host, purpose: 'A test.', code: { host }, ...plugin })
  }

  run(ids: PackageIds, mode: StartMode = 'run', signal?: AbortSignal): Promise<StartReceipt> {
    return this.packages.run({ ...ids, mode }, signal)
  }

  async start(half: FakeHalf): Promise<PackageIds> {
    const ids = await this.define(half)
    await this.run(ids)
    return ids
  }

  status({ pluginId }: PackageIds): PluginStatus {
    const status = this.packages.list().find(plugin => plugin.pluginId === pluginId)
    assert.ok(status, `${pluginId} is not listed`)
    return status
  }

  errors({ pluginId }: PackageIds): string[] {
    return this.packages.inspect(pluginId).errors.map(error => error.message)
  }

  async call(name: string, signal: AbortSignal = new AbortController().signal): Promise<unknown> {
    const found = this.tools.get(name)
    assert.ok(found, `${name} is not registered`)
    return await found.execute({}, { signal, callId: 'call-1', runId: undefined })
  }
}

export function benchCase(name: string, check: (chat: BenchChat, bench: Bench) => Promise<void>): Case {
  return {
    name,
    async run(factory) {
      const bench = new Bench(factory)
      try {
        await check(bench.chat(), bench)
      } finally {
        await bench.close()
      }
    },
  }
}

/** For what no operation waits for. */
export async function eventually(holds: () => boolean): Promise<void> {
  const deadline = Date.now() + 10_000
  while (!holds()) {
    assert.ok(Date.now() < deadline, `never came true: ${holds.toString()}`)
    await new Promise(resolve => setImmediate(resolve))
  }
}
