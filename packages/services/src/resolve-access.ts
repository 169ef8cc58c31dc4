import { realpath, stat } from 'node:fs/promises'
import { resolve } from 'node:path'
import { type Catalog, messageOf, Refusal } from '@oda/error-catalog'
import type { Access } from '@oda/protocol'
import { errnoOf } from './files/failure.js'
import { ownInstall } from './own-install.js'

/** Makes the given paths absolute, and adds Oda's own install to the read-only ones. Refuses an unusable workspace. */
export async function resolveAccess(given: Access, catalog: Catalog): Promise<Access> {
  const { mode, network, hidden = [], readOnly = [] } = given
  return {
    mode,
    workspace: await resolveWorkspace(given.workspace, catalog),
    network,
    hidden: hidden.map(path => resolve(path)),
    readOnly: [...ownInstall(), ...readOnly.map(path => resolve(path))],
  }
}

/** The workspace's real path, fixed now so that a link that is changed later cannot move it. */
async function resolveWorkspace(given: string, catalog: Catalog): Promise<string> {
  const path = resolve(given)
  let problem = 'it is not a folder'
  try {
    if ((await stat(path)).isDirectory()) return await realpath(path)
  } catch (error) {
    problem = errnoOf(error) === 'ENOENT' ? 'it does not exist' : messageOf(error)
  }
  throw new Refusal(catalog, 'WORKSPACE_UNUSABLE', { path, problem })
}
