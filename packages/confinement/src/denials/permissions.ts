import { closeSync, constants, openSync, statSync } from 'node:fs'
import { dirname } from 'node:path'
import { isWithin } from '@oda/util/internal'
import { ancestorsOf } from '../paths.js'

const { O_NONBLOCK, O_RDONLY, R_OK, W_OK, X_OK } = constants

/** Whether the files' own permissions are reason enough for an `EACCES`. Of two `paths`, the last is the one written. */
export function permissionsExplain(paths: readonly string[], workspace: string): boolean {
  const target = paths.at(-1)
  if (target === undefined) return false
  return (
    paths.some(path => lacks(path, R_OK) || ancestorsOf(path).some(folder => lacks(folder, X_OK))) ||
    lacks(target, W_OK) ||
    // Outside the workspace, the sandbox refuses a new entry before the folder's permissions are looked at.
    (isWithin(dirname(target), workspace) && lacks(dirname(target), W_OK))
  )
}

export const isNotExecutable = (path: string): boolean => lacks(path, X_OK)

/** Tells a process inside the sandbox whether a path is hidden from it: reading fails although it is permitted. */
export function isHiddenFromThisProcess(path: string): boolean {
  if ([path, ...ancestorsOf(path)].some(step => lacks(step, step === path ? R_OK : X_OK))) return false
  try {
    closeSync(openSync(path, O_RDONLY | O_NONBLOCK))
    return false
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EACCES'
  }
}

/** Reads the mode itself: `access` would let a host that is root do what its sandboxes, without capabilities, cannot. */
function lacks(path: string, right: number): boolean {
  try {
    const { mode, uid, gid } = statSync(path)
    const shift = uid === process.geteuid?.() ? 6 : process.getgroups?.().includes(gid) ? 3 : 0
    return ((mode >> shift) & right) === 0
  } catch {
    return false
  }
}
