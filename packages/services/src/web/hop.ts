import { unescape } from 'node:querystring'
import { type Catalog, messageOf, Refusal } from '@oda/error-catalog'
import type { WebRequest } from './web.js'

const TOKEN = /^[\w!#$%&'*+.^`|~-]+$/
const ONE_LINE = /^[\t -~\x80-\xff]*$/
const STEERS_CONNECTION = ['host', 'transfer-encoding', 'upgrade', 'keep-alive', 'expect']
/** All that another origin gets. Any other header may be a credential, whatever its name. */
const HARMLESS = ['accept', 'accept-encoding', 'accept-language', 'content-type', 'range', 'user-agent']
const REDIRECTS = [301, 302, 303, 307, 308]

/** One request in a chain of redirects. */
export interface Hop {
  readonly url: URL
  readonly method: string
  readonly headers: readonly (readonly [name: string, value: string])[]
  readonly body: string | undefined
}

export function firstHop({ url, method = 'GET', headers = {}, body }: WebRequest, catalog: Catalog): Hop {
  const address = httpUrl(url)
  if (!address) throw new Refusal(catalog, 'WEB_INVALID_URL', { url })
  const checked = new Map<string, string>()
  for (const [name, value] of Object.entries(headers)) {
    if (!TOKEN.test(name) || !ONE_LINE.test(value) || STEERS_CONNECTION.includes(name.toLowerCase())) {
      throw new Refusal(catalog, 'WEB_INVALID_HEADER', { name })
    }
    checked.set(name.toLowerCase(), value)
  }
  // The body decides its own length.
  checked.delete('content-length')
  if ((address.username || address.password) && !checked.has('authorization')) {
    const login = `${unescape(address.username)}:${unescape(address.password)}`
    checked.set('authorization', `Basic ${Buffer.from(login).toString('base64')}`)
  }
  return {
    url: withoutLogin(address),
    method: method.toUpperCase(),
    headers: [...checked],
    body: body || undefined,
  }
}

/** The request that `response` redirects to, if it does. */
export function nextHop(hop: Hop, response: Response, catalog: Catalog): Hop | undefined {
  const header = response.headers.get('location')
  if (header === null || !REDIRECTS.includes(response.status)) return undefined
  // Header values arrive a byte to a character, and servers do send raw UTF-8 here.
  const location = Buffer.from(header, 'latin1').toString()
  const url = httpUrl(location, hop.url)
  if (!url) throw new Refusal(catalog, 'WEB_INVALID_URL', { url: location, redirectedFrom: hop.url.href })
  const becomesGet =
    response.status === 303 ? hop.method !== 'HEAD' : response.status < 303 && hop.method === 'POST'
  const headers = hop.headers
    .filter(([name]) => url.origin === hop.url.origin || HARMLESS.includes(name))
    .filter(([name]) => !becomesGet || !name.startsWith('content-'))
  return { ...hop, ...(becomesGet && { method: 'GET', body: undefined }), url: withoutLogin(url), headers }
}

export function toRequest({ url, method, headers, body }: Hop, catalog: Catalog): Request {
  try {
    return new Request(url, { method, headers: headers.map(pair => [...pair]), body, redirect: 'manual' })
  } catch (error) {
    throw new Refusal(catalog, 'WEB_INVALID_REQUEST', { detail: messageOf(error) }, { cause: error })
  }
}

function httpUrl(text: string, base?: URL): URL | undefined {
  const url = URL.canParse(text, base?.href) ? new URL(text, base) : undefined
  return url?.protocol === 'http:' || url?.protocol === 'https:' ? url : undefined
}

function withoutLogin(url: URL): URL {
  return Object.assign(new URL(url), { username: '', password: '' })
}
