import { type Catalog, defaultCatalog, Refusal } from '@oda/error-catalog'
import { createLosslessJson, type LosslessJson } from '@oda/lossless-json'
import type { PluginRegistry, SandboxHost, ServiceProvider } from '@oda/types'
import { ChatPackages } from './chat-packages.js'
import type { RegistryContext } from './context.js'
import { type GivenLimits, resolveLimits } from './limits.js'
import { checkServiceName, type ServiceTable } from './service-table.js'

export interface PluginRegistryOptions {
  readonly sandboxHost: SandboxHost
  readonly catalog?: Catalog | undefined
  readonly json?: LosslessJson | undefined
  readonly limits?: GivenLimits | undefined
}

export function createPluginRegistry(options: PluginRegistryOptions): PluginRegistry {
  const { sandboxHost, catalog = defaultCatalog, json = createLosslessJson({ catalog }) } = options
  const counts = { plugin: 0, package: 0, start: 0 }
  const context: RegistryContext = {
    sandboxHost,
    catalog,
    json,
    limits: resolveLimits(options.limits ?? {}, catalog),
    nextId: (kind, prefix) => `${prefix}-${++counts[kind]}`,
  }
  const shared = new Map<string, ServiceProvider>()
  /** One for each open chat. */
  const tables = new Set<ServiceTable>()

  return {
    provide(name, given) {
      checkServiceName(name, catalog)
      const holder = [...tables].map(table => table.find(name)).find(Boolean)
      if (holder || shared.has(name)) {
        throw new Refusal(catalog, 'PROVIDED_NAME_TAKEN', { name, holder: holder?.pluginId })
      }
      const provider = ownCopy(given)
      shared.set(name, provider)
      const reserved = [...tables].map(table => ({ table, provision: table.reserve(name, provider) }))
      for (const { table, provision } of reserved) table.publish([provision])
      return withdrawal(name, provider)
    },

    open(owner) {
      const packages = new ChatPackages(context, owner, () => tables.delete(table))
      const table: ServiceTable = packages.serviceTable
      for (const [name, provider] of Object.entries(owner.defaultServices ?? {}))
        table.addDefault(name, provider)
      // The chat's own services win, because they are the ones under its access mode.
      const providers = new Map([...shared, ...Object.entries(owner.services)])
      table.publish([...providers].map(([name, provider]) => table.reserve(name, provider)))
      tables.add(table)
      return packages
    },
  }

  function withdrawal(name: string, provider: ServiceProvider): () => void {
    return () => {
      if (shared.get(name) !== provider) return
      shared.delete(name)
      for (const table of tables) {
        const provision = table.find(name)
        if (provision?.provider === provider) void table.withdraw(provision)
      }
    }
  }
}

/** Gives each `provide` an identity, so that an old disposer cannot withdraw the same provider given again. */
function ownCopy(provider: ServiceProvider): ServiceProvider {
  const { description, docs } = provider
  return { description, docs, ready: provider.ready?.bind(provider), open: scope => provider.open(scope) }
}
