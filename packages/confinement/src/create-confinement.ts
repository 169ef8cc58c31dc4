import { type Catalog, defaultCatalog, Refusal } from '@oda/error-catalog'
import {
  accessModeSchema,
  type BackendChoice,
  backendChoiceSchema,
  type Confinement,
  networkSchema,
} from '@oda/protocol'
import { BackendPicker } from './backend-picker.js'
import { fullAccess } from './full-access.js'
import { resolveLayout } from './layout.js'
import { resolveLinks } from './paths.js'
import { startProcess } from './process/start-process.js'

export interface ConfinementOptions {
  /** Default: `auto`, the first usable backend of this platform. Any other choice never falls back. */
  readonly backend?: BackendChoice | undefined
  readonly catalog?: Catalog | undefined
}

export function createConfinement(options: ConfinementOptions = {}): Confinement {
  const { backend: choice = 'auto', catalog = defaultCatalog } = options
  assertChoice('backend', choice, backendChoiceSchema.options, catalog)
  const picker = new BackendPicker(choice, catalog)
  return {
    async prepare(access) {
      assertChoice('mode', access.mode, accessModeSchema.options, catalog)
      assertChoice('network setting', access.network, networkSchema.options, catalog)
      const layout = resolveLayout(access, catalog)
      const backend =
        access.mode === 'full-access' ? fullAccess : await picker.pick(access.mode, layout.workspace)
      return {
        backend: backend.name,
        enforcement: backend.enforcement(access.mode),
        gaps: backend.gaps(layout),
        start: command => startProcess(backend, access, command, catalog),
      }
    },
    survey: (workspace = process.cwd()) => picker.survey(resolveLinks(workspace)),
  }
}

function assertChoice(option: string, value: unknown, choices: readonly string[], catalog: Catalog): void {
  if (choices.some(choice => choice === value)) return
  throw new Refusal(catalog, 'SANDBOX_OPTION_INVALID', { option, value: String(value), choices })
}
