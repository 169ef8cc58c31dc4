import type { LookupFunction } from 'node:net'
import { Agent, type Dispatcher, Pool, ProxyAgent } from 'undici'
import { type Authorities, readAuthorities } from './authorities.js'
import { basicToken, type ProxyAddress } from '@oda/util/internal'

/** How long a proxy has to open a tunnel. It is less than a handshake's time, so that the proxy gets the blame. */
const TUNNEL_MS = 20_000

/** The connections that Node's `fetch` cannot make by itself. Idle ones close, and keep no process alive. */
export class Routes {
  #authorities: Authorities | undefined
  #direct: Dispatcher | undefined
  readonly #proxies = new Map<string, Dispatcher>()

  constructor(private readonly env: NodeJS.ProcessEnv) {}

  get authorities(): Authorities {
    return (this.#authorities ??= readAuthorities(this.env))
  }

  direct(): Dispatcher {
    return (this.#direct ??= new Agent({ connect: { secureContext: this.authorities.secureContext } }))
  }

  /** For one request: its connection is not kept. */
  once(lookup: LookupFunction): Dispatcher {
    return new Agent({ pipelining: 0, connect: { lookup, secureContext: this.authorities.secureContext } })
  }

  through(proxy: ProxyAddress): Dispatcher {
    const key = `${proxy.url.href} ${basicToken(proxy)}`
    const agent = this.#proxies.get(key) ?? this.#proxyAgent(proxy)
    this.#proxies.set(key, agent)
    return agent
  }

  #proxyAgent(proxy: ProxyAddress): Dispatcher {
    const { url, username, password } = proxy
    const tls = { secureContext: this.authorities.secureContext }
    return new ProxyAgent({
      uri: url.href,
      ...(url.protocol === 'socks5:' && { username, password }),
      ...((username || password) && { token: `Basic ${basicToken(proxy)}` }),
      ...(url.protocol === 'https:' && { proxyTls: tls }),
      requestTls: tls,
      // Many proxies open tunnels to port 443 only, so a plain HTTP request is forwarded, as curl has it.
      proxyTunnel: false,
      clientFactory: (origin, options) => new Pool(origin, { ...options, headersTimeout: TUNNEL_MS }),
    })
  }
}
