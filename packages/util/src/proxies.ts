import { BlockList, isIP } from 'node:net'
import { unescape } from 'node:querystring'

/** A variable that names a proxy. Its value may hold a password, so it is never shown. */
export interface ProxySetting {
  readonly variable: string
  readonly value: string
}

export interface ProxyAddress {
  /** Without the credentials. */
  readonly url: URL
  readonly username: string
  readonly password: string
}

/** Lower case comes first, because it wins. */
const inBothCases = (...names: string[]): string[] => names.flatMap(name => [name, name.toUpperCase()])

export const PROXY_VARIABLES = inBothCases('http_proxy', 'https_proxy', 'all_proxy')
export const NO_PROXY_VARIABLES = inBothCases('no_proxy')
/** A proxy would take these names for itself, so they never go through one. */
const THIS_COMPUTER = ['localhost', '127.0.0.0/8', '0.0.0.0', '::1', '::']

/** The proxy that a request for `url` goes through, if any. */
export function proxyFor(url: URL, env: NodeJS.ProcessEnv): ProxySetting | undefined {
  const proxy = firstSet(inBothCases(`${url.protocol.slice(0, -1)}_proxy`, 'all_proxy'), env)
  if (!proxy) return undefined
  const listed =
    firstSet(NO_PROXY_VARIABLES, env)
      ?.value.toLowerCase()
      .split(/[\s,]+/) ?? []
  return [...THIS_COMPUTER, ...listed].some(entry => covers(entry, url)) ? undefined : proxy
}

/** `undefined` if `value` is no proxy's address. As with curl, one without a scheme means `http://`. */
export function parseProxy(value: string): ProxyAddress | undefined {
  const url = URL.parse(value.includes('://') ? value.replace(/^socks5?h?:/i, 'socks5:') : `http://${value}`)
  if (!url?.hostname || !['http:', 'https:', 'socks5:'].includes(url.protocol)) return undefined
  // After an unescaped "/", "?" or "#" in a password, the start of the credentials would be taken for the host.
  if (`${url.pathname}${url.search}${url.hash}`.includes('@')) return undefined
  return {
    url: new URL(`${url.protocol}//${url.host}`),
    username: unescape(url.username),
    password: unescape(url.password),
  }
}

export function basicToken({ username, password }: ProxyAddress): string {
  return Buffer.from(`${username}:${password}`).toString('base64')
}

/** The proxies' credentials, in each form in which a server or a proxy may echo them. */
export function proxySecrets(env: NodeJS.ProcessEnv): string[] {
  return PROXY_VARIABLES.flatMap(name => {
    const value = env[name]?.trim() ?? ''
    const written = /^(?:\w+:\/\/)?(.+)@/s.exec(value)?.[1]
    const address = parseProxy(value)
    if (written === undefined) return []
    return address ? [written, address.password, basicToken(address)] : [written]
  })
}

function firstSet(names: readonly string[], env: NodeJS.ProcessEnv): ProxySetting | undefined {
  return names.map(variable => ({ variable, value: env[variable]?.trim() ?? '' })).find(({ value }) => value)
}

/** An entry is `*`, a domain with its subdomains, an address or a range of addresses. It may end with a port. */
function covers(entry: string, url: URL): boolean {
  const [, name = entry, port] = /^\[(.+)\](?::(\d+))?$/.exec(entry) ?? /^([^:]+):(\d+)$/.exec(entry) ?? []
  if (port !== undefined && port !== (url.port || (url.protocol === 'https:' ? '443' : '80'))) return false
  if (name === '*') return true
  const host = url.hostname.replaceAll(/^\[|[\].]$/g, '')
  if (isIP(host)) return isInRange(host, name)
  return `.${host}`.endsWith(`.${name.replaceAll(/^\*?\.|\.$/g, '')}`)
}

function isInRange(address: string, range: string): boolean {
  const [, start = '', bits] = /^([^/]+)(?:\/(\d+))?$/.exec(range) ?? []
  const most = isIP(start) === 4 ? 32 : 128
  if (!isIP(start) || Number(bits) > most) return false
  const list = new BlockList()
  list.addSubnet(start, Number(bits ?? most), familyOf(start))
  return list.check(address, familyOf(address))
}

const familyOf = (address: string): 'ipv4' | 'ipv6' => (isIP(address) === 4 ? 'ipv4' : 'ipv6')

/** The variable whose proxy may have given this answer itself. It cannot for HTTPS, which it only passes on. */
export function proxyBehind(url: URL, status: number, env: NodeJS.ProcessEnv): string | undefined {
  return url.protocol === 'http:' && [403, 502, 503, 504].includes(status)
    ? proxyFor(url, env)?.variable
    : undefined
}
