import { spawn } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { chmodSync, lstatSync, mkdirSync, realpathSync, rmdirSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { standardPath } from '../environment.js'
import { codeOf } from '../error-code.js'
import { shell } from '../shell.js'
import { withReserve } from './descriptors.js'

/**
 * A parent's owner can enter it and change it, but not list it. That keeps the random names in it from a confined
 * process, which has no privileges, also where a backend cannot hide the parent itself.
 */
const PARENT_MODE = 0o300
/** Another host removes the parent when it finds it empty, which may be just after this one has made it. */
const ATTEMPTS = 50

export const randomName = (): string => randomBytes(9).toString('hex')

/** The file tools of `@oda/services` know a parent by these names. The second serves if someone else took the first. */
const sharedParent = `oda-sandboxes-${process.geteuid?.() ?? 0}`
const sandboxParents = [sharedParent, `${sharedParent}-${randomName()}`]

/**
 * A new folder, by its real path, in a parent that only this user can enter. The parent has the first usable one of
 * `parentNames`, and goes with the last folder in it. `announce` hears of the folder before either exists.
 */
export function makeTempFolder(announce: (folder: string) => void, parentNames = sandboxParents): string {
  let firstError: unknown
  for (const place of [tmpdir(), '/tmp', '/var/tmp', '/dev/shm']) {
    for (const parentName of parentNames) {
      try {
        const folder = join(realpathSync.native(place), parentName, randomName())
        announce(folder)
        makeWithParent(folder)
        return folder
      } catch (error) {
        firstError ??= error
      }
    }
  }
  throw firstError
}

function makeWithParent(folder: string): void {
  const parent = dirname(folder)
  for (let attempt = 1; ; attempt++) {
    const isNew = makeParent(parent)
    try {
      claim(parent)
      mkdirSync(folder, { mode: 0o700 })
      // Only now that it is not empty can the parent no longer be removed, and its name be taken.
      claim(parent)
      return
    } catch (error) {
      if (isNew) tryRmdir(parent)
      if (codeOf(error) !== 'ENOENT' || attempt === ATTEMPTS) throw error
    }
  }
}

/** False if something already has the name. */
function makeParent(parent: string): boolean {
  try {
    mkdirSync(parent, { mode: PARENT_MODE })
    return true
  } catch (error) {
    if (codeOf(error) === 'EEXIST') return false
    throw error
  }
}

/** Throws for a link, a file or another user's folder. */
function claim(parent: string): void {
  const stats = lstatSync(parent)
  if (!stats.isDirectory() || stats.uid !== process.geteuid?.())
    throw new Error(`${parent} is not a folder of this user`)
  if ((stats.mode & 0o777) !== PARENT_MODE) chmodSync(parent, PARENT_MODE)
}

/**
 * Shell code that removes the temp folder `$1`, and its parent if that is then empty. Unlike `fs.rm`, it copes with
 * locked folders and with nesting past PATH_MAX.
 */
export const removeFolderScript =
  'rm -rf -- "$1" 2>/dev/null || { chmod -R u+rwx "$1"; rm -rf -- "$1"; } && { rmdir -- "${1%/*}"; :; }'

export async function removeTempFolder(folder: string): Promise<void> {
  if (removeIfEmpty(folder)) return
  const remover = withReserve(() =>
    spawn(shell, ['-c', removeFolderScript, 'oda', folder], {
      cwd: '/',
      env: { PATH: standardPath },
      stdio: 'ignore',
    }),
  )
  const [status] = (await once(remover, 'exit')) as [number | null]
  if (status !== 0) throw new Error(`${folder} could not be removed`)
}

/** Most commands leave their temp folder empty, and then removing it takes no process. */
export function removeIfEmpty(folder: string): boolean {
  if (!tryRmdir(folder)) return false
  tryRmdir(dirname(folder))
  return true
}

function tryRmdir(folder: string): boolean {
  try {
    rmdirSync(folder)
    return true
  } catch {
    return false
  }
}
