import { isRefusal, messageOf, Refusal } from '@oda/error-catalog'
import type { PackageState, PackageVersion } from '@oda/types'
import { onAbort } from '@oda/util/internal'
import type { ChatContext } from './context.js'
import type { Journal } from './journal.js'
import { Start } from './start.js'

type Outcome = 'stopped' | 'failed'

type Phase =
  | { readonly name: 'defined' | Outcome; readonly start?: undefined }
  | { readonly name: 'starting' | 'running' | 'parked' | 'waking'; readonly start: Start }
  | { readonly name: 'stopping'; readonly start: Start; outcome: Outcome }

interface LifecycleOptions {
  readonly chat: ChatContext
  readonly pluginId: string
  readonly journal: Journal
  /** A version has started successfully. Called before anyone hears of the new state. */
  readonly started: (version: PackageVersion) => void
  readonly stateChanged: () => void
  readonly detailsChanged: () => void
}

/**
 * The state machine of one plugin. Nothing else changes its phase.
 *
 *     defined, stopped, failed          → starting          launch
 *     starting, waking                  → running, parked   apply succeeded, or a declared service is away
 *     running                           → parked            a declared service left
 *     parked                            → waking            the last missing service came
 *     starting, running, parked, waking → stopping          stop, a start given up, or a failure
 *     stopping                          → stopped, failed   the cleanups have run
 */
export class Lifecycle {
  readonly #options: LifecycleOptions
  #phase: Phase = { name: 'defined' }

  constructor(options: LifecycleOptions) {
    this.#options = options
  }

  get state(): PackageState {
    return this.#phase.name === 'waking' ? 'starting' : this.#phase.name
  }

  /** The start that has succeeded and has not begun to stop. */
  get live(): Start | undefined {
    const { name, start } = this.#phase
    return name === 'starting' || name === 'stopping' ? undefined : start
  }

  /** Whatever start there is, also an unfinished one. */
  get start(): Start | undefined {
    return this.#phase.start
  }

  /** Only for a plugin that has no start. Rejects once nothing of the failed start is left. */
  async launch(version: PackageVersion, giveUp: AbortSignal): Promise<void> {
    giveUp.throwIfAborted()
    const { chat, pluginId, journal, started, detailsChanged: changed } = this.#options
    const start: Start = new Start({
      chat,
      pluginId,
      version,
      journal,
      changed,
      fail: error => this.#fail(start, error),
    })
    journal.starting(version.packageId)
    this.#enter({ name: 'starting', start })
    const detach = onAbort(giveUp, () => {
      if (isStopRequest(giveUp.reason)) void this.#halt('stopped', giveUp.reason)
      else this.#fail(start, giveUp.reason)
    })
    try {
      await start.begin()
      start.lifetime.throwIfStopping()
    } catch (error) {
      detach()
      if (start.lifetime.live) this.#fail(start, error)
      await this.#halt('failed', error)
      throw error
    }
    detach()
    started(version)
    this.#arrive(start)
  }

  /** Resolves once the plugin has no start. */
  async stop(): Promise<void> {
    const { chat, pluginId } = this.#options
    if (this.start) await this.#halt('stopped', new Refusal(chat.catalog, 'PACKAGE_STOPPED', { pluginId }))
  }

  /** Parks or wakes, after a service has come or gone. */
  review(): void {
    const { settling } = this.#options.chat
    const { name, start } = this.#phase
    if (name === 'running' && !start.applied) {
      settling.track(start.unwound())
      this.#arrive(start)
    } else if (name === 'parked' && start.waitingFor().length === 0) {
      settling.track(this.#wake(start))
    } else if (name === 'parked') {
      this.#options.detailsChanged()
    }
  }

  async #wake(start: Start): Promise<void> {
    this.#enter({ name: 'waking', start })
    try {
      await start.reapply()
      start.lifetime.throwIfStopping()
      this.#arrive(start)
    } catch (error) {
      if (start.lifetime.live) this.#fail(start, error)
      await start.lifetime.unwound
    }
  }

  #arrive(start: Start): void {
    this.#enter({ name: start.applied ? 'running' : 'parked', start })
    start.publish()
    this.review()
  }

  #fail(start: Start, error: unknown): void {
    const { chat, pluginId, journal } = this.#options
    const phase = this.#phase
    if (phase.start === start) {
      journal.failed(start.packageId, error)
      if (phase.name === 'stopping') phase.outcome = 'failed'
      const failed = new Refusal(
        chat.catalog,
        'PACKAGE_FAILED',
        { pluginId, reason: messageOf(error) },
        { cause: error },
      )
      // Whoever waits for a start is owed the failure itself.
      void this.#halt('failed', phase.name === 'starting' ? error : failed)
    }
    start.report(error)
  }

  /** Joins a stop that is under way, whose outcome and reason stand. Never rejects. */
  async #halt(outcome: Outcome, reason: unknown): Promise<void> {
    const before = this.#phase
    if (!before.start) return
    const phase =
      before.name === 'stopping' ? before : { name: 'stopping' as const, start: before.start, outcome }
    this.#phase = phase
    const unwound = phase.start.lifetime.stop(reason)
    this.#options.stateChanged()
    await unwound
    if (this.#phase === phase) this.#enter({ name: phase.outcome })
  }

  #enter(phase: Phase): void {
    this.#phase = phase
    this.#options.stateChanged()
  }
}

/** Whether a start ended because a later `stop`, `remove` or `close` would not wait for it. */
function isStopRequest(reason: unknown): boolean {
  return isRefusal(reason, 'START_GIVEN_UP') && reason.params.by === 'stop'
}
