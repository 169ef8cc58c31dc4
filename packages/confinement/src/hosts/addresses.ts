import { isIPv4 } from 'node:net'
import { type Address, withPort } from '@oda/loopback/internal'
import { HostList } from '@oda/util/internal'

/** Where the proxy listens on a sandbox's own loopback. The port is above those that the kernel hands out. */
export const proxyAddress: Address = { host: '127.0.0.1', port: 61_080 }

const isLoopback = (host: string): boolean => host === '::1' || (isIPv4(host) && host.startsWith('127.'))

/** The listed ports of the host's loopback. They appear on the sandbox's own, so that any client reaches them. */
export function forwardedAddresses(allowHosts: readonly string[]): Address[] {
  const addresses = new HostList(allowHosts).rules.flatMap(({ host, port }) =>
    isLoopback(host) && port !== undefined ? [{ host, port }] : [],
  )
  return [...new Map(addresses.map(address => [withPort(address), address])).values()]
}

/** Sends all to the proxy but what is for the sandbox's own loopback. An address listed with every port is the host's. */
export function proxyVariables(allowHosts: readonly string[]): Record<string, string> {
  const { rules } = new HostList(allowHosts)
  const own = ['localhost', '127.0.0.1', '::1', '0.0.0.0'].filter(
    name => name === 'localhost' || !rules.some(({ host, port }) => host === name && port === undefined),
  )
  const url = `http://${withPort(proxyAddress)}`
  const variables = { http_proxy: url, https_proxy: url, no_proxy: own.join() }
  return {
    ...variables,
    ...Object.fromEntries(Object.entries(variables).map(([name, value]) => [name.toUpperCase(), value])),
    NODE_USE_ENV_PROXY: '1',
  }
}
