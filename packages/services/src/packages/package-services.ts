import { type Catalog, defaultCatalog, Refusal } from '@oda/error-catalog'
import type { Access, Confinement, ServiceProvider } from '@oda/protocol'
import { type Commons, ownCommons } from '../commons.js'
import { type RouteGate, RouteServer } from '../routes/route-server.js'
import { bashService } from './bash.js'
import { fsService } from './fs.js'
import { sandboxPolicyService } from './policy.js'
import { PreparedSandboxes, type Sandboxes } from './sandboxes.js'
import { subprocessService } from './subprocess.js'
import { timerService } from './timer.js'
import { webService } from './web.js'
import { webServerService } from './web-server.js'
import { type ChatFacts, sessionsService, workspaceRegistryService } from './whereabouts.js'

/** No other service can have one of these names. Every other built-in service gives way to one of its name. */
const BUILT_IN_NAMES = ['timer', 'fs', 'bash', 'shell', 'subprocess', 'sandboxPolicy', 'web'] as const

export interface PackageServicesOptions {
  readonly access: Access
  readonly confinement: Confinement
  readonly catalog?: Catalog | undefined
}

export interface ChatServicesOptions extends PackageServicesOptions {
  readonly chat: ChatFacts
}

/** What the built-in services of one chat are made from. */
export interface Ground {
  /** Plain data, so that the same services can be made in another process. */
  readonly settings: { readonly access: Access; readonly chat: ChatFacts }
  readonly sandboxes: Sandboxes
  readonly commons: Commons
  readonly routes: RouteGate
  readonly catalog: Catalog
}

const isReserved = (name: string): boolean => BUILT_IN_NAMES.some(builtIn => builtIn === name)

const grounds = new WeakMap<object, Ground>()

/** The built-in services of one chat, by the names that packages inject. Nothing is touched until one is used. */
export function packageServices(options: PackageServicesOptions): Record<string, ServiceProvider> {
  const chat = { id: options.access.chatId ?? '', createdAt: Date.now() }
  return chatServices({ ...options, chat }).services
}

/** Those of `packageServices`, and the ones that give way. */
export function chatServices(options: ChatServicesOptions): {
  services: Record<string, ServiceProvider>
  defaultServices: Record<string, ServiceProvider>
  routes: RouteServer
} {
  const { access, chat, confinement, catalog = defaultCatalog } = options
  const sandboxes = new PreparedSandboxes(access, confinement, catalog)
  const routes = new RouteServer(catalog)
  const all = Object.entries(
    servicesOn({ settings: { access, chat }, sandboxes, commons: ownCommons, routes, catalog }),
  )
  return {
    services: Object.fromEntries(all.filter(([name]) => isReserved(name))),
    defaultServices: Object.fromEntries(all.filter(([name]) => !isReserved(name))),
    routes,
  }
}

/** The services that live in the same process as the halves that use them. */
export function servicesOn(ground: Ground): Record<string, ServiceProvider> {
  const { settings, sandboxes, commons, catalog } = ground
  const { access, chat } = settings
  const bash = bashService(access, sandboxes, catalog)
  const providers = {
    timer: timerService(catalog),
    fs: fsService(access, catalog, commons),
    bash,
    shell: { ...bash, description: 'Another name for the bash service.' },
    subprocess: subprocessService(access, sandboxes, catalog),
    sandboxPolicy: sandboxPolicyService(access, catalog),
    web: webService(catalog, commons),
    webServer: webServerService(ground.routes, catalog),
    workspaceRegistry: workspaceRegistryService(chat, access.workspace),
    sessions: sessionsService(chat, access.workspace),
  }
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
  if (isReserved(name)) throw new Refusal(catalog, 'SERVICE_NAME_BUILT_IN', { name })
}
