import { execFile } from 'node:child_process'
import { mkdtempSync, realpathSync, rmdirSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { standardPath } from '../environment.js'
import { shell } from '../shell.js'

/** A new folder that only this user can enter, by its real path. */
export function makeTempFolder(): string {
  let firstError: unknown
  for (const parent of [tmpdir(), '/tmp', '/var/tmp', '/dev/shm']) {
    try {
      return mkdtempSync(join(realpathSync.native(parent), 'oda-sandbox-'))
    } catch (error) {
      firstError ??= error
    }
  }
  throw firstError
}

/** Shell code that removes the folder `$1`, also if it holds locked folders or is nested past PATH_MAX, unlike `fs.rm`. */
export const removeFolderScript = 'rm -rf -- "$1" 2>/dev/null || { chmod -R u+rwx "$1"; rm -rf -- "$1"; }'

export async function removeTempFolder(folder: string): Promise<void> {
  if (removeIfEmpty(folder)) return
  await promisify(execFile)(shell, ['-c', removeFolderScript, 'oda', folder], {
    cwd: '/',
    env: { PATH: standardPath },
  })
}

/** Most commands leave their folder empty, and that costs one system call. */
export function removeIfEmpty(folder: string): boolean {
  try {
    rmdirSync(folder)
    return true
  } catch {
    return false
  }
}
