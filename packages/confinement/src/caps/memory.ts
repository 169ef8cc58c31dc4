import type { Seen } from './census.js'
import { MemoryFiles } from './memory-files.js'
import type { Order } from './order.js'
import { besideFilesKiB, proportionalKiB, residentKiB, sum } from './proc-memory.js'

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
    if (hasFiles) return sum(owners.map(({ pid }) => besideFilesKiB(pid, this.#files)))
    const kiBOf = owners.length === 1 ? residentKiB : proportionalKiB
    return sum(owners.map(({ pid }) => kiBOf(pid)))
  }
}
