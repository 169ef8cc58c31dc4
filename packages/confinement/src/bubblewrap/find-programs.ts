import { accessSync, constants } from 'node:fs'
import { delimiter, isAbsolute, join } from 'node:path'
import { isWithin } from '@oda/util/internal'
import { standardPath } from '../environment.js'
import { ancestorsOf, kindOf, resolveLinks } from '../paths.js'

/** What the backend runs before a process is confined. Without `nsenter` or `perl` it allows less. */
export interface Programs {
  readonly bwrap: string | undefined
  readonly nsenter: string | undefined
  readonly perl: string | undefined
}

/** Passes over the `exposed` folders in every mode: an earlier run may have had them writable. */
export function findPrograms(exposed: readonly string[]): Programs {
  return {
    bwrap: findProgram('bwrap', process.env.PATH ?? standardPath, exposed),
    nsenter: findProgram('nsenter', systemPath(), exposed),
    perl: findProgram('perl', systemPath(), exposed),
  }
}

/** The system's own build comes first: one on the user's PATH may be a version manager's shim. */
const systemPath = (): string => ['/usr/bin', '/bin', process.env.PATH].join(delimiter)

/** The real path of the first such program that a confined process cannot have put there. */
function findProgram(name: string, searchPath: string, exposed: readonly string[]): string | undefined {
  // The root is never writable.
  const isPlantable = (path: string): boolean =>
    exposed.some(folder => folder !== '/' && isWithin(resolveLinks(path), folder))
  for (const folder of searchPath.split(delimiter)) {
    const candidate = join(folder, name)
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
