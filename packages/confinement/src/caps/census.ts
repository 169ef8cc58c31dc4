import { readdirSync } from 'node:fs'
import { despiteShortage } from '../process/descriptors.js'
import { readProc } from '../process/process-table.js'
import type { Order } from './order.js'

/** A pid that was freed and taken again between two listings looks unchanged, so all are read anew this often. */
const REREAD_MS = 5000
const PF_FORKNOEXEC = 0x40
/** More page faults than a child takes between vfork and exec. A fork takes one for each page that it copies. */
const FEW_FAULTS = 256

export interface Seen {
  readonly pid: number
  readonly parent: number
  readonly group: number
  readonly isZombie: boolean
  /** It still runs the program of its parent, and has touched next to no memory. */
  readonly isFreshFork: boolean
  /** Its virtual and resident size, to compare with another's. */
  readonly size: string
  /** Changes whenever it may have taken more memory. */
  readonly activity: string
  /** Read only when some command is known by its mark. */
  mark?: number
}

/** The computer's processes. One that belongs to no command is read when it appears, and not at every look. */
export class Census {
  readonly #all = new Map<number, Seen>()
  #children = new Map<number, Seen[]>()
  /** By `group N` and `mark N`. */
  #kin = new Map<string, Seen[]>()
  #readAt = 0

  /** Finds the processes that have come, gone or lost their parent, and reads those of `changing` again. */
  update(changing: readonly number[], withMarks: boolean): void {
    if (performance.now() - this.#readAt > REREAD_MS) {
      this.#all.clear()
      this.#readAt = performance.now()
    }
    const listed = new Set(despiteShortage(() => readdirSync('/proc')).map(Number))
    for (const pid of changing) this.#all.delete(pid)
    for (const { pid, parent } of this.#all.values())
      if (!listed.has(pid) || (parent !== 0 && !listed.has(parent))) this.#all.delete(pid)
    this.#children = new Map()
    this.#kin = new Map()
    for (const pid of listed) {
      const seen = pid > 0 ? (this.#all.get(pid) ?? read(pid)) : undefined
      if (!seen) continue
      this.#all.set(pid, seen)
      add(this.#children, seen.parent, seen)
      add(this.#kin, `group ${seen.group}`, seen)
      if (withMarks) add(this.#kin, `mark ${(seen.mark ??= markOf(pid))}`, seen)
    }
  }

  childrenOf(pid: number): readonly Seen[] {
    return this.#children.get(pid) ?? []
  }

  /** A zombie counts while a member could reap it. One that was left to PID 1 may stay for good. */
  membersOf({ leader, extent }: Order): Seen[] {
    const roots =
      extent.kind === 'namespace'
        ? this.childrenOf(leader).flatMap(init => this.childrenOf(init.pid))
        : [
            ...(this.#kin.get(`group ${leader}`) ?? []),
            ...((extent.kind === 'mark' && this.#kin.get(`mark ${extent.mark}`)) || []),
          ]
    const members = new Set(roots.filter(({ isZombie }) => !isZombie))
    for (const { pid } of members) for (const child of this.childrenOf(pid)) members.add(child)
    return [...members]
  }
}

function add<Key>(lists: Map<Key, Seen[]>, key: Key, seen: Seen): void {
  const list = lists.get(key)
  if (list) list.push(seen)
  else lists.set(key, [seen])
}

function read(pid: number): Seen | undefined {
  const stat = readProc(`${pid}/stat`)
  if (stat === '') return undefined
  // proc_pid_stat(5) numbers the fields from 1, and the third is the first after the name.
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ')
  const field = (number: number): string => fields[number - 3] ?? ''
  const size = `${field(23)} ${field(24)}`
  return {
    pid,
    parent: Number(field(4)),
    group: Number(field(5)),
    // The state is that of the first thread, which may have left before the others.
    isZombie: /[ZX]/.test(field(3)) && Number(field(20)) <= 1,
    isFreshFork: (Number(field(9)) & PF_FORKNOEXEC) !== 0 && Number(field(10)) < FEW_FAULTS,
    size,
    activity: `${size} ${field(10)} ${field(12)}`,
  }
}

function markOf(pid: number): number {
  return Number(/^Max file locks +(\d+) /m.exec(readProc(`${pid}/limits`))?.[1] ?? 0)
}
