import { accessSync, constants } from 'node:fs'
import { delimiter, isAbsolute, join } from 'node:path'
import { isWithin } from '@oda/util/internal'
import { standardPath } from '../environment.js'
import { ancestorsOf, kindOf, resolveLinks } from '../paths.js'

/**
 * The real path of the first `bwrap` on the host's PATH that a program cannot have put there. It runs unconfined,
 * so the workspace is passed over in every mode: an earlier run may have had it writable.
 */
export function findBwrap(workspace: string): string | undefined {
  // The root is never a writable workspace.
  const isPlantable = (path: string): boolean => workspace !== '/' && isWithin(resolveLinks(path), workspace)
  for (const folder of (process.env.PATH ?? standardPath).split(delimiter)) {
    const candidate = join(folder, 'bwrap')
    if (!isAbsolute(folder) || !isExecutable(candidate)) continue
    if ([candidate, ...ancestorsOf(candidate)].some(isPlantable)) continue
    const path = resolveLinks(candidate)
    if (kindOf(path) === 'file') return path
  }
  return undefined
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK)
    return true
  } catch {
    return false
  }
}
