import { type BigIntStats, fstatSync, futimesSync } from 'node:fs'
import { identityOf } from './guarded-paths.js'

/** Survives the rounding of a time to a double and then to microseconds. */
const STEP_NS = 5000n
/** A larger step back is a clock that was reset, or the clock of another machine. */
const SAME_TICK_NS = 20_000_000n

let latestNs = 0n

export const versionOf = (stats: BigIntStats): string => `${identityOf(stats)}:${stats.size}:${stats.mtimeNs}`

/**
 * A later time than that of the file written before. The kernel's clock ticks only every few milliseconds and inode
 * numbers are reused at once, so quick writes could otherwise share a version.
 */
export function timeOfWrite(mtimeNs: bigint): bigint {
  latestNs = mtimeNs <= latestNs && latestNs - mtimeNs < SAME_TICK_NS ? latestNs + STEP_NS : mtimeNs
  return latestNs
}

/** Gives a new file the time that `timeOf` says, and returns its stats. */
export function stamp(fd: number, timeOf = timeOfWrite): BigIntStats {
  const stats = fstatSync(fd, { bigint: true })
  const ns = timeOf(stats.mtimeNs)
  if (ns === stats.mtimeNs) return stats
  try {
    futimesSync(fd, stats.atime, Number(ns) / 1e9)
  } catch {
    // Some file systems let nobody set times, which is no reason to lose the write.
  }
  return fstatSync(fd, { bigint: true })
}
