import { realpathSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { linksTo, targetOf } from '@oda/util/internal'
import { codeOf } from './error-code.js'

export { ancestorsOf, kindOf, linksTo, type PathKind } from '@oda/util/internal'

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
