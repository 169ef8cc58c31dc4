import { resolve } from 'node:path'
import { type Catalog, Refusal } from '@oda/error-catalog'
import type { Access } from '@oda/protocol'
import { isWithin, withHomeFolder } from '@oda/util/internal'
import { realPathOf } from './files/real-path.js'
import { resolveWorkspace } from './resolve-access.js'

/** A resolved access with another workspace and more hidden paths. Refuses a workspace that would be hidden. */
export function withOwnPaths(
  access: Access,
  given: { readonly workspace?: string | undefined; readonly hidden?: readonly string[] | undefined },
  catalog: Catalog,
): Access {
  const own = (given.hidden ?? []).map(path => resolve(withHomeFolder(path)))
  const hidden = [...(access.hidden ?? []), ...own]
  const workspace =
    given.workspace === undefined ? access.workspace : resolveWorkspace(given.workspace, catalog)
  const around = (given.workspace === undefined ? own : hidden).find(path => holds(path, workspace))
  if (around) throw new Refusal(catalog, 'CHAT_WORKSPACE_HIDDEN', { workspace, hidden: around })
  return { ...access, workspace, hidden }
}

/** A folder that every chat can read, and that holds the workspace. */
export function sharedFolderAround({ workspace, readable = [], writable = [] }: Access): string | undefined {
  return [...readable, ...writable].find(folder => isWithin(workspace, folder))
}

function holds(folder: string, realPath: string): boolean {
  try {
    return isWithin(realPath, realPathOf(folder))
  } catch {
    // A path that cannot be followed leads to no workspace.
    return false
  }
}
