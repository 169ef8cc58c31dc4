import type { LookupFunction } from 'node:net'
import { type Catalog, messageOf } from '@oda/error-catalog'
import type { Dispatcher } from 'undici'
import { PROXY_VARIABLES, type ProxySetting, parseProxy, proxyFor } from '@oda/util/internal'
import type { Routes } from './routes.js'
import { CA_VARIABLES } from './variables.js'

/** Where every copy of undici, Node's own included, keeps the dispatcher that `fetch` uses by default. */
const HOST_DISPATCHER = Symbol.for('undici.globalDispatcher.1')
/** OpenSSL's codes for a certificate that no trusted authority has signed. */
const UNTRUSTED = /SELF_SIGNED|^UNABLE_TO_(?:GET_ISSUER|VERIFY_LEAF)|^CERT_(?:UNTRUSTED|SIGNATURE_FAILURE)/
/** The host's own connections already trust what this variable named when the process started. */
const READ_BY_NODE: NodeJS.ProcessEnv = { NODE_EXTRA_CA_CERTS: process.env['NODE_EXTRA_CA_CERTS'] }

/** A connection that goes through no proxy finds its address with `lookup`. */
export type Fetch = (
  input: string | URL | Request,
  init?: RequestInit,
  lookup?: LookupFunction,
) => Promise<Response>

/** A failure that has to do with a proxy or a certificate authority. Its message names the variable. */
export class RouteFailure extends Error {
  readonly code = 'ODA_ROUTE_FAILURE'
}

/**
 * Node's `fetch`, following the proxy and CA variables. It waits for as long as its signal lets it, where Node's gives
 * up after 300 silent seconds. Requests that no variable concerns use the host's own connections.
 */
export function createFetch(catalog: Catalog, env: NodeJS.ProcessEnv = process.env): Fetch {
  let loading: Promise<Routes> | undefined
  return async (input, init, lookup) => {
    // Using `Response` loads Node's own undici. The first copy to load sets the dispatcher for the whole process.
    Response.error()
    const hasAuthorities = CA_VARIABLES.some(name => env[name] && env[name] !== READ_BY_NODE[name])
    if (lookup || hasAuthorities || PROXY_VARIABLES.some(name => env[name]))
      loading ??= import('./routes.js').then(({ Routes }) => new Routes(env))
    const routes = await loading
    let proxy: ProxySetting | undefined

    // Some APIs take a GET with a body, which `fetch` refuses. So it is told of a POST, and the connection sends a GET.
    const isDisguised = init?.method === 'GET' && init.body !== undefined && init.body !== null

    // `fetch` answers a 421 by sending the request again. Where it follows no redirect, nothing else does that.
    let requests = 0
    const isRepeated = (): boolean => requests > 1 && init?.redirect === 'manual'

    // Each request of a chain of redirects comes here, and gets a route of its own.
    const dispatch: Dispatcher['dispatch'] = (options, handler) => {
      requests++
      if (isRepeated()) throw new Error('a request is sent only once')
      const target = new URL(options.origin ?? '')
      proxy = proxyFor(target, env)
      let route = Reflect.get(globalThis, HOST_DISPATCHER) as Dispatcher
      if (routes && proxy) {
        const address = parseProxy(proxy.value)
        if (!address) throw new RouteFailure(catalog.message('PROXY_INVALID', { variable: proxy.variable }))
        route = routes.through(address)
      } else if (routes && lookup) route = routes.once(lookup)
      else if (routes && hasAuthorities && target.protocol === 'https:') route = routes.direct()
      return route.dispatch(
        { ...options, ...(isDisguised && { method: 'GET' }), headersTimeout: 0, bodyTimeout: 0 },
        handler,
      )
    }

    try {
      return await fetch(input, {
        ...init,
        ...(isDisguised && { method: 'POST' }),
        dispatcher: { dispatch } as unknown as RequestInit['dispatcher'],
      })
    } catch (error) {
      if (isRepeated()) return new Response(null, { status: 421 })
      const root = rootOf(error)
      if (root === error || root instanceof RouteFailure || init?.signal?.aborted) throw error
      const explained = await explain(root, proxy, catalog, env)
      throw explained ? new TypeError(messageOf(error), { cause: new RouteFailure(explained) }) : error
    }
  }
}

async function explain(
  root: unknown,
  proxy: ProxySetting | undefined,
  catalog: Catalog,
  env: NodeJS.ProcessEnv,
): Promise<string | undefined> {
  const detail = messageOf(root).trim()
  const host = proxy && parseProxy(proxy.value)?.url.host
  const through = proxy && host ? { variable: proxy.variable, host } : undefined
  if (root instanceof Error && 'code' in root && UNTRUSTED.test(String(root.code))) {
    const { unusable } = (await import('./authorities.js')).readAuthorities(env)
    // Node 24 adds advice about a flag of its own.
    return catalog.message('CERTIFICATE_UNTRUSTED', { detail: detail.replace(/;.*/s, ''), through, unusable })
  }
  if (!through) return undefined
  const status = /^Proxy (?:response|Authentication Required) \((\d+)\)/.exec(detail)?.[1]
  if (status) return catalog.message('PROXY_REFUSED', { ...through, status: Number(status) })
  return catalog.message('PROXY_FAILED', { ...through, detail })
}

/** `fetch` says only "fetch failed". The reason is at the bottom of its causes. */
function rootOf(error: unknown): unknown {
  if (error instanceof AggregateError) return rootOf(error.errors[0])
  return error instanceof Error && error.cause !== undefined ? rootOf(error.cause) : error
}
