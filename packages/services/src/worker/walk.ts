import { closeSync, type Dirent, lstatSync, readdirSync } from 'node:fs'
import { basename, join, sep } from 'node:path'
import { defaultCatalog, isRefusal, Refusal } from '@oda/error-catalog'
import { isDraft } from '../files/draft.js'
import { errnoOf, isForbidden } from '../files/failure.js'
import { Folder } from '../files/folder.js'
import { Guard, type Target } from '../files/guard.js'
import { type OpenFile, openFile, openFileIn } from '../files/open-file.js'
import { IgnoreRules } from './ignore-rules.js'
import type { ListJob } from './jobs.js'
import { compileGlob } from './patterns.js'
import type { Progress } from './progress.js'

/** Gets each file's path as it is shown. `open` works only during the visit. */
export type Visit = (path: string, open: () => OpenFile) => void

/** What an entry gives that was removed or replaced during the walk, or a link that leads nowhere. */
const GONE = ['ENOENT', 'ENOTDIR', 'ELOOP', 'ESTALE']

/**
 * Visits the regular files that the job selects, in the order of their paths, and returns the paths that could
 * not be read. A link to a file counts as that file. A link to a folder is not followed, so there are no loops.
 */
export function walk(job: ListJob, progress: Progress, visit: Visit): string[] {
  const guard = new Guard(job.access, defaultCatalog)
  const start = guard.resolve('read', job.path)
  const shownStart = guard.display(start.real)
  const glob = compileGlob(job.glob, [shownStart, start.real], progress)
  const unreadable: string[] = []

  function visitFile(path: string, target: Target): void {
    closeSync(openFile(guard, target).fd)
    visit(path, () => openFile(guard, target))
  }

  function visitEntry(
    folder: Folder,
    entry: Dirent,
    rules: IgnoreRules,
    relative: string,
    depth: number,
  ): void {
    const real = join(folder.real, entry.name)
    if (entry.name === '.git' || isDraft(entry.name) || guard.withholds(real)) return
    if (entry.isDirectory()) {
      if (!glob.mayMatchUnder(relative) || rules.ignores(real + sep)) return
      guard.assertReadable(real)
      visitFolder(folder.child(entry.name), () => rules.entering(real), `${relative}/`, depth + 1)
    } else if (glob.matches(relative) && !rules.ignores(real)) {
      const path = join(shownStart, relative)
      if (entry.isSymbolicLink()) visitFile(path, guard.resolve('read', real))
      if (!entry.isFile()) return
      if (guard.hidesFiles && guard.isHiddenFile(lstatSync(folder.at(entry.name), { bigint: true }))) return
      visit(path, () => {
        guard.assertReadable(real)
        return openFileIn(folder, guard, { path, real })
      })
    }
  }

  /** Closes `folder`. */
  function visitFolder(folder: Folder, inherit: () => IgnoreRules, prefix: string, depth: number): void {
    try {
      if (depth > job.limits.depth) {
        const params = { path: job.path, limit: job.limits.depth, unit: 'nested folders' }
        throw new Refusal(defaultCatalog, 'FS_TOO_MANY', params)
      }
      const entries = inPathOrder(readdirSync(folder.at('.'), { withFileTypes: true }))
      const rules = entries.some(({ name }) => name === '.gitignore')
        ? inherit().withFileIn(folder.real)
        : inherit()
      for (const entry of entries) {
        try {
          visitEntry(folder, entry, rules, prefix + entry.name, depth)
        } catch (error) {
          if (isForbidden(error)) unreadable.push(join(shownStart, prefix, entry.name))
          else if (!isNoFile(error)) throw error
        }
      }
    } finally {
      folder.close()
    }
  }

  if (lstatSync(start.real).isDirectory()) {
    visitFolder(Folder.open(start.real), () => IgnoreRules.above(start.real, guard, progress), '', 0)
  } else if (glob.matches(basename(start.real)) || glob.matches(shownStart)) {
    visitFile(shownStart, start)
  }
  return unreadable
}

function isNoFile(error: unknown): boolean {
  if (isRefusal(error, 'FS_SANDBOX_DENIED') || isRefusal(error, 'FS_NOT_REGULAR_FILE')) return true
  return GONE.includes(errnoOf(error) ?? '')
}

/** A folder sorts as its name and a slash, which makes the whole walk come out in the order of full paths. */
function inPathOrder(entries: Dirent[]): Dirent[] {
  const keyOf = (entry: Dirent): string => (entry.isDirectory() ? `${entry.name}/` : entry.name)
  return entries.sort((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1))
}
