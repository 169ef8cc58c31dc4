import { type Catalog, Refusal } from '@oda/error-catalog'
import type { Disposer } from '@oda/protocol'
import { callCatching } from '@oda/util/internal'
import { answer, type RouteListener } from './answers.js'

const MOST_ROUTES = 1000

export interface Route {
  readonly kind: 'exact' | 'prefix'
  readonly path: string
  readonly handler: RouteListener
}

/** As a browser would send it, so that `/café` is found. */
const spelled = (target: string): string => new URL(`http://localhost${target}`).pathname

/** The routes of one package. */
export class RouteTable {
  readonly #catalog: Catalog
  readonly #routes = new Map<string, Route>()

  constructor(catalog: Catalog) {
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

  readonly dispatch: RouteListener = (request, response) => {
    const path = request.url?.startsWith('/') ? spelled(request.url) : ''
    const route = this.#find(path)
    if (route) return callCatching(() => route.handler(request, response))
    return answer(response, 404, this.#catalog.message('ROUTE_NOT_FOUND', { path }))
  }

  #find(path: string): Route | undefined {
    let found = this.#routes.get(`exact ${path}`)
    for (let end = path.length; !found && end > 0; end = path.lastIndexOf('/', end - 1))
      found = this.#routes.get(`prefix ${path.slice(0, end)}`)
    return found ?? this.#routes.get('prefix /')
  }
}
