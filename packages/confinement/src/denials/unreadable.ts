import { basename, dirname, resolve, sep } from 'node:path'
import type { Access } from '@oda/protocol'
import { ancestorsOf, endOf, isWithin, kindOf, limitsReads, ReadScope, targetOf } from '@oda/util/internal'
import { pathsIn } from './wording.js'

// Under bubblewrap a path that may not be read is simply not there, so the evidence is an ordinary error that names it.

const NOT_READ = /no such file|permission denied|cannot find module|directory nonexistent/i
const SINGLY_QUOTED = /(?<!\w)['‘]([^'’]+)['’]/g
const NODE_PREFIX = 'Cannot read package config '
/** The host does not know which of the sandboxes' temp folders is the one that a process may read. */
const TEMP_FOLDER = /\/oda-sandboxes-\d[^/]*\//
/** A failure is explained at the end. */
const SEARCHED_LENGTH = 16_000
const MOST_LINES = 20
const MOST_LINKS = 40

/** Tells whether `access` keeps an absolute path from being read. It looks at nothing that is kept so. */
export function unreadableUnder(access: Access): (path: string) => boolean {
  if (!limitsReads(access)) return () => false
  const scope = new ReadScope(access)
  const isUnreadable = (path: string, links = 0): boolean => {
    const steps = [...ancestorsOf(path).toReversed(), path]
    const turn = steps.find(step => !scope.shows(step) || kindOf(step) === 'link')
    if (turn === undefined) return !scope.includes(path)
    if (!scope.shows(turn) || links === MOST_LINKS) return true
    return isUnreadable(resolve(targetOf(turn) ?? sep, `.${path.slice(turn.length)}`), links + 1)
  }
  return path => !TEMP_FOLDER.test(path) && isUnreadable(path)
}

/** Whether `path` is a package.json above the workspace, which Node looks for unasked. */
export const isManifestAbove = (path: string, { workspace }: Access): boolean =>
  basename(path) === 'package.json' && isWithin(dirname(workspace), dirname(path))

/** The last path that an error in `text` names and that `access` keeps from being read. */
export function unreadableIn(text: string, access: Access): string | undefined {
  if (!limitsReads(access)) return undefined
  const { workspace } = access
  const errors = endOf(text, SEARCHED_LENGTH)
    .split('\n')
    .map(line => NOT_READ.exec(line))
    .filter(words => words !== null)
  return errors
    .slice(-MOST_LINES)
    .flatMap(words => {
      // An error that a program returns stands in a JSON string, whose own quotes enclose no path.
      const quoted = [...words.input.matchAll(SINGLY_QUOTED)].map(([, path = '']) => path)
      const named =
        quoted.length > 0 ? quoted : pathsIn(words.input, words).map(path => path.replace(NODE_PREFIX, ''))
      // A quote in the workspace's own name cuts a path short.
      return named.filter(path => !(workspace.startsWith(path) && words.input.includes(workspace)))
    })
    .map(path => resolve(workspace, path))
    .findLast(unreadableUnder(access))
}
