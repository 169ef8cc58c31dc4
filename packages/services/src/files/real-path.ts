import { lstatSync, readlinkSync, realpathSync } from 'node:fs'
import { dirname, isAbsolute, join, sep } from 'node:path'
import { isWithin, type ReadScope } from '@oda/util/internal'
import { systemError } from './failure.js'

/** Linux gives up after as many. */
const MAX_LINKS = 40
/** Each step is a system call on the main thread, and links can multiply the steps of a short path. */
const MAX_STEPS = 512

interface Walk {
  /** Hears of each link on the way. */
  readonly onLink?: (link: string) => void
  /** What this does not show counts as missing, so that the outcome tells nothing of it. */
  readonly scope?: ReadScope | undefined
}

/**
 * Where `path` leads from the real folder `from`, as the kernel would go: `..` after a link leaves the link's
 * target. What does not exist yet is kept, also behind a dangling link. The walk stops on entering /proc,
 * whose links lead to what this process has open rather than to a path.
 */
export function realPathOf(path: string, from: string = sep, { onLink, scope }: Walk = {}): string {
  const ahead = path.split(sep).reverse()
  let current = isAbsolute(path) ? sep : from
  let links = 0
  let steps = 0
  for (let name = ahead.pop(); name !== undefined; name = ahead.pop()) {
    if (name === '' || name === '.') continue
    if (++steps > MAX_STEPS) throw systemError('ENAMETOOLONG', 'too many parts')
    const next = name === '..' ? dirname(current) : join(current, name)
    if (isWithin(next, '/proc')) return next
    const stats = scope?.shows(next) === false ? undefined : lstatSync(next, { throwIfNoEntry: false })
    if (stats?.isSymbolicLink()) {
      if (++links > MAX_LINKS) throw systemError('ELOOP', 'too many links')
      onLink?.(next)
      const target = readlinkSync(next)
      ahead.push(...target.split(sep).reverse())
      if (isAbsolute(target)) current = sep
    } else if (stats && !stats.isDirectory() && ahead.length > 0) {
      throw systemError('ENOTDIR', 'not a folder')
    } else {
      // macOS ignores case, so only the spelling on disk can be compared with another path.
      current = stats && process.platform === 'darwin' ? realpathSync.native(next) : next
    }
  }
  return current
}
