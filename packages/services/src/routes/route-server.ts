import { createHmac, randomBytes } from 'node:crypto'
import { createServer, type IncomingMessage, type RequestListener, type ServerResponse } from 'node:http'
import type { Catalog } from '@oda/error-catalog'
import { type Listening, listenOnLoopback } from '@oda/loopback/internal'
import type { HalfScope, Scope } from '@oda/protocol'
import { onAbort } from '@oda/util/internal'
import { type Addresses, admit, isFor } from './admission.js'
import { answer, guarded, type RouteListener } from './answers.js'

const MOST_OPEN_REQUESTS = 128
const MOST_CONNECTIONS = 1024

/** Where one chat's packages are reached over HTTP. It stays in the host, wherever the halves run. */
export interface RouteGate {
  /** Listens until the scope stops. Never rejects: a failure is recorded on the package. */
  hold(scope: Scope): Promise<void>
  /** Nothing until it listens. */
  urlOf(scope: Scope): string | undefined
  /** Until the scope stops, the requests for its package go to `listener`. Then those that are open are cut off. */
  serve(scope: Scope, listener: RouteListener): void
}

interface Site {
  readonly pluginId: string
  readonly listener: RequestListener
  readonly open: Set<ServerResponse>
}

const pluginOf = (scope: Scope): string => (scope as Partial<HalfScope>).pluginId ?? ''

/** One port for a chat, for as long as one of its packages uses `webServer`. */
export class RouteServer implements RouteGate {
  readonly #catalog: Catalog
  readonly #key = randomBytes(32)
  readonly #holders = new Set<Scope>()
  readonly #sites = new Set<Site>()
  #opening: Promise<void> | undefined
  #listening: Listening | undefined
  #lastPort = 0

  constructor(catalog: Catalog) {
    this.#catalog = catalog
  }

  async hold(scope: Scope): Promise<void> {
    if (scope.signal.aborted) return
    if (!this.#holders.has(scope)) {
      this.#holders.add(scope)
      onAbort(scope.signal, () => {
        this.#holders.delete(scope)
        this.#closeIfUnused()
      })
    }
    await (this.#opening ??= this.#listen()).catch((error: unknown) => {
      this.#opening = undefined
      scope.report(error)
    })
  }

  urlOf(scope: Scope): string | undefined {
    return this.#listening && this.#addressesOf(pluginOf(scope)).url
  }

  /** What a panel's root-relative addresses count from, while its package has the service. */
  originOf(pluginId: string): string | undefined {
    const isHeld = [...this.#holders].some(scope => pluginOf(scope) === pluginId)
    return this.#listening && isHeld ? this.#addressesOf(pluginId).panel : undefined
  }

  serve(scope: Scope, listener: RouteListener): void {
    if (scope.signal.aborted) return
    const site: Site = {
      pluginId: pluginOf(scope),
      listener: guarded(listener, scope, this.#catalog),
      open: new Set(),
    }
    this.#sites.add(site)
    onAbort(scope.signal, () => {
      this.#sites.delete(site)
      for (const response of site.open) response.destroy()
    })
  }

  /** The same for every version of a plugin, so that its links last through an update. */
  #addressesOf(pluginId: string): Addresses {
    const digest = createHmac('sha384', this.#key).update(pluginId).digest('hex')
    return {
      panel: `http://${digest.slice(0, 32)}.localhost:${this.#lastPort}`,
      tab: `http://${digest.slice(32, 64)}.localhost:${this.#lastPort}`,
      url: `http://127.0.0.1:${this.#lastPort}/${digest.slice(64)}`,
    }
  }

  async #listen(): Promise<void> {
    const listenAt = (port: number): Promise<Listening> => {
      const server = createServer((request, response) => this.#receive(request, response))
      server.maxConnections = MOST_CONNECTIONS
      return listenOnLoopback(server.unref(), port, this.#catalog)
    }
    this.#listening = await listenAt(this.#lastPort).catch(() => listenAt(0))
    this.#lastPort = this.#listening.port
    this.#closeIfUnused()
  }

  #closeIfUnused(): void {
    if (this.#holders.size > 0 || !this.#listening) return
    void this.#listening.close()
    this.#listening = this.#opening = undefined
  }

  #receive(request: IncomingMessage, response: ServerResponse): void {
    const site = [...this.#sites].findLast(({ pluginId }) => isFor(request, this.#addressesOf(pluginId)))
    if (!site) return answer(response, 404, this.#catalog.message('ROUTE_ADDRESS_UNKNOWN', {}))
    if (!admit(request, response, this.#addressesOf(site.pluginId), this.#catalog)) return
    if (site.open.size >= MOST_OPEN_REQUESTS)
      return answer(response, 503, this.#catalog.message('ROUTE_TOO_BUSY', { limit: MOST_OPEN_REQUESTS }))
    site.open.add(response)
    response.once('close', () => site.open.delete(response))
    site.listener(request, response)
  }
}
