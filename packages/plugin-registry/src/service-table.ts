import { type Catalog, Refusal } from '@oda/error-catalog'
import type { Scope, ServiceProvider } from '@oda/types'
import { ignore } from './ignore.js'

type Park = (name: string) => Promise<void>

/** The plugin that provides a service, and all whose services that one needs, however indirectly. */
type Basis = ReadonlySet<string>
const NO_BASIS: Basis = new Set()

/** One service in one chat, from when it is provided until it is withdrawn. */
export interface Provision {
  readonly name: string
  readonly provider: ServiceProvider
  readonly pluginId: string | undefined
  readonly basis: Basis
  /** False until the `apply` that provides it has succeeded: the name is taken, but nobody can depend on it yet. */
  published: boolean
  /**
   * Each parks one `apply` of the plugin named, which declared the service, and resolves when that has unwound. An `apply`
   * depends only on what was published before it began, so these waits never form a cycle.
   */
  readonly dependents: Map<Park, string>
}

export function checkServiceName(name: unknown, catalog: Catalog): void {
  if (typeof name !== 'string' || name.trim() === '') throw new Refusal(catalog, 'PROVIDED_NAME_INVALID', {})
}

/** The services that one chat's packages can see, whoever provides them. */
export class ServiceTable {
  readonly #provisions = new Map<string, Provision>()
  readonly #defaults = new Map<string, Provision>()
  readonly #changed: () => void

  constructor(changed: () => void) {
    this.#changed = changed
  }

  /** What has taken the name, even if it is not published yet. A default takes none. */
  find(name: string): Provision | undefined {
    return this.#provisions.get(name)
  }

  /** What a package gets under the name now. */
  offered(name: string): Provision | undefined {
    const provision = this.find(name)
    return provision?.published ? provision : this.#defaults.get(name)
  }

  published(): Provision[] {
    const names = new Set([...this.#provisions.keys(), ...this.#defaults.keys()])
    return [...names].flatMap(name => this.offered(name) ?? [])
  }

  missing(names: readonly string[]): string[] {
    return names.filter(name => !this.offered(name))
  }

  addDefault(name: string, provider: ServiceProvider): void {
    this.#defaults.set(name, { ...unpublished(name, provider), published: true })
  }

  /** Takes a name that the caller has found free. */
  reserve(name: string, provider: ServiceProvider, pluginId?: string, basis?: Basis): Provision {
    const provision = unpublished(name, provider, pluginId, basis)
    this.#provisions.set(name, provision)
    return provision
  }

  publish(provisions: readonly Provision[]): void {
    for (const provision of provisions) provision.published = true
    for (const provision of provisions) this.#displaceDefault(provision)
    if (provisions.length > 0) this.#changed()
  }

  /** Its dependents start to park at once. Resolves when they have unwound. */
  withdraw(provision: Provision): Promise<unknown> {
    this.#provisions.delete(provision.name)
    const unwinding = [...provision.dependents.keys()].reverse().map(park => park(provision.name))
    if (provision.published) this.#changed()
    return Promise.all(unwinding)
  }

  /** Covers every service, since a plugin may look up one that it did not declare. */
  ready(declared: readonly string[], scope: Scope): Promise<unknown> {
    const waits = this.published().map(async ({ name, provider }) => {
      await provider.ready?.()
      if (declared.includes(name)) await provider.prepare?.(scope)
    })
    // One provider that breaks its word and rejects must not keep every package from starting.
    return Promise.all(waits.map(wait => wait.catch(ignore)))
  }

  /** Has its users applied again. Those that the newcomer needs keep the default, or the two would park each other for ever. */
  #displaceDefault({ name, basis }: Provision): void {
    const users = [...(this.#defaults.get(name)?.dependents ?? [])].reverse()
    for (const [park, pluginId] of users) if (!basis.has(pluginId)) void park(name)
  }
}

function unpublished(
  name: string,
  provider: ServiceProvider,
  pluginId?: string,
  basis: Basis = NO_BASIS,
): Provision {
  return { name, provider, pluginId, basis, published: false, dependents: new Map() }
}
