import { type Catalog, Refusal } from '@oda/error-catalog'
import type { Access } from '@oda/protocol'
import { withOwnPaths } from '@oda/services/internal'
import type { ChatOptions } from './oda.js'

/** The runtime's access as one chat narrows it. A setting that would undo a restriction, or have no effect, is refused. */
export function chatAccess(runtime: Access, given: ChatOptions, catalog: Catalog): Access {
  const { mode = runtime.mode, network = runtime.network, reads = runtime.reads } = given
  const undone = undoneSetting(runtime, given)
  if (undone) throw new Refusal(catalog, 'CHAT_WIDER_THAN_RUNTIME', { setting: undone })
  const unheld = mode === 'full-access' && narrowingSetting(given)
  if (unheld) throw new Refusal(catalog, 'CHAT_SETTING_UNHELD', { setting: unheld })
  return withOwnPaths({ ...runtime, mode, network, reads }, given, catalog)
}

function undoneSetting(runtime: Access, given: ChatOptions): 'network' | 'reads' | 'mode' | undefined {
  if (runtime.mode === 'full-access' && (given.mode ?? runtime.mode) === 'full-access') return undefined
  if (runtime.network === 'deny' && given.network === 'allow' && given.mode !== 'full-access')
    return 'network'
  if (runtime.reads !== 'workspace') return undefined
  if (given.reads === 'all') return 'reads'
  return given.mode === 'full-access' ? 'mode' : undefined
}

function narrowingSetting({ network, reads, hidden = [] }: ChatOptions): string | undefined {
  if (network === 'deny') return 'network'
  if (reads === 'workspace') return 'reads'
  return hidden.length > 0 ? 'hidden' : undefined
}
