import type { ServiceProvider } from '@oda/protocol'
import type { Ground } from '@oda/services/internal'
import { AppServices } from './app-services.js'
import { builtInsOn } from './built-ins.js'
import type { Line } from './line.js'
import type { RemoteScope } from './scopes.js'
import type { Callbacks } from './workings.js'

/** The services as the halves of the child get them. The host says which one a name means. */
export class Services {
  /** What halves have provided, by key. */
  readonly provided = new Map<number, unknown>()
  readonly #line: Line
  readonly #callbacks: Callbacks
  readonly #app: AppServices
  readonly #builtIn = new Map<number, Record<string, ServiceProvider>>()

  constructor(line: Line, callbacks: Callbacks) {
    this.#line = line
    this.#callbacks = callbacks
    this.#app = new AppServices(line)
  }

  /** A declared service stays the same for as long as the scope lasts, so the host is asked for it once. */
  finderFor(scope: RemoteScope, inject: readonly string[]): (name: string) => unknown {
    const declared = new Map<string, unknown>()
    const opened = new Map<string, unknown>()
    const find = (name: string): unknown => {
      const found = this.#line.askNow('service', { scope: scope.id, service: name })
      if (found.kind === 'provided') return this.provided.get(found.key)
      if (found.kind !== 'built-in')
        return this.#app.standIn({ scope: scope.id, service: name, path: [] }, found)
      if (!opened.has(name))
        opened.set(name, this.#providers(found.ground, found.settings)[name]?.open(scope))
      return opened.get(name)
    }
    return name => {
      const service = declared.get(name) ?? find(name)
      if (inject.includes(name)) declared.set(name, service)
      return service
    }
  }

  #providers(ground: number, settings: Ground['settings']): Record<string, ServiceProvider> {
    const providers = this.#builtIn.get(ground) ?? builtInsOn(this.#line, this.#callbacks, ground, settings)
    this.#builtIn.set(ground, providers)
    return providers
  }
}
