import { realpath, stat } from 'node:fs/promises'
import { resolve } from 'node:path'
import { type Catalog, messageOf, Refusal } from '@oda/error-catalog'

/** The workspace's real path, fixed now so that a link that is changed later cannot move it. */
export async function resolveWorkspace(given: string, catalog: Catalog): Promise<string> {
  const path = resolve(given)
  let problem = 'it is not a folder'
  try {
    if ((await stat(path)).isDirectory()) return await realpath(path)
  } catch (error) {
    problem = (error as NodeJS.ErrnoException).code === 'ENOENT' ? 'it does not exist' : messageOf(error)
  }
  throw new Refusal(catalog, 'WORKSPACE_UNUSABLE', { path, problem })
}
