import { type Catalog, defaultCatalog, Refusal } from '@oda/error-catalog'
import type { Access, Confinement, ServiceProvider } from '@oda/protocol'
import { type Commons, ownCommons } from '../commons.js'
import { bashService } from './bash.js'
import { fsService } from './fs.js'
import { sandboxPolicyService } from './policy.js'
import { PreparedSandboxes, type Sandboxes } from './sandboxes.js'
import { subprocessService } from './subprocess.js'
import { timerService } from './timer.js'
import { webService } from './web.js'

const BUILT_IN_NAMES = ['timer', 'fs', 'bash', 'shell', 'subprocess', 'sandboxPolicy', 'web'] as const

export interface PackageServicesOptions {
  readonly access: Access
  readonly confinement: Confinement
  readonly catalog?: Catalog | undefined
}

/** What the built-in services of one chat are made from. */
export interface Ground {
  /** Plain data, so that the same services can be made in another process. */
  readonly settings: { readonly access: Access }
  readonly sandboxes: Sandboxes
  readonly commons: Commons
  readonly catalog: Catalog
}

const grounds = new WeakMap<object, Ground>()

/** The built-in services of one chat, by the names that packages inject. Nothing is touched until one is used. */
export function packageServices(options: PackageServicesOptions): Record<string, ServiceProvider> {
  const { access, confinement, catalog = defaultCatalog } = options
  const sandboxes = new PreparedSandboxes(access, confinement, catalog)
  return servicesOn({ settings: { access }, sandboxes, commons: ownCommons, catalog })
}

/** The services that live in the same process as the halves that use them. */
export function servicesOn(ground: Ground): Record<string, ServiceProvider> {
  const { settings, sandboxes, commons, catalog } = ground
  const { access } = settings
  const bash = bashService(access, sandboxes, catalog)
  const providers = {
    timer: timerService(catalog),
    fs: fsService(access, catalog, commons),
    bash,
    shell: { ...bash, description: 'Another name for the bash service.' },
    subprocess: subprocessService(access, sandboxes, catalog),
    sandboxPolicy: sandboxPolicyService(access, catalog),
    web: webService(catalog, commons),
  } satisfies Record<(typeof BUILT_IN_NAMES)[number], ServiceProvider>
  const noted = (provider: ServiceProvider): ServiceProvider => ({
    ...provider,
    open(scope) {
      const service = provider.open(scope) as object
      grounds.set(service, ground)
      return service
    },
  })
  return Object.fromEntries(Object.entries(providers).map(([name, provider]) => [name, noted(provider)]))
}

/** For a service that came from `servicesOn`. */
export const groundOf = (service: unknown): Ground | undefined => grounds.get(service as object)

/** In a chat the built-in service wins, so one provided under its name would never be seen. */
export function refuseBuiltInName(name: string, catalog: Catalog): void {
  if (BUILT_IN_NAMES.some(builtIn => builtIn === name))
    throw new Refusal(catalog, 'SERVICE_NAME_BUILT_IN', { name })
}
