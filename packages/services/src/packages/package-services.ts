import { type Catalog, defaultCatalog, Refusal } from '@oda/error-catalog'
import type { Access, Confinement, ServiceProvider } from '@oda/protocol'
import { bashService } from './bash.js'
import { fsService } from './fs.js'
import { sandboxPolicyService } from './policy.js'
import { Sandboxes } from './sandboxes.js'
import { subprocessService } from './subprocess.js'
import { timerService } from './timer.js'
import { webService } from './web.js'

const BUILT_IN_NAMES = ['timer', 'fs', 'bash', 'shell', 'subprocess', 'sandboxPolicy', 'web'] as const

export interface PackageServicesOptions {
  readonly access: Access
  readonly confinement: Confinement
  readonly catalog?: Catalog | undefined
}

/** The built-in services of one chat, by the names that packages inject. Nothing is touched until one is used. */
export function packageServices(options: PackageServicesOptions): Record<string, ServiceProvider> {
  const { access, confinement, catalog = defaultCatalog } = options
  const sandboxes = new Sandboxes(access, confinement, catalog)
  const bash = bashService(access, sandboxes, catalog)
  return {
    timer: timerService(catalog),
    fs: fsService(access, catalog),
    bash,
    shell: { ...bash, description: 'Another name for the bash service.' },
    subprocess: subprocessService(access, sandboxes, catalog),
    sandboxPolicy: sandboxPolicyService(access, catalog),
    web: webService(catalog),
  } satisfies Record<(typeof BUILT_IN_NAMES)[number], ServiceProvider>
}

/** In a chat the built-in service wins, so one provided under its name would never be seen. */
export function refuseBuiltInName(name: string, catalog: Catalog): void {
  if (BUILT_IN_NAMES.some(builtIn => builtIn === name))
    throw new Refusal(catalog, 'SERVICE_NAME_BUILT_IN', { name })
}
