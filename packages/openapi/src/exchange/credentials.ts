import type { ApiConfig } from '@oda/config'
import { requestTarget } from '@oda/services/internal'
import { isWebAddress } from '@oda/util/internal'
import type { Location } from '../description/operation.js'

/** What the config adds to each request, and the one origin that gets it. */
export interface Credentials {
  readonly origin: string
  /** By names in lower case. */
  readonly headers: Readonly<Record<string, string>>
  readonly query: Readonly<Record<string, string>>
}

/** A login or a query in `baseUrl` counts as part of them. */
export function credentialsFor(baseUrl: string, config: ApiConfig): Credentials {
  if (!isWebAddress(baseUrl)) throw new Error('its "baseUrl" is not an http:// or https:// address')
  const { url, headers } = requestTarget({ url: baseUrl, headers: config.headers })
  return {
    origin: url.origin,
    headers: Object.fromEntries(Object.entries(headers).map(([name, value]) => [name.toLowerCase(), value])),
    query: { ...Object.fromEntries(url.searchParams), ...config.query },
  }
}

export function isEmpty({ headers, query }: Credentials): boolean {
  return Object.keys({ ...headers, ...query }).length === 0
}

export function isSetBy({ headers, query }: Credentials, place: Location, name: string): boolean {
  if (place === 'header') return Object.hasOwn(headers, name.toLowerCase())
  if (place === 'query') return Object.keys(query).some(key => key.toLowerCase() === name.toLowerCase())
  const cookies = place === 'cookie' ? (headers.cookie?.split(';') ?? []) : []
  return cookies.some(cookie => cookie.trimStart().startsWith(`${name}=`))
}

/** `url` without the config's query. A redirect or a link often repeats it. */
export function withoutQuery(url: URL, { query }: Credentials): URL {
  const isOwn = (pair: string): boolean =>
    [...new URLSearchParams(pair)].some(([name, value]) => query[name] === value)
  const pairs = url.search.slice(1).split('&')
  return Object.assign(new URL(url), { search: pairs.filter(pair => !isOwn(pair)).join('&') })
}

export function withCredentials(
  url: URL,
  headers: Readonly<Record<string, string>>,
  credentials: Credentials,
): { url: URL; headers: Record<string, string> } {
  const added = Object.entries(credentials.query).map(pair => pair.map(encodeURIComponent).join('='))
  const search = [withoutQuery(url, credentials).search.slice(1), ...added].filter(Boolean).join('&')
  const cookie = [credentials.headers.cookie, headers.cookie].filter(Boolean).join('; ')
  return {
    url: Object.assign(new URL(url), { search }),
    headers: { ...headers, ...credentials.headers, ...(cookie && { cookie }) },
  }
}
