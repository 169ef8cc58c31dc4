import { type Catalog, Refusal } from '@oda/error-catalog'
import type { Disposer, ServiceProvider } from '@oda/protocol'
import * as z from 'zod'
import type { RouteGate } from '../routes/route-server.js'
import { type Route, RouteTable } from '../routes/route-table.js'
import { checked } from './arguments.js'
import { PackageWarnings } from './warnings.js'

const routeSchema = z.object({
  kind: z.enum(['exact', 'prefix']),
  path: z
    .string()
    .regex(/^\/([^?#]*[^/?#])?$/, 'expected a path such as /notes, with no query and no slash at its end'),
  handler: z.custom<Route['handler']>(value => typeof value === 'function', 'expected a function'),
})

const docs = `// Routes over HTTP on this computer, for the package's panel and for the user. They end when the package stops.
// The panel reaches them by root-relative addresses (<img src="/notes/1.png">, a link, a frame, fetch('/notes')), never by url.
// Programs and web_fetch cannot reach them: give the agent a tool instead.
// A prefix matches itself and what is below it. An exact route wins, then the longest prefix. The same kind and path twice throws.
// req and res are Node's, and req.url keeps the prefix and the query. A handler that throws is recorded and answered 400.
register(route: { kind: 'exact' | 'prefix'; path: string; handler(req, res): unknown }): () => void
url: string // the base address, to give to the user as url + '/notes'. It holds a secret.

// Example
return { inject: ['webServer'], apply(ctx) {
  ctx.webServer.register({ kind: 'exact', path: '/hello', handler(req, res) { res.writeHead(200, { 'content-type': 'text/plain' }).end('Hello') } })
} }`

export function webServerService(gate: RouteGate, catalog: Catalog): ServiceProvider {
  return {
    description: 'HTTP routes on this computer, for the package’s panel and for the user.',
    docs,
    prepare: scope => gate.hold(scope),
    open(scope) {
      const table = new RouteTable(catalog)
      const warnings = new PackageWarnings(scope, catalog)
      let isServing = false
      void gate.hold(scope)
      return {
        get url(): string {
          const url = gate.urlOf(scope)
          if (url === undefined) throw new Refusal(catalog, 'ROUTES_NOT_LISTENING', {})
          return url
        },
        register(given: unknown): Disposer {
          const method = 'webServer.register'
          if (scope.signal.aborted) throw new Refusal(catalog, 'SERVICE_STOPPED', { method })
          const route = checked(catalog, method, routeSchema, given)
          warnings.ofUnknownOptions(method, routeSchema, given)
          if (!isServing) gate.serve(scope, table.dispatch)
          isServing = true
          return table.add(route)
        },
      }
    },
  }
}
