import { spawn } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { mkdirSync, realpathSync, rmdirSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { standardPath } from '../environment.js'
import { shell } from '../shell.js'
import { withReserve } from './descriptors.js'

/** A new folder that only this user can enter, by its real path. `announce` hears of it before it exists. */
export function makeTempFolder(announce: (folder: string) => void): string {
  let firstError: unknown
  for (const parent of [tmpdir(), '/tmp', '/var/tmp', '/dev/shm']) {
    try {
      const folder = join(realpathSync.native(parent), `oda-sandbox-${randomBytes(9).toString('base64url')}`)
      announce(folder)
      mkdirSync(folder, { mode: 0o700 })
      return folder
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

/** Most commands leave their folder empty, and that costs one system call. */
export function removeIfEmpty(folder: string): boolean {
  try {
    rmdirSync(folder)
    return true
  } catch {
    return false
  }
}
