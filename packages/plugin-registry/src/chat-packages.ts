import { Refusal } from '@oda/error-catalog'
import type { Json } from '@oda/lossless-json'
import type {
  Definition,
  PackageIds,
  PackageOwner,
  Packages,
  PackageVersion,
  PluginDetails,
  PluginHealth,
  PluginStatus,
  ServiceInfo,
  StartReceipt,
  StartRequest,
} from '@oda/types'
import type { ChatContext, RegistryContext } from './context.js'
import { checkDefinition, halves } from './definition.js'
import { describeServices } from './describe-services.js'
import { EventBus } from './event-bus.js'
import { PluginRecord } from './plugin-record.js'
import { ServiceTable } from './service-table.js'
import { Settling } from './settling.js'
import { textOf } from './text-of.js'

/** One chat's plugins, by id. */
export class ChatPackages implements Packages {
  readonly serviceTable = new ServiceTable(() => {
    for (const plugin of this.#plugins.values()) plugin.review()
  })
  readonly #plugins = new Map<string, PluginRecord>()
  readonly #chat: ChatContext
  readonly #onClosed: () => void
  readonly #stopWatching: (() => void) | undefined
  #closed: Promise<void> | undefined

  constructor(registry: RegistryContext, owner: PackageOwner, onClosed: () => void) {
    this.#onClosed = onClosed
    this.#chat = {
      ...registry,
      owner,
      services: this.serviceTable,
      events: new EventBus(),
      settling: new Settling(registry.limits.settleMs),
      toolHolders: new Map(),
    }
    this.#stopWatching = owner.onToolsChanged?.(() => this.#chat.events.emitSoon('tools/change'))
  }

  async define(definition: Definition): Promise<PackageIds> {
    const chat = this.#chat
    const { plugin: wanted, ...parts } = checkDefinition(definition, chat.catalog)
    // An unknown id is refused before the code is parsed, and again after, since the plugin may be removed meanwhile.
    if ('pluginId' in wanted) this.#find(wanted.pluginId)
    for (const half of halves) {
      const source = parts.code[half]
      if (source !== undefined) await chat.sandboxHost.check(source, half)
    }
    if (this.#closed) throw new Refusal(chat.catalog, 'CHAT_CLOSED', {})
    const pluginId =
      'pluginId' in wanted ? this.#find(wanted.pluginId).id : chat.nextId('plugin', wanted.idPrefix)
    const version = { packageId: chat.nextId('package', 'pkg'), ...parts, definedAt: Date.now() }
    const plugin =
      this.#plugins.get(pluginId) ??
      new PluginRecord(chat, pluginId, version, () => this.#plugins.delete(pluginId))
    this.#plugins.set(pluginId, plugin)
    plugin.addVersion(version)
    return { pluginId, packageId: version.packageId }
  }

  checkStart(request: StartRequest): PackageVersion {
    return this.#find(request.pluginId).checkStart(request)
  }

  async run({ pluginId, packageId, mode }: StartRequest, signal?: AbortSignal): Promise<StartReceipt> {
    return this.#thenSettle(this.#find(pluginId).run({ pluginId, packageId, mode }, signal))
  }

  async stop(pluginId: string): Promise<void> {
    await this.#thenSettle(this.#find(pluginId).stop())
  }

  async remove(pluginId: string): Promise<void> {
    await this.#thenSettle(this.#find(pluginId).remove())
  }

  list(): PluginStatus[] {
    return [...this.#plugins.values()].map(plugin => plugin.status())
  }

  inspect(pluginId: string): PluginDetails {
    return this.#find(pluginId).details()
  }

  health(pluginId: string): PluginHealth {
    return this.#find(pluginId).health()
  }

  async callHandler(pluginId: string, method: string, args: Json = null, startId?: string): Promise<Json> {
    return this.#find(pluginId).callHandler(method, args, startId)
  }

  reportBrowserError(
    { pluginId, packageId }: PackageIds,
    error: { message: string; stack?: string | undefined },
  ): void {
    this.#find(pluginId).reportBrowserError(packageId, error)
  }

  services(): ServiceInfo[] {
    return describeServices(this.#chat)
  }

  close(): Promise<void> {
    this.#closed ??= this.#forgetAll()
    return this.#closed
  }

  async #forgetAll(): Promise<void> {
    this.#stopWatching?.()
    const plugins = [...this.#plugins.values()].reverse()
    await Promise.all(plugins.map(plugin => plugin.close()))
    this.#onClosed()
  }

  /** Waits outside the plugin's own queue, so that a slow dependent holds up no later operation. */
  #thenSettle<T>(operation: Promise<T>): Promise<T> {
    return operation.finally(() => this.#chat.settling.settled())
  }

  #find(pluginId: string): PluginRecord {
    const plugin = this.#plugins.get(pluginId)
    if (plugin) return plugin
    throw new Refusal(this.#chat.catalog, 'PLUGIN_UNKNOWN', { pluginId: textOf(pluginId) })
  }
}
