import { existsSync, realpathSync, statSync } from 'node:fs'
import { isAbsolute, resolve } from 'node:path'
import { type Catalog, messageOf, Refusal } from '@oda/error-catalog'
import type { Access } from '@oda/protocol'
import { hostAdvice, parseCommandVariable, parseHostRule, withHomeFolder } from '@oda/util/internal'
import { errnoOf } from './files/failure.js'
import { ownInstall } from './own-install.js'
import { resolveReadable, resolveWritable } from './resolve-folders.js'

/**
 * Makes the given paths absolute, and adds Oda's own install to the read-only ones. Refuses an unusable workspace.
 * `warn` hears of each entry of `writable` or `readable` that is left out.
 */
export async function resolveAccess(
  given: Access,
  catalog: Catalog,
  warn: (warning: string) => void = () => {},
): Promise<Access> {
  const { mode, network, hidden = [], readOnly = [], writable = [], allowHosts = [], commandEnv = [] } = given
  const { reads, readable = [], memoryMiB, processes } = given
  const access = {
    mode,
    workspace: resolveWorkspace(given.workspace, catalog),
    network,
    hidden: hidden.map(path => resolve(withHomeFolder(path))),
    readOnly: [...ownInstall(), ...readOnly.map(path => resolve(withHomeFolder(path)))],
    writable: writable.map(path => resolve(withHomeFolder(path))),
    reads,
    readable: readable.map(path => resolve(withHomeFolder(path))),
    memoryMiB,
    processes,
    allowHosts,
    commandEnv,
  }
  const resolved = { ...access, writable: resolveWritable(access, catalog, warn) }
  if (reads === 'workspace' && mode === 'full-access') warn(catalog.message('READS_UNUSED', {}))
  return { ...resolved, readable: resolveReadable(resolved, catalog, warn) }
}

/** What is wrong with the entries of `writable`, `readable`, `allowHosts` and `commandEnv`, each after its place. */
export function entryProblems(
  { writable = [], readable = [], allowHosts = [], commandEnv = [] }: Access,
  catalog: Catalog,
): string[] {
  const ofPath = (path: string): string | false =>
    (path === '' || path.includes('\0')) && catalog.message('WRITABLE_INVALID', {})
  const problems = {
    writable: writable.map(ofPath),
    readable: readable.map(ofPath),
    allowHosts: allowHosts.map(
      text => !parseHostRule(text) && catalog.message('HOST_RULE_INVALID', hostAdvice(text)),
    ),
    commandEnv: commandEnv.map(
      text => !parseCommandVariable(text) && catalog.message('COMMAND_VARIABLE_INVALID', {}),
    ),
  }
  return Object.entries(problems).flatMap(([key, list]) =>
    list.flatMap((problem, index) => (problem ? `${key}.${index}: ${problem}` : [])),
  )
}

/** A warning for each relative path that names nothing from the current folder. It was probably meant from elsewhere. */
export function misplacedPaths(paths: readonly string[], catalog: Catalog): string[] {
  return paths
    .filter(given => !isAbsolute(withHomeFolder(given)) && !existsSync(given))
    .map(given => catalog.message('GUARDED_PATH_MISSING', { given, path: resolve(given) }))
}

/** The workspace's real path, fixed now so that a link that is changed later cannot move it. */
export function resolveWorkspace(given: string, catalog: Catalog): string {
  const path = resolve(given)
  let problem = 'it is not a folder'
  try {
    if (statSync(path).isDirectory()) return realpathSync.native(path)
  } catch (error) {
    problem = errnoOf(error) === 'ENOENT' ? 'it does not exist' : messageOf(error)
  }
  throw new Refusal(catalog, 'WORKSPACE_UNUSABLE', { path, problem })
}
