import { readdirSync, readFileSync } from 'node:fs'
import { despiteShortage } from './descriptors.js'

export interface ProcessEntry {
  readonly pid: number
  readonly parent: number
  readonly group: number
}

/** A file of Linux's /proc, or nothing if its process is gone. */
export function readProc(path: string): string {
  try {
    return despiteShortage(() => readFileSync(`/proc/${path}`, 'utf8'))
  } catch {
    return ''
  }
}

/** A process that still runs. A zombie does not, and may stay for good where PID 1 reaps nothing. */
export function liveProcess(pid: number): ProcessEntry | undefined {
  const stat = readProc(`${pid}/stat`)
  if (stat === '') return undefined
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ')
  const [state, parent, group] = fields
  const threads = Number(fields[17])
  // The state is that of the first thread, which may have left before the others.
  if ((state === 'Z' || state === 'X') && threads <= 1) return undefined
  return { pid, parent: Number(parent), group: Number(group) }
}

export function liveProcesses(isCandidate: (pid: number) => boolean = () => true): ProcessEntry[] {
  return despiteShortage(() => readdirSync('/proc'))
    .map(Number)
    .filter(pid => pid > 0 && isCandidate(pid))
    .flatMap(pid => liveProcess(pid) ?? [])
}

/** With fewer forks than this on the whole machine, pids (32,768 or more) cannot have gone all the way round. */
const forksPerLap = 10_000

/**
 * Lists live processes, among them `leader`, which has just started, and all that came after it. Reading every process
 * would cost more than the rest of a run, so older ones are left out where their pids tell.
 */
export function processesSince(leader: number): () => ProcessEntry[] {
  const forksAtStart = forksSinceBoot()
  return () => {
    const newest = Number(readProc('loadavg').split(' ')[4])
    const inOrder = newest >= leader && forksSinceBoot() - forksAtStart < forksPerLap
    return liveProcesses(pid => !inOrder || pid >= leader)
  }
}

function forksSinceBoot(): number {
  return Number(/^processes (\d+)/m.exec(readProc('stat'))?.[1])
}

/** `roots` and everything below them in `table`. */
export function withDescendants(
  roots: readonly number[],
  table: readonly Pick<ProcessEntry, 'pid' | 'parent'>[],
): number[] {
  const children = new Map<number, number[]>()
  for (const { pid, parent } of table) {
    const siblings = children.get(parent) ?? []
    siblings.push(pid)
    children.set(parent, siblings)
  }
  const found = new Set(roots)
  for (const pid of found) for (const child of children.get(pid) ?? []) found.add(child)
  return [...found]
}
