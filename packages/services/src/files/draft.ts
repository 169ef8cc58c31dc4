import {
  type BigIntStats,
  closeSync,
  constants,
  fchmodSync,
  fchownSync,
  fdatasync,
  renameSync,
  rmSync,
  writeFile,
} from 'node:fs'
import { promisify } from 'node:util'
import { nodeCrypto } from '@oda/util/internal'
import type { Commons } from '../commons.js'
import type { Folder } from './folder.js'
import { stamp } from './version.js'

const write = promisify(writeFile)
const flush = promisify(fdatasync)

const CREATE = constants.O_WRONLY | constants.O_CREAT | constants.O_EXCL

/** Whether `name` is that of a write in progress, which a listing leaves out. */
export const isDraft = (name: string): boolean => /^\.oda-[0-9a-f]{16}\.tmp$/.test(name)

export interface Replacement {
  readonly name: string
  readonly bytes: Uint8Array
  /** The file that is replaced, if there is one. */
  readonly previous: BigIntStats | undefined
  /** The last chance to call it off, by throwing. Nothing is awaited between this and the replacement. */
  readonly confirm: () => void
}

/** Writes a draft beside the file and renames it, so a reader sees the old bytes or the new, never a part. */
export async function replaceFile(
  folder: Folder,
  { name, bytes, previous, confirm }: Replacement,
  commons?: Commons,
): Promise<BigIntStats> {
  const draft = `.oda-${nodeCrypto().randomBytes(8).toString('hex')}.tmp`
  const fd = folder.openEntry(draft, CREATE, previous ? 0o600 : 0o666)
  try {
    await write(fd, bytes)
    if (previous) {
      copyPermissions(fd, previous)
      // Otherwise a power cut could lose both versions.
      await flush(fd)
    }
    const stats = stamp(fd, commons?.timeOfWrite)
    confirm()
    renameSync(folder.at(draft), folder.at(name))
    return stats
  } catch (error) {
    rmSync(folder.at(draft), { force: true })
    throw error
  } finally {
    closeSync(fd)
  }
}

function copyPermissions(fd: number, { uid, gid, mode }: BigIntStats): void {
  // Only root may give a file away; others may still be able to keep its group.
  for (const owner of [Number(uid), -1]) {
    try {
      fchownSync(fd, owner, Number(gid))
      break
    } catch {}
  }
  // New content never inherits set-user-ID or set-group-ID, as with any unprivileged write.
  fchmodSync(fd, Number(mode) & 0o777)
}
