import { lstatSync, readlinkSync, realpathSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'

/** The folders above `path`, nearest first. */
export function ancestorsOf(path: string): string[] {
  const parent = dirname(path)
  return parent === path ? [] : [parent, ...ancestorsOf(parent)]
}

/** Every link that is followed on the way to `path`, also those in another link's target. Each lies in a real folder. */
export function linksTo(path: string, found = new Set<string>()): string[] {
  for (const step of [...ancestorsOf(path).toReversed(), path]) {
    if (kindOf(step) !== 'link') continue
    const link = join(realpathSync.native(dirname(step)), basename(step))
    const target = found.has(link) ? undefined : targetOf(link)
    found.add(link)
    if (target !== undefined) linksTo(target, found)
  }
  return [...found]
}

export function targetOf(link: string): string | undefined {
  try {
    return resolve(dirname(link), readlinkSync(link))
  } catch {
    return undefined
  }
}

export type PathKind = 'folder' | 'file' | 'link' | 'missing'

export function kindOf(path: string): PathKind {
  try {
    const stats = lstatSync(path, { throwIfNoEntry: false })
    if (stats === undefined) return 'missing'
    if (stats.isSymbolicLink()) return 'link'
    return stats.isDirectory() ? 'folder' : 'file'
  } catch {
    return 'missing'
  }
}
