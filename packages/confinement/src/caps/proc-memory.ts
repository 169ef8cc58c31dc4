/** What /proc says of memory, in KiB. */
import { readdirSync } from 'node:fs'
import { readProc } from '../process/process-table.js'
import { type MemoryFiles, orNothing } from './memory-files.js'

/** The lines of `smaps_rollup` for memory that the kernel cannot drop. */
const HELD = ['Pss_Anon', 'Pss_Shmem', 'SwapPss']
const MAPPING =
  /^\S+ \S{4} \S+ (\w+):(\w+) (\d+) [^]*?\nRss: +(\d+)[^]*?\nPss: +(\d+)[^]*?\nAnonymous: +(\d+)/gm

export const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0)

/** The shared memory of the whole computer. */
export const sharedKiB = (): number => total(readProc('meminfo'), ['Shmem']) ?? 0

export const showsMemory = (): boolean => total(readProc('self/status'), ['RssAnon']) !== undefined

export function residentKiB(pid: number): number {
  const read = (task: string): number | undefined =>
    total(readProc(`${task}/status`), ['RssAnon', 'RssShmem', 'VmSwap'])
  // Once the first thread has left, only the others tell of the memory.
  const lastThread = (): string | undefined => orNothing(() => readdirSync(`/proc/${pid}/task`))?.at(-1)
  return read(`${pid}`) ?? read(`${pid}/task/${lastThread()}`) ?? 0
}

/** A page that n processes share counts 1/n. A process may close this file to others, and then each counts whole. */
export function proportionalKiB(pid: number): number {
  return total(readProc(`${pid}/smaps_rollup`), HELD) ?? residentKiB(pid)
}

/**
 * The same without `files`, which are counted already. The totals and the mappings are two readings, so shared memory
 * that only the first has is left out too: it may be one of those files, unmapped in between.
 */
export function besideFilesKiB(pid: number, files: MemoryFiles): number {
  const totals = readProc(`${pid}/smaps_rollup`)
  const [held, shared, all] = [HELD, ['Pss_Shmem'], ['Pss']].map(names => total(totals, names))
  if (held === undefined || shared === undefined || all === undefined) return residentKiB(pid)
  let [stillMapped, ofFiles] = [0, 0]
  for (const [, major = '', minor = '', ...figures] of readProc(`${pid}/smaps`).matchAll(MAPPING)) {
    const [inode = 0, whole = 0, share = 0, copied = 0] = figures.map(Number)
    stillMapped += share
    // The pages that a private mapping wrote to are copies, and the process's own. Each fork reports them whole.
    if (files.has(deviceOf(major, minor), inode)) ofFiles += Math.min(share, whole - copied)
  }
  return held - Math.min(ofFiles + Math.max(all - stillMapped, 0), shared)
}

/** The sum of the lines `Name: N kB` with these names. Nothing if one is missing. */
function total(text: string, names: readonly string[]): number | undefined {
  const kiB = sum(names.map(name => Number.parseInt(text.split(`\n${name}:`)[1] ?? '', 10)))
  return Number.isNaN(kiB) ? undefined : kiB
}

/** The number that `stat` gives for a device that /proc names in hexadecimal. */
function deviceOf(majorHex: string, minorHex: string): number {
  const [major, minor] = [Number.parseInt(majorHex, 16), Number.parseInt(minorHex, 16)]
  return (minor % 256) + major * 256 + Math.floor(minor / 256) * 2 ** 20
}
