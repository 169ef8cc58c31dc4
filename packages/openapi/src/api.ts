import { setMaxListeners } from 'node:events'
import type { ApiConfig, UnavailableServer } from '@oda/config'
import { type Catalog, messageOf, Refusal } from '@oda/error-catalog'
import { plainAlias } from '@oda/protocol/internal'
import type { Oda } from '@oda/runtime'
import { isWebAddress, withoutControls } from '@oda/util/internal'
import type { ApiReport, ApisOptions } from './apis.js'
import { loadOffer, type Offer } from './offer.js'
import { setupFor } from './setup.js'

const MOST_WARNINGS = 20

export type Entry = { readonly name: string; readonly config: ApiConfig } | UnavailableServer

type State =
  | { readonly is: 'loading'; readonly loaded: Promise<void> }
  | { readonly is: 'ready'; readonly offer: Offer; readonly removeTools: () => void }
  | { readonly is: 'failed' | 'unusable'; readonly message: string; readonly at: number }

/**
 * loading → ready, failed or unusable; failed → loading, on a call. A file is read only once: one that was missing at
 * the start could be made by a program, and a description says where the secrets go.
 */
export class Api {
  readonly name: string
  #state: State
  readonly #catalog: Catalog
  readonly #closing = new AbortController()
  readonly #stopExpecting: () => void

  constructor(
    private readonly oda: Oda,
    private readonly entry: Entry,
    private readonly options: ApisOptions,
    private readonly onChange: () => void,
  ) {
    this.name = entry.name
    this.#catalog = options.catalog ?? oda.layers.catalog
    setMaxListeners(0, this.#closing.signal)
    this.#state =
      'config' in entry
        ? this.#loading(entry.config)
        : { is: 'unusable', message: options.secrets?.redact(entry.problem) ?? entry.problem, at: Date.now() }
    this.#stopExpecting = oda.expectTools(
      this.name,
      () => this.#ready(),
      called => this.#refuseIfLeftOut(called),
    )
  }

  async settled(): Promise<ApiReport> {
    if (this.#state.is === 'loading') await this.#state.loaded
    return this.report()
  }

  report(): ApiReport {
    const state = this.#state
    const bare = { name: this.name, state: state.is, warnings: [], tools: [] }
    if (state.is === 'loading') return bare
    if (state.is !== 'ready') return { ...bare, problem: { message: state.message, at: state.at } }
    const { baseUrl, warnings, tools } = state.offer
    const more = warnings.length - MOST_WARNINGS
    return {
      ...bare,
      baseUrl,
      warnings: [
        ...warnings.slice(0, MOST_WARNINGS),
        ...(more > 0 ? [this.#catalog.message('API_MORE_WARNINGS', { more })] : []),
      ],
      tools: tools.map(({ name, description, policy }) => ({ name, description, policy })),
    }
  }

  reconnect(): void {
    if (this.#state.is !== 'failed' || !('config' in this.entry) || this.#closing.signal.aborted) return
    this.#state = this.#loading(this.entry.config)
    this.onChange()
  }

  close(): void {
    this.#closing.abort(new Error('Oda closed the connection'))
    this.#stopExpecting()
    if (this.#state.is === 'ready') this.#state.removeTools()
  }

  #loading(config: ApiConfig): State {
    const loaded = this.#load(config).then(state => {
      this.#state = state
      if (this.#closing.signal.aborted) return this.close()
      const { log = line => process.stderr.write(`${line}\n`) } = this.options
      const { problem, warnings } = this.report()
      for (const line of problem ? [problem.message] : warnings)
        log(withoutControls(`[api:${this.name}] ${line}`))
      this.onChange()
    })
    return { is: 'loading', loaded }
  }

  async #load(config: ApiConfig): Promise<State> {
    const { name: namespace, oda } = this
    const setup = setupFor(namespace, config, {
      catalog: this.#catalog,
      schemas: oda.layers.schemas,
      secrets: this.options.secrets,
      closed: this.#closing.signal,
    })
    try {
      const offer = await loadOffer(setup)
      const removeTools = oda.addTools(offer.tools, { namespace, instructions: offer.instructions })
      return { is: 'ready', offer, removeTools }
    } catch (error) {
      const is = isWebAddress(config.spec) ? 'failed' : 'unusable'
      return { is, message: setup.safe(messageOf(error)), at: Date.now() }
    }
  }

  async #ready(): Promise<void> {
    this.reconnect()
    if (this.#state.is === 'loading') await this.#state.loaded
    if ('message' in this.#state)
      throw new Refusal(this.#catalog, 'API_UNAVAILABLE', { api: this.name, cause: this.#state.message })
  }

  /** Says why an operation that the description has is no tool. */
  #refuseIfLeftOut(called: string): void {
    if (this.#state.is !== 'ready') return
    const wanted = plainAlias(called.replace(/\.raw$/, ''))
    const lost = this.#state.offer.leftOut.find(({ name }) => plainAlias(`${this.name}.${name}`) === wanted)
    if (lost) throw new Refusal(this.#catalog, 'API_OPERATION_LEFT_OUT', lost)
  }
}
