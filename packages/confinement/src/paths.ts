import { lstatSync, readlinkSync, realpathSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import { codeOf } from './error-code.js'

/** The folders above `path`, nearest first. */
export function ancestorsOf(path: string): string[] {
  const parent = dirname(path)
  return parent === path ? [] : [parent, ...ancestorsOf(parent)]
}

/** Resolves the links in as much of `path` as exists. A link to nothing leads to where its target would be made. */
export function resolveLinks(path: string): string {
  try {
    return realpathSync.native(path)
  } catch (error) {
    const parent = dirname(path)
    if (parent === path) return path
    const step = join(resolveLinks(parent), basename(path))
    return (codeOf(error) === 'ENOENT' && danglingEnd(step)) || step
  }
}

/** The end of the links that start at `step`, if it is one. */
function danglingEnd(step: string): string | undefined {
  const target = targetOf(step)
  // By its text, a link such as `a -> missing/../a` leads to itself.
  return target === undefined || linksTo(target).includes(step) ? undefined : resolveLinks(target)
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

function targetOf(link: string): string | undefined {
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
