import { lstatSync, type Stats } from 'node:fs'
import { dirname } from 'node:path'
import { systemError } from './failure.js'

const READ = 4
const ENTER = 1

/**
 * Root may read anything, but a confined program has given that privilege up. This holds a host that runs as
 * root to the permission bits that such a program would meet on the way to `real`.
 */
export function assertReadableWithoutPrivilege(real: string): void {
  if (process.geteuid?.() !== 0) return
  for (let path = real, need = READ; path !== dirname(path); path = dirname(path), need = ENTER) {
    const stats = lstatSync(path, { throwIfNoEntry: false })
    if (stats && (rightsOfRoot(stats) & need) === 0) throw systemError('EACCES', 'permission denied')
  }
}

function rightsOfRoot({ uid, gid, mode }: Stats): number {
  if (uid === 0) return mode >> 6
  return process.getgroups?.().includes(gid) ? mode >> 3 : mode
}
