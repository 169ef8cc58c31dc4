import type { ProxyOptions } from '../hosts/proxy.js'
import { forwardedAddresses, proxyAddress } from '../hosts/addresses.js'
import { type Namespace, openNamespace } from './open-namespace.js'

/** A loopback that several sandboxes can join, with a proxy on it if hosts are allowed. It goes with its last user. */
export class Loopback {
  readonly #opened: Promise<Pick<Namespace, 'options' | 'close'>>
  #users = 0
  #isUsable = true

  constructor(bwrap: string, options: ProxyOptions) {
    this.#opened = options.allowHosts.length > 0 ? openWithProxy(bwrap, options) : openNamespace(bwrap, [])
    this.#opened.catch(() => (this.#isUsable = false))
  }

  get isUsable(): boolean {
    return this.#isUsable
  }

  /** The options for `nsenter`. They name this namespace only while the caller has a hold. */
  async entrance(): Promise<readonly string[]> {
    return (await this.#opened).options
  }

  /** Gives the function that lets go. */
  hold(): () => Promise<void> {
    this.#users++
    return async () => {
      if (--this.#users > 0) return
      this.#isUsable = false
      ;(await this.#opened.catch(() => undefined))?.close()
    }
  }
}

async function openWithProxy(
  bwrap: string,
  options: ProxyOptions,
): Promise<Pick<Namespace, 'options' | 'close'>> {
  const { HostProxy } = await import('../hosts/proxy.js')
  const forwarded = forwardedAddresses(options.allowHosts)
  const namespace = await openNamespace(bwrap, [...forwarded, proxyAddress])
  const proxy = new HostProxy(options)
  for (const [index, listener] of namespace.listeners.entries()) {
    const target = forwarded[index]
    if (target) proxy.forward(listener, target)
    else proxy.serve(listener)
  }
  return {
    options: namespace.options,
    close() {
      proxy.close()
      namespace.close()
    },
  }
}
