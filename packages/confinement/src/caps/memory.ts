import { readdirSync } from 'node:fs'
import { readProc } from '../process/process-table.js'
import type { Seen } from './census.js'
import { MemoryFiles, orNothing } from './memory-files.js'
import type { Order } from './order.js'

/** An exact count walks page tables. Unless the rough one grows, the next waits this many times as long as it took. */
const REST_FACTOR = 20

/**
 * The memory of one command, in KiB: what its processes hold that the kernel cannot drop, and its files in memory.
 * The rough count is quick and never too low, since it has a shared page once for each process that maps it.
 */
export class Memory {
  readonly #capKiB: number
  readonly #files: MemoryFiles
  #rough = new Map<number, { activity: string; kiB: number }>()
  /** What the last exact count allows: no other is needed before this time, while the rough one stays this low. */
  #respite = { until: 0, roughKiB: 0 }

  constructor(order: Order, capMiB: number) {
    this.#capKiB = capMiB * 1024
    this.#files = new MemoryFiles(order)
  }

  /** `sharedKiB` is the shared memory of the whole computer. */
  isOver(members: readonly Seen[], sharedKiB: number): boolean {
    const filesKiB = this.#files.update(members, sharedKiB)
    const roughKiB = filesKiB + this.#roughKiB(members)
    const start = performance.now()
    if (roughKiB <= this.#capKiB) return false
    if (start < this.#respite.until && roughKiB <= this.#respite.roughKiB) return false
    const exactKiB = filesKiB + this.#exactKiB(members, filesKiB > 0)
    if (exactKiB > this.#capKiB) return true
    const until = start + (performance.now() - start) * REST_FACTOR
    this.#respite = { until, roughKiB: roughKiB + this.#capKiB - exactKiB }
    return false
  }

  #roughKiB(members: readonly Seen[]): number {
    this.#rough = new Map(
      members.map(({ pid, activity }) => {
        const last = this.#rough.get(pid)
        return [pid, last?.activity === activity ? last : { activity, kiB: residentKiB(pid) }]
      }),
    )
    return sum([...this.#rough.values()].map(({ kiB }) => kiB))
  }

  #exactKiB(members: readonly Seen[], hasFiles: boolean): number {
    const sizes = new Map(members.map(({ pid, size }) => [pid, size]))
    // Between vfork and exec a child is in its parent's memory, and each of them reports all of it.
    const owners = members.filter(
      ({ isFreshFork, parent, size }) => !isFreshFork || sizes.get(parent) !== size,
    )
    const kiBOf = owners.length === 1 ? residentKiB : proportionalKiB
    return sum(owners.map(({ pid }) => kiBOf(pid) - (hasFiles ? this.#mappedFilesKiB(pid) : 0)))
  }

  /** What a process maps of the files that are counted already. */
  #mappedFilesKiB(pid: number): number {
    const mappings = readProc(`${pid}/smaps`).matchAll(
      /^\S+ ...s \S+ (\w+):(\w+) (\d+) .*\n(?:.*\n)*?Pss: +(\d+)/gm,
    )
    return sum(
      [...mappings].map(([, major = '', minor = '', inode, kiB]) =>
        this.#files.has(deviceOf(major, minor), Number(inode)) ? Number(kiB) : 0,
      ),
    )
  }
}

function residentKiB(pid: number): number {
  const read = (task: string): number | undefined =>
    total(readProc(`${task}/status`), ['RssAnon', 'RssShmem', 'VmSwap'])
  // Once the first thread has left, only the others tell of the memory.
  const lastThread = (): string | undefined => orNothing(() => readdirSync(`/proc/${pid}/task`))?.at(-1)
  return read(`${pid}`) ?? read(`${pid}/task/${lastThread()}`) ?? 0
}

/** A page that n processes share counts 1/n. A process may close this file to others, and then each counts whole. */
function proportionalKiB(pid: number): number {
  return total(readProc(`${pid}/smaps_rollup`), ['Pss_Anon', 'Pss_Shmem', 'SwapPss']) ?? residentKiB(pid)
}

/** The sum of the lines `Name: N kB` with these names. Nothing if one is missing. */
export function total(text: string, names: readonly string[]): number | undefined {
  const kiB = sum(names.map(name => Number.parseInt(text.split(`\n${name}:`)[1] ?? '', 10)))
  return Number.isNaN(kiB) ? undefined : kiB
}

/** The number that `stat` gives for a device that /proc names in hexadecimal. */
function deviceOf(majorHex: string, minorHex: string): number {
  const [major, minor] = [Number.parseInt(majorHex, 16), Number.parseInt(minorHex, 16)]
  return (minor % 256) + major * 256 + Math.floor(minor / 256) * 2 ** 20
}

const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0)
