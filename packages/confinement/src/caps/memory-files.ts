import { lstatSync, readdirSync, type Stats, statfsSync, statSync } from 'node:fs'
import type { Seen } from './census.js'
import type { Order } from './order.js'

const TMPFS_MAGIC = 0x01021994
/** Files in memory are part of the computer's shared memory, so they are counted anew once that has moved this far. */
const MOVE_KIB = 1024
/** They are also counted this often, since another process may free just as much as the command takes. */
const RECOUNT_MS = 2000
/** A count goes on at the next look after this many files, so that a large folder delays no other command's watch. */
const FILES_A_LOOK = 256
/** Files are dated by a clock that runs up to one tick behind. */
const CLOCK_TICK_MS = 10

interface Count {
  /** KiB by `device:inode`. */
  readonly files: Map<string, number>
  /** The sandbox's own /dev/shm, which counts whole. */
  shm?: { readonly device: number; readonly kiB: number } | undefined
}

/** Files come and go while they are counted. */
export function orNothing<T>(read: () => T): T | undefined {
  try {
    return read()
  } catch {
    return undefined
  }
}

const isInMemory = (path: string): boolean => orNothing(() => statfsSync(path).type) === TMPFS_MAGIC

/**
 * The files of one command that take memory: all in a /dev/shm of its own, the new ones in a temp folder that is on a
 * tmpfs, and those without a name that it holds open, such as a memfd.
 */
export class MemoryFiles {
  readonly #order: Order
  #count: Count = { files: new Map() }
  #kiB = 0
  #counting: Generator<undefined, Count> | undefined
  #last: { sharedKiB: number; at: number } | undefined

  constructor(order: Order) {
    this.#order = order
  }

  /** Gives the KiB of the last finished count. */
  update(members: readonly Seen[], sharedKiB: number): number {
    const at = performance.now()
    const last = this.#last
    const isDue = !last || Math.abs(sharedKiB - last.sharedKiB) >= MOVE_KIB || at - last.at > RECOUNT_MS
    if (isDue && !this.#counting && members.length > 0) {
      this.#last = { sharedKiB, at }
      this.#counting = this.#countAnew(members)
    }
    for (let files = 0; this.#counting && files < FILES_A_LOOK; files++) {
      const step = this.#counting.next()
      if (!step.done) continue
      this.#counting = undefined
      this.#count = step.value
      this.#kiB = [...step.value.files.values()].reduce((a, b) => a + b, step.value.shm?.kiB ?? 0)
    }
    return this.#kiB
  }

  has(device: number, inode: number): boolean {
    return device === this.#count.shm?.device || this.#count.files.has(`${device}:${inode}`)
  }

  *#countAnew(members: readonly Seen[]): Generator<undefined, Count> {
    const { extent, tempFolder, startedAt } = this.#order
    const count: Count = { files: new Map() }
    const note = ({ dev, ino, blocks }: Stats): void => {
      if (dev !== count.shm?.device) count.files.set(`${dev}:${ino}`, blocks / 2)
    }
    if (extent.kind === 'namespace') for (const { pid } of members) count.shm ??= orNothing(() => ownShm(pid))
    for (const { pid } of members) {
      for (const path of entriesOf(`/proc/${pid}/fd`)) {
        const stats = orNothing(() => statSync(path))
        if (stats?.isFile() && stats.nlink === 0 && isInMemory(path)) note(stats)
        yield
      }
    }
    const folders = tempFolder !== undefined && isInMemory(tempFolder) ? [tempFolder] : []
    for (const folder of folders) {
      for (const path of entriesOf(folder)) {
        const stats = orNothing(() => lstatSync(path))
        if (stats?.isDirectory()) folders.push(path)
        // A chat's commands share the folder. What an earlier one left must not end the one that comes to remove it.
        else if (stats && (stats.birthtimeMs || stats.ctimeMs) >= startedAt - CLOCK_TICK_MS) note(stats)
        yield
      }
    }
    return count
  }
}

function entriesOf(folder: string): string[] {
  return orNothing(() => readdirSync(folder))?.map(name => `${folder}/${name}`) ?? []
}

function ownShm(pid: number): Count['shm'] {
  const path = `/proc/${pid}/root/dev/shm`
  const device = statSync(path).dev
  if (device === statSync('/dev/shm', { throwIfNoEntry: false })?.dev) return undefined
  const { type, blocks, bfree, bsize } = statfsSync(path)
  return type === TMPFS_MAGIC ? { device, kiB: ((blocks - bfree) * bsize) / 1024 } : undefined
}
