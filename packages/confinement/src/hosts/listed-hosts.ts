import type { LookupFunction } from 'node:net'
import { HostList } from '@oda/util/internal'

/**
 * If `allowHosts` lets a request to `url` through, the lookup that its connection must use. A listed name that cannot be
 * resolved passes: a proxy may know it, and without one the request fails as it would anyway.
 */
export async function lookupIfListed(
  url: URL,
  allowHosts: readonly string[],
): Promise<LookupFunction | undefined> {
  const { answering, judgeHost } = await import('./gate.js')
  const port = Number(url.port || (url.protocol === 'https:' ? 443 : 80))
  const host = url.hostname.replace(/^\[(.*)\]$/, '$1')
  const verdict = await judgeHost(new HostList(allowHosts), { host, port }).catch(() => ({ addresses: [] }))
  return 'addresses' in verdict ? answering(verdict.addresses) : undefined
}
