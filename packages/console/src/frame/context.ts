import { defaultCatalog, Refusal } from '@oda/error-catalog'
import { type Disposer, guarded } from './store.js'

type Listener = (...args: unknown[]) => unknown

/** Events within one frame. */
export class Events {
  readonly #listeners = new Set<{ event: string; listener: Listener }>()

  readonly on = (event: string, listener: Listener): Disposer => {
    const entry = { event, listener }
    this.#listeners.add(entry)
    return () => void this.#listeners.delete(entry)
  }

  readonly once = (event: string, listener: Listener): Disposer => {
    const off = this.on(event, (...args) => {
      off()
      return listener(...args)
    })
    return off
  }

  readonly emit = (event: string, ...args: unknown[]): void => {
    for (const entry of Array.from(this.#listeners))
      if (entry.event === event) guarded(() => entry.listener(...args))
  }
}

/** The `ctx` of a browser half: the host half's verbs, within one frame. */
export function createContext(ownVerbs: object, builtIn: Record<string, unknown>): object {
  const services = new Map(Object.entries(builtIn))
  const verbs: Record<string | symbol, unknown> = {
    ...ownVerbs,
    get: (name: string): unknown => services.get(name),
    provide(name: string, service: unknown): Disposer {
      services.set(name, service)
      return () => {
        if (services.get(name) === service) services.delete(name)
      }
    },
  }
  return new Proxy(verbs, {
    get: (_verbs, name) => verbs[name] ?? services.get(String(name)),
    set(_verbs, name) {
      throw new Refusal(defaultCatalog, 'HALF_CTX_READ_ONLY', { name: String(name), action: 'assign' })
    },
  })
}
