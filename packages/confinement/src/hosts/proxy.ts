import type { lookup } from 'node:dns'
import { connect, type Server, type Socket } from 'node:net'
import { pipeline } from 'node:stream'
import { type Catalog, messageOf } from '@oda/error-catalog'
import { type Address, answering, judgeHost, withPort } from '@oda/loopback/internal'
import type { RefusedHost } from '@oda/protocol'
import { HostList, parseProxy, proxyFor } from '@oda/util/internal'
import { type PrepareRequestFunction, Server as ProxyServer, RequestError } from 'proxy-chain'

/** For each listener. Every connection takes two of the host's descriptors. */
const MOST_CONNECTIONS = 256

export interface ProxyOptions {
  readonly allowHosts: readonly string[]
  readonly catalog: Catalog
  readonly onRefused: (refused: RefusedHost) => void
}

/** The host's end of a sandbox's way out. It answers on sockets that listen inside the sandbox. */
export class HostProxy {
  readonly #options: ProxyOptions
  readonly #list: HostList
  readonly #http = new ProxyServer({ prepareRequestFunction: request => this.#route(request) })
  readonly #sockets = new Set<Socket>()

  constructor(options: ProxyOptions) {
    this.#options = options
    this.#list = new HostList(options.allowHosts)
  }

  /** Serves HTTP requests and tunnels to any listed host. */
  serve(listener: Server): void {
    this.#accept(listener, socket => this.#http.server.emit('connection', socket))
  }

  /** Passes every connection on to one address, whatever its protocol. */
  forward(listener: Server, target: Address): void {
    const pass = async (socket: Socket): Promise<void> => {
      if ('refused' in (await judgeHost(this.#list, target))) return void socket.destroy()
      socket.allowHalfOpen = true
      const outside = this.#keep(connect({ ...target, allowHalfOpen: true, noDelay: true }))
      pipeline(socket.setNoDelay(), outside, socket, () => {})
    }
    this.#accept(listener, socket => void pass(socket).catch(() => socket.destroy()))
  }

  /** Ends the connections. The listeners are their owner's to close. */
  close(): void {
    for (const socket of this.#sockets) socket.destroy()
  }

  #accept(listener: Server, handle: (socket: Socket) => void): void {
    listener.maxConnections = MOST_CONNECTIONS
    listener.on('connection', socket => handle(this.#keep(socket)))
    // A connection that cannot be accepted fails for the process that made it.
    listener.on('error', () => {})
  }

  #keep(socket: Socket): Socket {
    this.#sockets.add(socket)
    return socket.on('error', () => {}).on('close', () => this.#sockets.delete(socket))
  }

  readonly #route: PrepareRequestFunction = async ({ hostname, port, isHttp }) => {
    const { catalog, onRefused } = this.#options
    const target = { host: hostname.replace(/^\[(.*)\]$/, '$1'), port }
    const upstream = this.#upstreamFor(target, isHttp)
    const verdict = await judgeHost(this.#list, target).catch((error: unknown) => {
      // Behind a proxy, outside names often resolve only there.
      if (upstream) return { addresses: [] }
      const detail = messageOf(error)
      throw answer(catalog.message('HOST_NOT_FOUND', { host: target.host, detail }), 502)
    })
    if ('addresses' in verdict)
      return upstream
        ? { upstreamProxyUrl: upstream }
        : { dnsLookup: answering(verdict.addresses) as typeof lookup }
    onRefused(verdict.refused)
    throw answer(catalog.message('HOSTS_REFUSED', { hosts: [verdict.refused] }), 403)
  }

  /** The proxy that Oda's own requests to this host would use. */
  #upstreamFor(target: Address, isHttp: boolean): string | undefined {
    const url = URL.parse(`${isHttp ? 'http' : 'https'}://${withPort(target)}`)
    const setting = url && proxyFor(url, process.env)
    if (!setting) return undefined
    const proxy = parseProxy(setting.value)
    if (!proxy) throw answer(this.#options.catalog.message('PROXY_INVALID', setting), 502)
    const [username, password] = [proxy.username, proxy.password].map(encodeURIComponent)
    return Object.assign(proxy.url, { username, password }).href.replace(/^socks5:/, 'socks5h:')
  }
}

/** proxy-chain knows its errors by a name that a bundler may have changed. */
function answer(message: string, status: number): Error {
  return Object.assign(new RequestError(message, status), { name: 'RequestError' })
}
