import { statSync } from 'node:fs'
import { posix } from 'node:path'
import { isWithin } from './is-within.js'

const DATA_VOLUME = '/System/Volumes/Data'

/**
 * On macOS `/Users` is also `/System/Volumes/Data/Users`, and `realpath` does not unify the two. Gives the other name
 * of `real`, if it has one. `real` has no links, and need not exist.
 */
export function dataVolumeAliases(real: string, volume = DATA_VOLUME): string[] {
  if (identityOf(volume) === undefined) return []
  const other = isWithin(real, volume) ? real.slice(volume.length) || '/' : posix.join(volume, real)
  return isSamePlace(real, other) ? [other] : []
}

/** Where neither exists yet, their folders decide. */
function isSamePlace(one: string, other: string): boolean {
  const [first, second] = [identityOf(one), identityOf(other)]
  if (first !== undefined || second !== undefined) return first === second
  return isSamePlace(posix.dirname(one), posix.dirname(other))
}

function identityOf(path: string): string | undefined {
  try {
    const stats = statSync(path, { bigint: true, throwIfNoEntry: false })
    return stats && `${stats.dev}:${stats.ino}`
  } catch {
    return undefined
  }
}
