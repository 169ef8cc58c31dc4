import { setImmediate as nextTurn } from 'node:timers/promises'
import type { HalfScope, PackageVersion, Plugin } from '@oda/types'
import { Application } from './application.js'
import type { ChatContext } from './context.js'
import { Handlers } from './handlers.js'
import type { Journal } from './journal.js'
import { Lifetime } from './lifetime.js'

interface StartOptions {
  readonly chat: ChatContext
  readonly pluginId: string
  readonly version: PackageVersion
  readonly journal: Journal
  /** Its tools or handlers have changed. */
  readonly changed: () => void
  readonly fail: (error: unknown) => void
}

/** What one start of one version holds: the half's scope, and within it one `apply` at a time. It decides no state. */
export class Start {
  readonly id: string
  readonly lifetime: Lifetime
  readonly handlers: Handlers
  readonly #options: StartOptions
  /** Absent until the body has returned, and for a package with no host half. */
  #plugin: Plugin | undefined
  #inject: readonly string[] = []
  #application: Application | undefined

  constructor(options: StartOptions) {
    const { chat, pluginId, changed } = options
    this.#options = options
    this.id = chat.nextId('start', 'start')
    this.lifetime = new Lifetime(chat, this.report)
    this.handlers = new Handlers(chat, pluginId, changed)
    this.lifetime.tie(reason => {
      if (this.#application) this.lifetime.hold(this.#application.lifetime.stop(reason))
    })
  }

  readonly report = (error: unknown): void => {
    this.#options.journal.report(this.packageId, 'host', error)
  }

  get packageId(): string {
    return this.#options.version.packageId
  }

  /** Whether the last `apply` is still in effect, or none is needed. */
  get applied(): boolean {
    return this.#plugin === undefined || this.#application?.lifetime.live === true
  }

  tools(): string[] {
    return [...(this.#application?.tools ?? [])]
  }

  waitingFor(): string[] {
    return this.#options.chat.services.missing(this.#inject)
  }

  /** Runs the body, then `apply` if the declared services are there. */
  async begin(): Promise<void> {
    const { chat, version } = this.#options
    const source = version.code.host
    if (source === undefined) return
    this.#plugin = await this.lifetime.until(() =>
      chat.sandboxHost.evaluate(source, this.#scope(this.lifetime)),
    )
    this.#inject = [...new Set(this.#plugin.inject)]
    if ((await this.#apply()) === 'interrupted') await this.reapply()
  }

  /** Resolves when an `apply` has succeeded or a declared service is away. Two never overlap, cleanups included. */
  async reapply(): Promise<void> {
    do {
      await this.unwound()
      // Lets timers and I/O run, so that packages which keep waking each other cannot freeze the host.
      await this.lifetime.until(nextTurn)
    } while ((await this.#apply()) === 'interrupted')
  }

  /** Resolves when the cleanups of a parked `apply` have run. */
  async unwound(): Promise<void> {
    await this.#application?.lifetime.unwound
  }

  publish(): void {
    if (this.applied) this.#application?.publish()
  }

  /** It is interrupted if a declared service leaves in the middle, which is no fault of the package. */
  async #apply(): Promise<'applied' | 'waiting' | 'interrupted'> {
    const { chat, changed } = this.#options
    const plugin = this.#plugin
    if (!plugin) return 'applied'
    if (this.waitingFor().length > 0) return 'waiting'
    await this.lifetime.until(() => chat.services.ready(this.#inject, this.#scope(this.lifetime)))
    this.lifetime.throwIfStopping()
    if (this.waitingFor().length > 0) return 'waiting'
    const lifetime = new Lifetime(chat, this.report)
    const application = new Application({
      chat,
      lifetime,
      base: this.#scope(lifetime),
      inject: this.#inject,
      changed,
    })
    this.#application = application
    try {
      await lifetime.until(() => plugin.apply(application.scope))
    } catch (error) {
      if (lifetime.live) throw error
    }
    this.lifetime.throwIfStopping()
    return lifetime.live ? 'applied' : 'interrupted'
  }

  #scope(lifetime: Lifetime): HalfScope {
    const { chat, pluginId, version, journal, fail } = this.#options
    const { packageId } = version
    return {
      pluginId,
      packageId,
      chat: { id: chat.owner.id, workspace: chat.owner.workspace },
      signal: lifetime.signal,
      defer: (cleanup, label) => lifetime.defer(cleanup, label),
      log: (level, text) => journal.log(packageId, level, text),
      report: this.report,
      handle: (method, handler) => this.handlers.add(method, handler, lifetime),
      fail,
    }
  }
}
