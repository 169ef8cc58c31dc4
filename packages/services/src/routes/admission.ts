import type { IncomingMessage, ServerResponse } from 'node:http'
import type { Catalog } from '@oda/error-catalog'
import { isSameSecret } from '@oda/loopback/internal'
import { answer } from './answers.js'

/** One package's addresses, each with a secret of its own. A browser's have it in the host name, which root-relative addresses keep. */
export interface Addresses {
  /**
   * A panel has an opaque origin and looks like any other site, so this secret is all that tells them apart. No page
   * ever has this origin, since it would name it to every site that it loads from.
   */
  readonly panel: string
  /** Of pages in a tab of their own. Whoever learns it can link to it, and no more. */
  readonly tab: string
  /** For programs, whose resolvers may not know names below `localhost`. A package may pass it on, so it answers no page. */
  readonly url: string
}

/** Whether the request names one of the addresses, secret and all. */
export function isFor({ headers, url = '' }: IncomingMessage, addresses: Addresses): boolean {
  const origin = `http://${headers.host}`
  const withFirstPart = origin + (/^\/[^/?]+/.exec(url)?.[0] ?? '/')
  return (
    isSameSecret(origin, addresses.panel) ||
    isSameSecret(origin, addresses.tab) ||
    isSameSecret(withFirstPart, addresses.url)
  )
}

/** Whether the request may go on to the routes, and then its `url` is relative to their root. If not, it has been answered. */
export function admit(
  request: IncomingMessage,
  response: ServerResponse,
  addresses: Addresses,
  catalog: Catalog,
): boolean {
  const { headers, method } = request
  const at = `http://${headers.host}`
  const site = headers['sec-fetch-site']
  const opensTab = method === 'GET' && headers['sec-fetch-dest'] === 'document'
  response.setHeader('referrer-policy', 'same-origin')

  if (at === addresses.tab) {
    if (opensTab || site === 'same-origin') return true
  } else if (at === addresses.panel) {
    const isPanels = (headers.origin ?? 'null') === 'null' && (headers.referer?.startsWith(`${at}/`) ?? true)
    if (opensTab) return redirect(response, addresses.tab + request.url)
    if (isPanels && headers['sec-fetch-dest'] !== 'document') return allowPanel(request, response)
  } else {
    request.url = `/${(request.url ?? '').slice(new URL(addresses.url).pathname.length).replace(/^\//, '')}`
    if (site === undefined && headers.origin === undefined && headers.referer === undefined) return true
    if (opensTab && (site === 'none' || site === 'same-origin'))
      return redirect(response, addresses.tab + request.url)
    if (opensTab) return askFirst(response, catalog)
  }
  answer(response, 403, catalog.message('ROUTE_FOREIGN', {}))
  return false
}

function redirect(response: ServerResponse, location: string): false {
  response.writeHead(307, { location, 'referrer-policy': 'no-referrer' }).end()
  return false
}

/** To the browser, every request of a panel is one to another origin. */
function allowPanel({ headers, method }: IncomingMessage, response: ServerResponse): boolean {
  response.setHeader('access-control-allow-origin', 'null').setHeader('access-control-expose-headers', '*')
  response.setHeader('access-control-allow-credentials', 'true')
  const asked = headers['access-control-request-method']
  if (method !== 'OPTIONS' || asked === undefined) return true
  response.setHeader('access-control-allow-methods', asked)
  response.setHeader('access-control-allow-headers', headers['access-control-request-headers'] ?? '')
  response.writeHead(204).end()
  return false
}

/** A link in a chat and a site's own redirect look alike. A click on this page is the user's. */
function askFirst(response: ServerResponse, catalog: Catalog): false {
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
  return false
}
