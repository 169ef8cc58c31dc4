import { realpathSync, statSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { defaultCatalog } from '@oda/error-catalog'
import type { AccessMode } from '@oda/protocol'
import { holdsHome } from '@oda/util/internal'

export interface ClientWorkspace {
  readonly workspace: string
  /** Present where the mode that the person chose would make too much writable. */
  readonly narrowed?: { readonly mode: AccessMode; readonly note: string }
  /** Present where a run that is allowed to change the workspace could change too much. */
  readonly writeCaution?: string
}

/** The workspace when the person named none: the client's first root that is a folder, or else where it started Oda. */
export function clientWorkspace(
  roots: readonly string[] | undefined,
  mode: AccessMode | undefined,
  log: (line: string) => void,
): ClientWorkspace {
  const root = roots?.map(folderAt).find(folder => folder !== undefined)
  if (roots && !root) {
    const problem = roots.length > 0 ? 'none is a folder on this computer' : 'it has none'
    log(defaultCatalog.message('GATEWAY_ROOTS_UNUSED', { problem }))
  }
  const workspace = root ?? process.cwd()
  if (!holdsHome(workspace)) return { workspace }
  const writeCaution = defaultCatalog.message('GATEWAY_WORKSPACE_CAUTION', { path: workspace })
  if (mode !== 'workspace-write') return { workspace, writeCaution }
  const note = defaultCatalog.message('GATEWAY_WORKSPACE_TOO_WIDE', { path: workspace })
  log(`warning: ${note}`)
  return { workspace, writeCaution, narrowed: { mode: 'read-only', note } }
}

/** The real path of the folder at a `file:` address, so that a link that changes later cannot move the workspace. */
function folderAt(address: string): string | undefined {
  try {
    const path = realpathSync.native(fileURLToPath(address))
    return statSync(path).isDirectory() ? path : undefined
  } catch {
    return undefined
  }
}
