import type { IncomingMessage, ServerResponse } from 'node:http'
import { type Catalog, Refusal } from '@oda/error-catalog'
import type { Disposer, Scope } from '@oda/protocol'
import { callCatching } from '@oda/util/internal'
import { answer } from './admission.js'

const MOST_ROUTES = 1000

export interface Route {
  readonly kind: 'exact' | 'prefix'
  readonly path: string
  readonly handler: (request: IncomingMessage, response: ServerResponse) => unknown
}

/** As a browser would send it, so that `/café` is found. */
const spelled = (target: string): string => new URL(`http://localhost${target}`).pathname

/** The routes of one package. */
export class RouteTable {
  readonly #scope: Scope
  readonly #catalog: Catalog
  readonly #routes = new Map<string, Route>()

  constructor(scope: Scope, catalog: Catalog) {
    this.#scope = scope
    this.#catalog = catalog
  }

  add(route: Route): Disposer {
    const { kind, path } = route
    const key = `${kind} ${spelled(path)}`
    if (this.#routes.has(key)) throw new Refusal(this.#catalog, 'ROUTE_TAKEN', { kind, path })
    if (this.#routes.size >= MOST_ROUTES)
      throw new Refusal(this.#catalog, 'ROUTES_TOO_MANY', { limit: MOST_ROUTES })
    this.#routes.set(key, route)
    return () => {
      if (this.#routes.get(key) === route) this.#routes.delete(key)
    }
  }

  readonly dispatch = (request: IncomingMessage, response: ServerResponse): void => {
    const path = request.url?.startsWith('/') ? spelled(request.url) : ''
    const route = this.#find(path)
    if (!route) return answer(response, 404, this.#catalog.message('ROUTE_NOT_FOUND', { path }))
    // Node raises a write after the end here, where nobody would catch it.
    response.on('error', error => this.#scope.report(error))
    const before = response.getHeaders()
    new Promise(resolve => resolve(callCatching(() => route.handler(request, response)))).catch(
      (error: unknown) => {
        this.#scope.report(error)
        if (response.writableEnded) return
        if (response.headersSent) return void response.destroy()
        for (const name of response.getHeaderNames()) if (!(name in before)) response.removeHeader(name)
        response.statusMessage = ''
        answer(response, 400, this.#catalog.message('ROUTE_FAILED', { path }))
      },
    )
  }

  #find(path: string): Route | undefined {
    let found = this.#routes.get(`exact ${path}`)
    for (let end = path.length; !found && end > 0; end = path.lastIndexOf('/', end - 1))
      found = this.#routes.get(`prefix ${path.slice(0, end)}`)
    return found ?? this.#routes.get('prefix /')
  }
}
