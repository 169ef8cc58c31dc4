import type { HttpServerConfig } from '@oda/config'
import { unescape } from 'node:querystring'

export interface RequestTarget {
  readonly url: URL
  readonly headers: Record<string, string>
  /** Whether the config brings its own credentials. */
  readonly authorized: boolean
}

/** `fetch` refuses a URL with credentials, so they become the header that they stand for. */
export function requestTarget(config: Pick<HttpServerConfig, 'url' | 'headers'>): RequestTarget {
  const url = new URL(config.url)
  const headers = { ...config.headers }
  const hasHeader = Object.keys(headers).some(name => name.toLowerCase() === 'authorization')
  const inUrl = url.username !== '' || url.password !== ''
  if (inUrl && !hasHeader) {
    headers.Authorization = `Basic ${Buffer.from(unescape(`${url.username}:${url.password}`)).toString('base64')}`
  }
  url.username = ''
  url.password = ''
  return { url, headers, authorized: hasHeader || inUrl }
}
