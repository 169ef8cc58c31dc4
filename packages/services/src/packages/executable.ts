import { accessSync, constants, statSync } from 'node:fs'
import { delimiter, resolve, sep } from 'node:path'
import type { Access } from '@oda/protocol'
import { limitsReads, ReadScope } from '@oda/util/internal'
import { realPathOf } from '../files/real-path.js'

/** The absolute path of what `command` would run in `cwd`, with the PATH that a process gets. */
export function findExecutable(
  access: Access,
  command: string,
  cwd: string,
  path = process.env.PATH || '/usr/local/bin:/usr/bin:/bin',
): string | undefined {
  const folders = command.includes('/') ? ['.'] : path.split(delimiter)
  const scope = limitsReads(access) ? new ReadScope(access) : undefined
  return folders.map(folder => resolve(cwd, folder, command)).find(file => isExecutable(file, scope))
}

function isExecutable(file: string, scope: ReadScope | undefined): boolean {
  try {
    if (scope && !scope.includes(realPathOf(file, sep, { scope }))) return false
    accessSync(file, constants.X_OK)
    return statSync(file).isFile()
  } catch {
    return false
  }
}
