import { createHash, timingSafeEqual } from 'node:crypto'
import type { IncomingMessage, ServerResponse } from 'node:http'
import type { Catalog } from '@oda/error-catalog'

/**
 * One package's two addresses, each with a secret of its own.
 *
 * A browser reaches the routes at `origin`, whose secret is in the host name, so that root-relative addresses carry it.
 * A panel has an opaque origin and looks like any other site, so there the secret is all that tells them apart, and
 * only the console learns it. `url` is for programs, whose resolvers may not know names below `localhost`. A package
 * may pass it on, so it never answers a page.
 */
export interface Addresses {
  readonly origin: string
  readonly url: string
}

export function answer(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { 'content-type': 'text/plain; charset=utf-8' }).end(text)
}

const digest = (text: string): Buffer => createHash('sha256').update(text).digest()
const isSame = (given: string, secret: string): boolean => timingSafeEqual(digest(given), digest(secret))

/** Whether the request names one of the addresses, secret and all. */
export function isFor({ headers, url = '' }: IncomingMessage, addresses: Addresses): boolean {
  const origin = `http://${headers.host}`
  return (
    isSame(origin, addresses.origin) || isSame(origin + (/^\/[^/?]+/.exec(url)?.[0] ?? '/'), addresses.url)
  )
}

/** Whether the request may go on to the routes, and then its `url` is relative to their root. If not, it has been answered. */
export function admit(
  request: IncomingMessage,
  response: ServerResponse,
  addresses: Addresses,
  catalog: Catalog,
): boolean {
  response.setHeader('referrer-policy', 'same-origin')
  const isAtOrigin = `http://${request.headers.host}` === addresses.origin
  return (isAtOrigin ? admitAtOrigin : admitAtUrl)(request, response, addresses, catalog)
}

const admitAtOrigin: typeof admit = ({ headers, method }, response, addresses, catalog) => {
  const { origin = addresses.origin, referer = `${addresses.origin}/` } = headers
  if ((origin !== 'null' && origin !== addresses.origin) || !referer.startsWith(`${addresses.origin}/`)) {
    answer(response, 403, catalog.message('ROUTE_FOREIGN', {}))
    return false
  }
  if (origin !== 'null') return true
  response.setHeader('access-control-allow-origin', 'null').setHeader('access-control-expose-headers', '*')
  response.setHeader('access-control-allow-credentials', 'true').setHeader('vary', 'origin')
  const asked = headers['access-control-request-method']
  if (method !== 'OPTIONS' || asked === undefined) return true
  response.setHeader('access-control-allow-methods', asked)
  response.setHeader('access-control-allow-headers', headers['access-control-request-headers'] ?? '')
  response.writeHead(204).end()
  return false
}

const admitAtUrl: typeof admit = (request, response, addresses, catalog) => {
  const { headers } = request
  const path = `/${(request.url ?? '').slice(new URL(addresses.url).pathname.length).replace(/^\//, '')}`
  const site = headers['sec-fetch-site']
  if (site === undefined && headers.origin === undefined && headers.referer === undefined) {
    request.url = path
    return true
  }
  if (request.method !== 'GET' || headers['sec-fetch-dest'] !== 'document') {
    answer(response, 403, catalog.message('ROUTE_FOREIGN', {}))
  } else if (site === 'none' || site === 'same-origin') {
    response.writeHead(307, { location: addresses.origin + path, 'referrer-policy': 'no-referrer' }).end()
  } else {
    askFirst(response, catalog)
  }
  return false
}

/** A link in a chat and a site's own redirect look alike. A click on this page is the user's. */
function askFirst(response: ServerResponse, catalog: Catalog): void {
  const text = catalog
    .message('ROUTE_OPENED_BY_A_SITE', {})
    .replace(/[<&]/g, sign => `&#${sign.charCodeAt(0)};`)
  response
    .writeHead(403, {
      'content-type': 'text/html; charset=utf-8',
      'content-security-policy': "default-src 'none'; frame-ancestors 'none'",
      'cache-control': 'no-store',
    })
    .end(
      `<!doctype html><meta name="color-scheme" content="light dark"><title>Oda</title><p>${text}<p><a href="">Open</a>`,
    )
}
