import { unescape } from 'node:querystring'
import { type Catalog, messageOf, Refusal } from '@oda/error-catalog'
import type { Tell } from '../tell.js'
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

export function firstHop(
  { url, method = 'GET', headers = {}, body }: WebRequest,
  catalog: Catalog,
  tell: Tell,
): Hop {
  const address = httpUrl(url)
  if (!address) throw new Refusal(catalog, 'WEB_INVALID_URL', { url })
  const checked = new Map<string, string>()
  for (const [name, value] of Object.entries(headers)) {
    if (!TOKEN.test(name) || !ONE_LINE.test(value) || STEERS_CONNECTION.includes(name.toLowerCase())) {
      throw new Refusal(catalog, 'WEB_INVALID_HEADER', { name })
    }
    const lower = name.toLowerCase()
    if ((checked.get(lower) ?? value) !== value) tell('WEB_HEADER_REPEATED', { name: lower })
    checked.set(lower, value)
  }
  const setByFetch = { 'content-length': String(Buffer.byteLength(body ?? '')), 'sec-fetch-mode': 'cors' }
  for (const [name, value] of Object.entries(setByFetch)) {
    if ((checked.get(name) ?? value) !== value) tell('WEB_HEADER_REPLACED', { name })
    checked.delete(name)
  }
  if (body && !checked.has('content-type')) tell('WEB_TYPE_ASSUMED', {})
  if (hasLogin(address) && checked.has('authorization')) {
    tell('WEB_LOGIN_DROPPED', { why: 'header' })
  } else if (hasLogin(address)) {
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

/** Where the answer to a request for `from` redirects to, if it does. There is no `url` unless it is a web address. */
export function redirectOf(response: Response, from: URL): { location: string; url?: URL } | undefined {
  const header = response.headers.get('location')
  if (header === null || !REDIRECTS.includes(response.status)) return undefined
  // Header values arrive a byte to a character, and servers do send raw UTF-8 here.
  const location = Buffer.from(header, 'latin1').toString()
  return { location, url: httpUrl(location, from) }
}

/** The request that `response` redirects to, if it does. */
export function nextHop(hop: Hop, response: Response, catalog: Catalog, tell: Tell): Hop | undefined {
  const redirect = redirectOf(response, hop.url)
  if (!redirect) return undefined
  const { location, url } = redirect
  if (!url) throw new Refusal(catalog, 'WEB_INVALID_URL', { url: location, redirectedFrom: hop.url.href })
  const becomesGet =
    response.status === 303 ? hop.method !== 'HEAD' : response.status < 303 && hop.method === 'POST'
  if (becomesGet && hop.method !== 'GET') {
    tell('WEB_REDIRECT_CHANGED_METHOD', {
      status: response.status,
      method: hop.method,
      hadBody: hop.body !== undefined,
    })
  }
  const relevant = hop.headers.filter(([name]) => !becomesGet || !name.startsWith('content-'))
  const withheld = relevant
    .map(([name]) => name)
    .filter(name => url.origin !== hop.url.origin && !HARMLESS.includes(name))
  if (withheld.length > 0) tell('WEB_REDIRECT_DROPPED_HEADERS', { origin: url.origin, names: withheld })
  if (response.headers.has('set-cookie')) tell('WEB_REDIRECT_DROPPED_COOKIES', { origin: hop.url.origin })
  if (hasLogin(url)) tell('WEB_LOGIN_DROPPED', { why: 'redirect' })
  const headers = relevant.filter(([name]) => !withheld.includes(name))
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

const hasLogin = (url: URL): boolean => url.username !== '' || url.password !== ''

function withoutLogin(url: URL): URL {
  return Object.assign(new URL(url), { username: '', password: '' })
}
