import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { readdirSync, readlinkSync, rmSync } from 'node:fs'
import { setTimeout as delay } from 'node:timers/promises'
import { describe, marked } from './marked.js'

const MIB = 1024 * 1024
/** Compiled code and caches still grow a little after the warm-up. */
const MOST_HEAP_GROWTH_MIB = 3
/** The allocator gives memory back when it likes, so this catches only a gross leak outside the heap. */
const MOST_RESIDENT_GROWTH_MIB = 128

export interface Memory {
  /** The JavaScript heap and the buffers that it holds. */
  readonly heapMiB: number
  readonly residentMiB: number
}

/** Waits until `problems` names none, and gives what it named last. Only a failure takes the whole time. */
export async function lasting(problems: () => string[], patienceMs = 60_000): Promise<string[]> {
  const deadline = performance.now() + patienceMs
  for (;;) {
    const found = problems()
    if (found.length === 0 || performance.now() > deadline) return found
    await delay(20)
  }
}

/** A host keeps one watchdog for as long as it lives. */
export function strayProcesses(mark: number): string[] {
  const found = marked(mark)
  const watchdog = found.find(({ parent, argv }) => parent === process.pid && argv.at(-1) === 'oda-watchdog')
  return found.filter(entry => entry !== watchdog).map(describe)
}

export const strayFiles = (folder: string): string[] => readdirSync(folder).map(name => `temp file: ${name}`)

/** Also if a part that failed has left the parent of the temp folders, which only root can list. */
export function removeFolder(folder: string): void {
  spawnSync('chmod', ['-R', 'u+rwx', folder])
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
}

/** What this process has open. Sockets and pipes are named by their kind alone. */
export function descriptors(): string[] {
  return readdirSync('/proc/self/fd').flatMap(fd => {
    try {
      return readlinkSync(`/proc/self/fd/${fd}`).replace(/:\[\d+\]$/, '')
    } catch {
      // The listing's own descriptor.
      return []
    }
  })
}

export function strayDescriptors(before: readonly string[]): string[] {
  const open = descriptors()
  for (const target of before) if (open.includes(target)) open.splice(open.indexOf(target), 1)
  return open.map(target => `descriptor: ${target}`)
}

export async function settledMemory(): Promise<Memory> {
  assert.ok(gc, 'run Node with --expose-gc')
  for (let round = 0; round < 3; round++) {
    await delay(15)
    gc()
  }
  const { heapUsed, external, rss } = process.memoryUsage()
  return { heapMiB: (heapUsed + external) / MIB, residentMiB: rss / MIB }
}

export function memoryGrowth(before: Memory, after: Memory): string[] {
  const grew = (what: string, mib: number, most: number): string[] =>
    mib > most ? [`memory: the ${what} grew by ${mib.toFixed(1)} MiB, more than ${most}`] : []
  return [
    ...grew('heap', after.heapMiB - before.heapMiB, MOST_HEAP_GROWTH_MIB),
    ...grew('resident set', after.residentMiB - before.residentMiB, MOST_RESIDENT_GROWTH_MIB),
  ]
}
