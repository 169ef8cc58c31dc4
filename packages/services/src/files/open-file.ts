import { type BigIntStats, closeSync, constants, fstatSync, lstatSync } from 'node:fs'
import { basename, dirname } from 'node:path'
import { Refusal } from '@oda/error-catalog'
import { Folder } from './folder.js'
import type { Guard, Target } from './guard.js'

/** If a pipe or terminal takes the file's place at the last moment, opening it neither waits nor adopts it. */
const READ = constants.O_RDONLY | constants.O_NONBLOCK | constants.O_NOCTTY

/** A regular file that the guard allows. Whoever opened it closes `fd`. */
export interface OpenFile {
  readonly fd: number
  readonly stats: BigIntStats
}

export function openFile(guard: Guard, target: Target): OpenFile {
  const folder = Folder.open(dirname(target.real))
  try {
    return openFileIn(folder, guard, target)
  } finally {
    folder.close()
  }
}

/** Opens `target`, which is an entry of `folder`. */
export function openFileIn(folder: Folder, guard: Guard, target: Target): OpenFile {
  // Merely opening a device or a pipe has effects, so look first.
  assertRegular(guard, target, lstatSync(folder.at(basename(target.real)), { bigint: true }))
  return openSeenFileIn(folder, guard, target)
}

/** For an entry that was just seen to be a regular file. */
export function openSeenFileIn(folder: Folder, guard: Guard, target: Target): OpenFile {
  const fd = folder.openEntry(basename(target.real), READ)
  try {
    const stats = fstatSync(fd, { bigint: true })
    assertRegular(guard, target, stats)
    guard.assertNotHidden('read', target, stats)
    return { fd, stats }
  } catch (error) {
    closeSync(fd)
    throw error
  }
}

export function assertRegular({ catalog }: Guard, { path }: Target, stats: BigIntStats): void {
  if (!stats.isFile()) throw new Refusal(catalog, 'FS_NOT_REGULAR_FILE', { path, kind: kindOf(stats) })
}

function kindOf(stats: BigIntStats): string {
  if (stats.isDirectory()) return 'folder'
  if (stats.isFIFO()) return 'named pipe'
  if (stats.isSocket()) return 'socket'
  return stats.isSymbolicLink() ? 'link' : 'device'
}
