import { Refusal } from '@oda/error-catalog'
import type { Json } from '@oda/lossless-json'
import type {
  Definition,
  PackageIds,
  PackageOwner,
  Packages,
  PackageVersion,
  PluginDetails,
  PluginStatus,
  ServiceInfo,
  StartReceipt,
  StartRequest,
} from '@oda/protocol'
import type { ChatContext, RegistryContext } from './context.js'
import { checkDefinition, halves, textOf } from './definition.js'
import { describeServices } from './describe-services.js'
import { EventBus } from './event-bus.js'
import { PluginRecord } from './plugin-record.js'
import { ServiceTable } from './service-table.js'
import { Settling } from './settling.js'
import { copyVersion } from './versions.js'

/** One chat's plugins, by id. */
export class ChatPackages implements Packages {
  readonly serviceTable = new ServiceTable(() => {
    for (const plugin of this.#plugins.values()) plugin.lifecycle.review()
  })
  readonly #plugins = new Map<string, PluginRecord>()
  readonly #chat: ChatContext
  readonly #onClosed: () => void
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
  }

  async define(definition: Definition): Promise<PackageIds> {
    const chat = this.#chat
    const { plugin: wanted, ...parts } = checkDefinition(definition, chat.catalog)
    if ('pluginId' in wanted) this.#find(wanted.pluginId)
    for (const half of halves) {
      const source = parts.code[half]
      if (source !== undefined) await chat.sandboxHost.check(source, half)
    }
    if (this.#closed) throw new Refusal(chat.catalog, 'CHAT_CLOSED', {})
    const pluginId =
      'pluginId' in wanted ? this.#find(wanted.pluginId).id : chat.nextId('plugin', wanted.idPrefix)
    const version = { packageId: chat.nextId('package', 'pkg'), ...parts, definedAt: Date.now() }
    const plugin = this.#plugins.get(pluginId) ?? new PluginRecord(chat, pluginId, version)
    plugin.versions.add(version)
    this.#plugins.set(pluginId, plugin)
    plugin.announce()
    return { pluginId, packageId: version.packageId }
  }

  checkStart(request: StartRequest): PackageVersion {
    return copyVersion(this.#find(request.pluginId).versions.toStart(request))
  }

  async run({ pluginId, packageId, mode }: StartRequest, signal?: AbortSignal): Promise<StartReceipt> {
    const { operations } = this.#find(pluginId)
    // Each operation looks the plugin up again in its turn, since a removal may have been ahead of it.
    return this.#thenSettle(
      operations.start(signals => this.#find(pluginId).run({ pluginId, packageId, mode }, signals), signal),
    )
  }

  async stop(pluginId: string): Promise<void> {
    const { operations } = this.#find(pluginId)
    const { startGraceMs } = this.#chat.limits
    await this.#thenSettle(operations.stop(() => this.#find(pluginId).lifecycle.stop(), startGraceMs))
  }

  async remove(pluginId: string): Promise<void> {
    const { operations } = this.#find(pluginId)
    const { startGraceMs } = this.#chat.limits
    await this.#thenSettle(operations.stop(() => this.#forget(this.#find(pluginId)), startGraceMs))
  }

  list(): PluginStatus[] {
    return [...this.#plugins.values()].map(plugin => plugin.status())
  }

  inspect(pluginId: string): PluginDetails {
    const plugin = this.#find(pluginId)
    return { ...plugin.status(), versions: plugin.versions.copies(), ...plugin.journal.recent() }
  }

  async callHandler(pluginId: string, method: string, args: Json = null, startId?: string): Promise<Json> {
    return this.#find(pluginId).callHandler(method, args, startId)
  }

  reportBrowserError(
    { pluginId, packageId }: PackageIds,
    error: { message: string; stack?: string | undefined },
  ): void {
    const { versions, journal } = this.#find(pluginId)
    journal.report(versions.find(pluginId, packageId).packageId, 'browser', error)
  }

  services(): ServiceInfo[] {
    return describeServices(this.#chat)
  }

  close(): Promise<void> {
    this.#closed ??= this.#forgetAll()
    return this.#closed
  }

  async #forgetAll(): Promise<void> {
    const plugins = [...this.#plugins.values()].reverse()
    await Promise.all(plugins.map(plugin => plugin.operations.stop(() => this.#forget(plugin), 0)))
    this.#onClosed()
  }

  async #forget(plugin: PluginRecord): Promise<void> {
    await plugin.lifecycle.stop()
    if (this.#plugins.delete(plugin.id)) plugin.journal.close()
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
