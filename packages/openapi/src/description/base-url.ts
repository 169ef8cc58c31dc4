import type { Json } from '@oda/lossless-json'
import { isWebAddress } from '@oda/util/internal'
import { type Description, listAt, objectAt } from './description.js'

/** Where the description says that its paths begin. */
export function baseUrlOf(description: Description): string {
  const { root, address, isSwagger } = description
  if (!isSwagger) return serverUrl(listAt(root.servers)[0], description)
  const schemes = listAt(root.schemes)
  const own = address?.protocol.slice(0, -1) ?? 'https'
  const scheme = [own, 'https', 'http'].find(each => schemes.includes(each)) ?? own
  const host = (typeof root.host === 'string' && root.host) || address?.host
  const path = typeof root.basePath === 'string' ? root.basePath.replace(/^\/*/, '/') : '/'
  return serverUrl({ url: host ? `${scheme}://${host}${path}` : path }, description)
}

/** Without a login, a query or a final slash. */
export function bareUrl(href: string): string {
  const { origin, pathname } = new URL(href)
  return origin + pathname.replace(/\/+$/, '')
}

/** The address of one of OpenAPI's server objects, with the defaults of its variables. */
export function serverUrl(server: Json | undefined, { address }: Description): string {
  const { url, variables } = objectAt(server)
  const written = (typeof url === 'string' && url) || '/'
  const filled = written.replace(/\{([^{}]+)\}/g, (whole, name: string) => {
    const value = objectAt(objectAt(variables)[name]).default
    return typeof value === 'string' || typeof value === 'number' ? String(value) : whole
  })
  const href = URL.canParse(filled, address?.href) ? new URL(filled, address).href : ''
  if (isWebAddress(href) && !filled.includes('{')) return href
  const says = written === '/' ? 'names no server' : `gives its server as ${JSON.stringify(written)}`
  throw new Error(`its description ${says}, so its entry in the config needs a "baseUrl"`)
}

/** The path with which the description's own server begins, such as `/api/v1`. */
export function basePathOf({ root, isSwagger }: Description): string {
  const written = isSwagger ? root.basePath : objectAt(listAt(root.servers)[0]).url
  return typeof written === 'string' ? written.replace(/^[^/]*\/\/[^/]*|\/+$/g, '') : ''
}
