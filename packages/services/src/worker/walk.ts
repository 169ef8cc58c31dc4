import { closeSync, type Dirent, lstatSync, readdirSync } from 'node:fs'
import { basename, join, sep } from 'node:path'
import { defaultCatalog, isRefusal, Refusal } from '@oda/error-catalog'
import { isWithin } from '@oda/util/internal'
import { isDraft } from '../files/draft.js'
import { errnoOf, isForbidden } from '../files/failure.js'
import { Folder, inside } from '../files/folder.js'
import { Guard, type Target } from '../files/guard.js'
import type { Tell } from '../tell.js'
import { type OpenFile, openFile, openSeenFileIn } from '../files/open-file.js'
import { type AnyName, compileGlob, type Glob, respeltGlob } from './glob.js'
import { IgnoreRules } from './ignore-rules.js'
import type { ListJob } from './jobs.js'
import { type Reason, Tally } from './passed-over.js'
import type { Progress } from './progress.js'

/** Gets each file's path as it is shown. `open` works only during the visit. */
export type Visit = (path: string, open: () => OpenFile) => void

interface Reporting {
  readonly progress: Progress
  readonly passedOver: Tally<Reason>
  readonly tell: Tell
}

interface Walked {
  /** The paths that permissions kept from being read. */
  readonly unreadable: string[]
  readonly visited: number
}

/** What an entry gives that was removed or replaced during the walk, or a link that leads nowhere. */
const GONE = ['ENOENT', 'ENOTDIR', 'ELOOP', 'ESTALE']

/** Only a rule or a glob that takes every name takes this one. */
const ANY_NAME = 'oda-any-name.oda-any'

/** Visits the regular files that the job selects, in the order of their paths, and records what it passes over. */
export function walk(job: ListJob, reporting: Reporting, visit: Visit): Walked {
  const { progress, tell } = reporting
  const guard = new Guard(job.access, defaultCatalog)
  const start = guard.resolve('read', job.path)
  const shownStart = guard.display(start.real)

  const anyName: AnyName = (test, mayEnter) => {
    let found = shownStart.split(sep).some(test)
    const sees = (path: string): boolean => (found ||= test(basename(path)))
    const looking: Glob = {
      matches: sees,
      mayMatchUnder: folder => !sees(folder) && mayEnter(folder),
      forFilesIn: () => undefined,
    }
    walkWith(looking, { job, guard, start, progress, passedOver: new Tally() }, () => {})
    return found
  }
  const glob = compileGlob(job.glob, [shownStart, start.real], anyName, progress)
  const walked = walkWith(glob, { job, guard, start, ...reporting }, visit)
  if (job.glob) {
    // A space after a comma loses only some of the files, so it is suspect even if others were selected.
    const isSuspect = walked.visited === 0 || /\{[^}]*, /.test(job.glob)
    const respelt = walked.globForFolder ?? (isSuspect ? respeltGlob(job.glob) : job.glob)
    if (respelt !== job.glob) tell('FS_GLOB_DIALECT', { respelt })
  }
  return walked
}

interface Route extends Omit<Reporting, 'tell'> {
  readonly job: ListJob
  readonly guard: Guard
  readonly start: Target
}

