import { type Catalog, defaultCatalog, Refusal } from '@oda/error-catalog'
import {
  accessModeSchema,
  type BackendChoice,
  backendChoiceSchema,
  type Confinement,
  networkSchema,
  readsSchema,
} from '@oda/protocol'
import { unenforced } from '@oda/protocol/internal'
import { hostAdvice, parseHostRule } from '@oda/util/internal'
import { BackendPicker } from './backend-picker.js'
import { readyForCaps } from './caps/cap-watch.js'
import { fullAccess } from './full-access.js'
import { readGaps, resolveLayout, writableNow } from './layout.js'
import { resolveLinks } from './paths.js'
import { ChatShares } from './sharing/chat-shares.js'

export interface ConfinementOptions {
  /** Default: `auto`, the first usable backend of this platform. Any other choice never falls back. */
  readonly backend?: BackendChoice | undefined
  readonly catalog?: Catalog | undefined
  /** Folders in which no `bwrap` or other helper is looked for, besides those that an access makes writable. */
  readonly untrusted?: readonly string[] | undefined
}

export function createConfinement(options: ConfinementOptions = {}): Confinement {
  const { backend: choice = 'auto', catalog = defaultCatalog } = options
  assertChoice('backend', choice, backendChoiceSchema.options, catalog)
  const untrusted = (options.untrusted ?? []).map(resolveLinks)
  const picker = new BackendPicker(choice, catalog)
  const shares = new ChatShares(catalog)
  // Seatbelt has no rule for reads, and the caps are watched through /proc.
  const enforces = process.platform === 'linux' ? (['reads', 'memoryMiB', 'processes'] as const) : []
  return {
    enforces,
    async prepare(access) {
      assertChoice('mode', access.mode, accessModeSchema.options, catalog)
      assertChoice('network setting', access.network, networkSchema.options, catalog)
      assertChoice('reads setting', access.reads ?? 'all', readsSchema.options, catalog)
      const restriction = unenforced(access, { enforces })
      if (restriction)
        throw new Refusal(catalog, 'RESTRICTION_UNENFORCED', { restriction, layer: 'confinement' })
      const invalid = access.allowHosts?.find(host => !parseHostRule(host))
      if (invalid !== undefined)
        throw new Refusal(catalog, 'HOST_RULE_INVALID', { ...hostAdvice(invalid), place: 'allowHosts' })
      await readyForCaps(access, catalog)
      const layout = resolveLayout(access, catalog)
      const exposed = [...untrusted, layout.workspace, ...writableNow(access, layout.workspace, catalog)]
      const backend = access.mode === 'full-access' ? fullAccess : await picker.pick(access.mode, exposed)
      return {
        backend: backend.name,
        enforcement: backend.enforcement(access.mode),
        gaps: [...backend.gaps(layout), ...readGaps(layout)],
        ...(access.network === 'deny' && backend.offers && { offers: backend.offers(layout) }),
        start: command => shares.start(backend, access, command),
      }
    },
    survey: (workspace = process.cwd(), writable = []) =>
      picker.survey([...untrusted, workspace, ...writable].map(resolveLinks)),
    release: chatId => shares.release(chatId),
    takeRefusedHosts: chatId => shares.takeRefusedHosts(chatId),
  }
}

function assertChoice(option: string, value: unknown, choices: readonly string[], catalog: Catalog): void {
  if (choices.some(choice => choice === value)) return
  throw new Refusal(catalog, 'SANDBOX_OPTION_INVALID', { option, value: String(value), choices })
}
