import { isRefusal, messageOf, nearestName, Refusal } from '@oda/error-catalog'
import type { Json } from '@oda/lossless-json'
import type {
  PackageVersion,
  PluginDetails,
  PluginHealth,
  PluginStatus,
  StartReceipt,
  StartRequest,
} from '@oda/types'
import { Announcer } from './announcer.js'
import type { ChatContext } from './context.js'
import { Journal } from './journal.js'
import { Lifecycle } from './lifecycle.js'
import { Operations, type StartSignals } from './operations.js'
import { copyVersion, Versions } from './versions.js'

/** One plugin: its versions, its journal, and what run, update, stop and remove mean for its lifecycle. */
export class PluginRecord {
  readonly id: string
  readonly #chat: ChatContext
  readonly #versions: Versions
  readonly #journal: Journal
  readonly #announcer: Announcer
  readonly #operations: Operations
  readonly #lifecycle: Lifecycle
  readonly #onRemoved: () => void
  #removed = false
  #starts = 0
  #lastStarted: string | undefined

  constructor(chat: ChatContext, id: string, first: PackageVersion, onRemoved: () => void) {
    this.id = id
    this.#chat = chat
    this.#onRemoved = onRemoved
    this.#versions = new Versions(first, chat.catalog)
    this.#journal = new Journal(chat, id)
    this.#announcer = new Announcer(this.#journal, () => this.status())
    this.#operations = new Operations(chat, id)
    this.#lifecycle = new Lifecycle({
      chat,
      pluginId: id,
      journal: this.#journal,
      started: version => {
        this.#versions.current = version
      },
      stateChanged: () => this.#announcer.now(),
      detailsChanged: () => this.#announcer.soon(),
    })
  }

  status(): PluginStatus {
    const { shown, current } = this.#versions
    const { state, live } = this.#lifecycle
    return {
      pluginId: this.id,
      name: shown.name,
      purpose: shown.purpose,
      state,
      ...(current && { current: current.packageId }),
      ...(live && { startId: live.id }),
      packageIds: this.#versions.ids(),
      ...this.#registered(),
    }
  }

  details(): PluginDetails {
    return { ...this.status(), versions: this.#versions.copies(), ...this.#journal.recent() }
  }

  health(): PluginHealth {
    return { starts: this.#starts, lastStarted: this.#lastStarted, ...this.#journal.health() }
  }

  addVersion(version: PackageVersion): void {
    this.#versions.add(version)
    this.#announcer.now()
  }

  checkStart(request: StartRequest): PackageVersion {
    return copyVersion(this.#versions.toStart(request))
  }

  run(request: StartRequest, signal: AbortSignal | undefined): Promise<StartReceipt> {
    return this.#operations.start(signals => this.#start(request, signals), signal)
  }

  stop(): Promise<void> {
    return this.#operations.stop(() => {
      this.#refuseIfRemoved()
      return this.#lifecycle.stop()
    }, this.#chat.limits.startGraceMs)
  }

  remove(): Promise<void> {
    return this.#operations.stop(() => {
      this.#refuseIfRemoved()
      return this.#forget()
    }, this.#chat.limits.startGraceMs)
  }

  /** Removes it without waiting for a start, and whether or not a removal is ahead. */
  close(): Promise<void> {
    return this.#operations.stop(() => this.#forget(), 0)
  }

  /** Parks or wakes, after a service has come or gone. */
  review(): void {
    this.#lifecycle.review()
  }

  reportBrowserError(packageId: string, error: unknown): void {
    this.#journal.report(this.#versions.find(this.id, packageId).packageId, 'browser', error)
  }

  callHandler(method: string, args: Json, startId: string | undefined): Promise<Json> {
    const { catalog } = this.#chat
    const { live, state } = this.#lifecycle
    const pluginId = this.id
    if (!live) throw new Refusal(catalog, 'PACKAGE_NOT_RUNNING', { pluginId, state })
    if (startId !== undefined && startId !== live.id)
      throw new Refusal(catalog, 'HOST_CALL_STALE', { pluginId })
    // A handler that the body registered needs no service, and answers while the package is parked.
    if (state === 'running' || live.handlers.has(method)) return live.handlers.call(method, args)
    if (state === 'parked')
      throw new Refusal(catalog, 'PACKAGE_PARKED', { pluginId, waitingFor: live.waitingFor() })
    throw new Refusal(catalog, 'PACKAGE_NOT_RUNNING', { pluginId, state })
  }

  async #start(request: StartRequest, { givenUp, stopped }: StartSignals): Promise<StartReceipt> {
    this.#refuseIfRemoved()
    givenUp.throwIfAborted()
    const version = this.#versions.toStart(request)
    const earlier = request.mode === 'update' && this.#lifecycle.live ? this.#versions.current : undefined
    await this.#lifecycle.stop()
    this.#starts++
    this.#lastStarted = version.packageId
    try {
      await this.#lifecycle.launch(version, givenUp)
    } catch (cause) {
      if (earlier && !stopped.aborted) throw await this.#rollBack(version, earlier, cause, stopped)
      if (isRefusal(cause)) throw cause
      const facts = { pluginId: this.id, packageId: version.packageId, reason: messageOf(cause) }
      throw new Refusal(this.#chat.catalog, 'START_FAILED', facts, { cause })
    }
    // A half can be aborted in the moment between its start and this receipt.
    this.#lifecycle.start?.lifetime.throwIfStopping()
    return { state: this.#lifecycle.state === 'running' ? 'running' : 'parked', ...this.#registered() }
  }

  /** Resolves to the refusal that says how both the update and the way back went. */
  async #rollBack(
    failed: PackageVersion,
    earlier: PackageVersion,
    cause: unknown,
    stopped: AbortSignal,
  ): Promise<Refusal> {
    const { catalog } = this.#chat
    const facts = { packageId: failed.packageId, current: earlier.packageId, reason: messageOf(cause) }
    try {
      await this.#lifecycle.launch(earlier, stopped)
      return new Refusal(catalog, 'UPDATE_ROLLED_BACK', facts, { cause })
    } catch (error) {
      return new Refusal(
        catalog,
        'UPDATE_NOT_ROLLED_BACK',
        { ...facts, rollbackReason: messageOf(error) },
        { cause },
      )
    }
  }

  async #forget(): Promise<void> {
    await this.#lifecycle.stop()
    if (this.#removed) return
    this.#removed = true
    this.#onRemoved()
    this.#journal.close()
  }

  /** For an operation whose turn has come, since a removal may have been ahead of it. */
  #refuseIfRemoved(): void {
    if (this.#removed) throw new Refusal(this.#chat.catalog, 'PLUGIN_UNKNOWN', { pluginId: this.id })
  }

  #registered(): Omit<StartReceipt, 'state'> {
    const { start, live } = this.#lifecycle
    const waitingFor = live?.waitingFor() ?? []
    const hints = waitingFor.flatMap(name => this.#hint(name))
    const lists = { tools: start?.tools() ?? [], handlers: start?.handlers.names() ?? [], waitingFor }
    return hints.length > 0 ? { ...lists, hints } : lists
  }

  #hint(name: string): string[] {
    const { catalog, services } = this.#chat
    const nearest = nearestName(
      name,
      services.published().map(provision => provision.name),
    )
    return nearest === undefined ? [] : [catalog.message('PROVIDED_NAME_NEAR', { name, nearest })]
  }
}
