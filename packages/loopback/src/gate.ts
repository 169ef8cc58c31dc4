import type { LookupAddress } from 'node:dns'
import { lookup } from 'node:dns/promises'
import { isIPv6, type LookupFunction } from 'node:net'
import { networkInterfaces } from 'node:os'
import { HostList } from '@oda/util/internal'
import ipaddr from 'ipaddr.js'
import { isOwnServer } from './loopback.js'

export interface Address {
  readonly host: string
  readonly port: number
}

export const withPort = ({ host, port }: Address): string => `${isIPv6(host) ? `[${host}]` : host}:${port}`

/** A connection must use the `addresses` that were judged: a second lookup may get another answer. */
type Verdict =
  | { readonly addresses: LookupAddress[] }
  | { readonly refused: { readonly host: string; readonly address?: string } }

/** Whether `allowHosts` lets a connection through. Rejects if a listed name cannot be resolved. */
export async function judgeHost(list: HostList, { host, port }: Address): Promise<Verdict> {
  const asked = withPort({ host, port })
  // An unlisted name is not even looked up, since a query can carry data.
  if (!list.allows(host, port)) return { refused: { host: asked } }
  const found = await lookup(host, { all: true })
  const isOdas = isOwnServer(new URL(`http://127.0.0.1:${port}`))
  const addresses = found.filter(
    ({ address }) => isPublic(address) || (list.allows(address, port) && !isOdas),
  )
  if (addresses.length > 0) return { addresses }
  const address = (found.find(({ family }) => family === 4) ?? found[0])?.address ?? host
  return { refused: { host: asked, address: withPort({ host: address, port }) } }
}

/** This computer's own addresses lead to its servers, however public they look. */
function isPublic(address: string): boolean {
  const parsed = ipaddr.process(address)
  const own = Object.values(networkInterfaces()).flatMap(entries => entries ?? [])
  return parsed.range() === 'unicast' && !own.some(entry => entry.address === parsed.toString())
}

/** A lookup that gives the addresses of a verdict. */
export function answering(addresses: LookupAddress[]): LookupFunction {
  const [first] = addresses
  return (host, { all }, done) =>
    process.nextTick(() =>
      first
        ? done(null, all ? addresses : first.address, first.family)
        : done(new Error(`getaddrinfo ENOTFOUND ${host}`), []),
    )
}

/**
 * If `allowHosts` lets a request to `url` through, the lookup that its connection must use. A listed name that cannot be
 * resolved passes: a proxy may know it, and without one the request fails as it would anyway.
 */
export async function lookupIfListed(
  url: URL,
  allowHosts: readonly string[],
): Promise<LookupFunction | undefined> {
  const port = Number(url.port || (url.protocol === 'https:' ? 443 : 80))
  const host = url.hostname.replace(/^\[(.*)\]$/, '$1')
  const verdict = await judgeHost(new HostList(allowHosts), { host, port }).catch(() => ({ addresses: [] }))
  return 'addresses' in verdict ? answering(verdict.addresses) : undefined
}
