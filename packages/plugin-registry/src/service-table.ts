import { type Catalog, Refusal } from '@oda/error-catalog'
import type { ServiceProvider } from '@oda/types'
import { ignore } from './waiting.js'

/** One service in one chat, from when it is provided until it is withdrawn. */
export interface Provision {
  readonly name: string
  readonly provider: ServiceProvider
  readonly pluginId: string | undefined
  /** False until the `apply` that provides it has succeeded: the name is taken, but nobody can depend on it yet. */
  published: boolean
  /**
   * Each parks one `apply` that declared the service, and resolves when that has unwound. An `apply` depends only on
   * what was published before it began, so these waits never form a cycle.
   */
  readonly dependents: Set<(name: string) => Promise<void>>
}

export function checkServiceName(name: unknown, catalog: Catalog): void {
  if (typeof name !== 'string' || name.trim() === '') throw new Refusal(catalog, 'PROVIDED_NAME_INVALID', {})
}

/** The services that one chat's packages can see, whoever provides them. */
export class ServiceTable {
  readonly #provisions = new Map<string, Provision>()
  readonly #changed: () => void

  constructor(changed: () => void) {
    this.#changed = changed
  }

  /** Also one that is not published yet. */
  find(name: string): Provision | undefined {
    return this.#provisions.get(name)
  }

  published(): Provision[] {
    return [...this.#provisions.values()].filter(provision => provision.published)
  }

  missing(names: readonly string[]): string[] {
    return names.filter(name => !this.find(name)?.published)
  }

  /** Takes a name that the caller has found free. */
  reserve(name: string, provider: ServiceProvider, pluginId?: string): Provision {
    const provision: Provision = { name, provider, pluginId, published: false, dependents: new Set() }
    this.#provisions.set(name, provision)
    return provision
  }

  publish(provisions: readonly Provision[]): void {
    for (const provision of provisions) provision.published = true
    if (provisions.length > 0) this.#changed()
  }

  /** Its dependents start to park at once. Resolves when they have unwound. */
  withdraw(provision: Provision): Promise<unknown> {
    this.#provisions.delete(provision.name)
    const unwinding = [...provision.dependents].reverse().map(park => park(provision.name))
    if (provision.published) this.#changed()
    return Promise.all(unwinding)
  }

  /** Covers every service, since a plugin may look up one that it did not declare. */
  ready(): Promise<unknown> {
    const slow = this.published().filter(({ provider }) => provider.ready !== undefined)
    // One provider that breaks its word and rejects must not keep every package from starting.
    return Promise.all(slow.map(async ({ provider }) => provider.ready?.()).map(ready => ready.catch(ignore)))
  }
}