/** A link to a file counts as that file. A link to a folder is not followed, so there are no loops. */
function walkWith(
  glob: Glob,
  { job, guard, start, progress, passedOver }: Route,
  visit: Visit,
): Walked & { globForFolder: string | undefined } {
  const shownStart = guard.display(start.real)
  const unreadable: string[] = []
  const entersGit = /^(?!!)(.*\/)?\.git\//.test(job.glob ?? '')
  let namesIgnoredFolder = false
  let globForFolder: string | undefined
  let visited = 0

  function visitFile(path: string, target: Target): void {
    closeSync(openFile(guard, target).fd)
    visited++
    visit(path, () => openFile(guard, target))
  }

  function visitLink(path: string, real: string, isSelected: boolean): void {
    // The files of a folder inside the one that is walked are found under their own paths.
    if (leadsToFolderIn(start.real, real, guard) && !globNamesLink(real)) return
    try {
      const target = guard.resolve('read', real)
      if (lstatSync(target.real).isDirectory()) passedOver.add('folder-link', path)
      else if (isSelected) visitFile(path, target)
    } catch (error) {
      if (!isSelected) return
      if (isRefusal(error, 'FS_SANDBOX_DENIED') && error.params.reason === 'unreadable')
        return passedOver.add('link-outside', path)
      if (!GONE.includes(errnoOf(error) ?? '')) throw error
      passedOver.add('not-a-file', path)
    }
  }

  const globNamesLink = (real: string): boolean => job.glob?.includes(`${basename(real)}/`) ?? false

  function visitEntry(
    folder: Folder,
    entry: Dirent,
    rules: IgnoreRules,
    relative: string,
    depth: number,
  ): void {
    const { name } = entry
    if ((name === '.git' && !entersGit) || isDraft(name)) return
    const isFolder = entry.isDirectory()
    const isSelected = !isFolder && glob.matches(relative)
    if (isFolder) globForFolder ??= glob.forFilesIn(relative)
    if (!isSelected && !((isFolder || entry.isSymbolicLink()) && glob.mayMatchUnder(relative))) return

    const real = inside(folder.real, name)
    const path = inside(shownStart, relative)
    if (guard.withholds(real)) return passedOver.add('hidden', path)
    if (!job.includeIgnored && rules.ignores(isFolder ? real + sep : real)) {
      const wasAskedFor =
        (depth === 0 && (namesIgnoredFolder || (shownStart !== '.' && !isFolder && !name.startsWith('.')))) ||
        (isSelected && !job.glob?.startsWith('!') && !glob.matches(join(relative, '..', ANY_NAME)))
      return passedOver.add(wasAskedFor ? 'ignored-though-named' : 'ignored', isFolder ? `${path}/` : path)
    }
    if (folder.hasMangled(name)) return passedOver.add('bad-name', path)
    if (!isFolder && guard.mayHide(name) && guard.isHidden(lstatSync(folder.at(name), { bigint: true }))) {
      return passedOver.add('hidden', path)
    }
    if (isFolder) {
      guard.assertReadable(real)
      visitFolder(folder.child(name), () => rules.entering(real), `${relative}/`, depth + 1)
    } else if (entry.isSymbolicLink()) {
      visitLink(path, real, isSelected)
    } else if (entry.isFile()) {
      visited++
      visit(path, () => {
        guard.assertReadable(real)
        return openSeenFileIn(folder, guard, { path, real })
      })
    } else passedOver.add('not-a-file', path)
  }

  /** Closes `folder`. */
  function visitFolder(folder: Folder, inherit: () => IgnoreRules, prefix: string, depth: number): void {
    try {
      if (depth > job.limits.depth) {
        const params = { path: job.path, limit: job.limits.depth, unit: 'nested folders' }
        throw new Refusal(defaultCatalog, 'FS_TOO_MANY', params)
      }
      if (guard.hidesAnything && guard.isHidden(folder.stats())) return passedOver.add('hidden', prefix)
      const entries = inPathOrder(readdirSync(folder.at('.'), { withFileTypes: true }))
      let rules = inherit()
      if (entries.some(({ name }) => name === '.git')) rules = rules.withIndexIn(folder.real)
      if (entries.some(({ name }) => name === '.gitignore')) rules = rules.withFileIn(folder.real)
      // A rule such as `jobs/*` leaves the folder itself alone, and ignores all that is in it.
      if (depth === 0) namesIgnoredFolder = shownStart !== '.' && rules.ignores(join(folder.real, ANY_NAME))
      for (const entry of entries) {
        try {
          visitEntry(folder, entry, rules, prefix + entry.name, depth)
        } catch (error) {
          passOver(join(shownStart, prefix, entry.name), error)
        }
      }
    } finally {
      folder.close()
    }
  }

  function passOver(path: string, error: unknown): void {
    if (isForbidden(error)) {
      unreadable.push(path)
      passedOver.add('unreadable', path)
    } else if (isRefusal(error, 'FS_SANDBOX_DENIED')) passedOver.add('hidden', path)
    else if (isRefusal(error, 'FS_NOT_REGULAR_FILE')) passedOver.add('not-a-file', path)
    else if (!GONE.includes(errnoOf(error) ?? '')) throw error
  }

  if (lstatSync(start.real).isDirectory()) {
    visitFolder(Folder.open(start.real), () => IgnoreRules.above(start.real, guard, progress), '', 0)
  } else if (glob.matches(basename(start.real)) || glob.matches(shownStart)) {
    visitFile(shownStart, start)
  }
  return { unreadable, visited, globForFolder }
}

function leadsToFolderIn(top: string, link: string, guard: Guard): boolean {
  try {
    const real = guard.follow(link)
    return isWithin(real, top) && lstatSync(real).isDirectory()
  } catch {
    return false
  }
}

/** A folder sorts as its name and a slash, which makes the whole walk come out in the order of full paths. */
function inPathOrder(entries: Dirent[]): Dirent[] {
  const keyOf = (entry: Dirent): string => (entry.isDirectory() ? `${entry.name}/` : entry.name)
  return entries.sort((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1))
}
