import { closeSync, existsSync, openSync, readFileSync } from 'node:fs'
import { codeOf } from '../error-code.js'

export type Stdio = 'ignore' | 'pipe' | number

/** Enough to read /proc, or to start a command that has no pipes. */
const RESERVED = 4

const reserve: number[] = []

/** Whether the host or the computer has run out of descriptors, which may pass at any moment. */
export function isShortage(error: unknown): boolean {
  return codeOf(error) === 'EMFILE' || codeOf(error) === 'ENFILE'
}

/**
 * Throws unless a process with this `stdio` can be started now, with the reserve kept for ending it. A `spawn` that
 * runs out halfway never closes the pipes that it had made.
 */
export function assertRoomToSpawn(stdio: readonly Stdio[]): void {
  if (process.platform === 'win32') return
  const trial: number[] = []
  try {
    fill(reserve, RESERVED)
    // The child first copies such a descriptor to a number beyond its whole `stdio`.
    const moved = stdio.filter((source, fd) => typeof source === 'number' && source < fd).length
    const limit = moved > 0 ? descriptorLimit() : 0
    // One more pipe tells Node whether the program was found.
    fill(trial, 2 * (stdio.filter(source => source === 'pipe').length + 1))
    if (!hasFree(moved, stdio.length, limit)) throw shortage('EMFILE')
  } catch (error) {
    throw isShortage(error) ? shortage(codeOf(error)) : error
  } finally {
    empty(trial)
  }
}

function shortage(code: string | undefined): Error {
  return Object.assign(new Error(`the host has too many open files (${code})`), { code })
}

function descriptorLimit(): number {
  return Number(/^Max open files +(\d+)/m.exec(readFileSync('/proc/self/limits', 'utf8'))?.[1] ?? 2 ** 30)
}

/** Whether `count` of the numbers from `lowest` up to `limit` are free. The highest are the last to be taken. */
function hasFree(count: number, lowest: number, limit: number): boolean {
  let free = 0
  for (let fd = limit - 1; fd >= lowest && free < count; fd--) if (!existsSync(`/proc/self/fd/${fd}`)) free++
  return free === count
}

/** Lends the reserve to `work`, which closes what it opens before it returns. Ending a process must never be short. */
export function withReserve<T>(work: () => T): T {
  const lent = reserve.length
  empty(reserve)
  try {
    return work()
  } finally {
    try {
      fill(reserve, lent)
    } catch {
      // Another thread took one. The next start makes it good.
    }
  }
}

/** Tries `work` again with the reserve if it finds no descriptor free. */
export function despiteShortage<T>(work: () => T): T {
  try {
    return work()
  } catch (error) {
    if (!isShortage(error)) throw error
    return withReserve(work)
  }
}

function fill(held: number[], count: number): void {
  while (held.length < count) held.push(openSync('/dev/null', 'r'))
}

function empty(held: number[]): void {
  for (const fd of held.splice(0)) closeSync(fd)
}
