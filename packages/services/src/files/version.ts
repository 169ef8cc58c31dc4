import { type BigIntStats, fstatSync, futimesSync } from 'node:fs'
import { identityOf } from './guarded-paths.js'

/** Survives the rounding of a time to a double and then to microseconds. */
const STEP_NS = 5000n
/** A larger step back is a clock that was reset, or the clock of another machine. */
const SAME_TICK_NS = 20_000_000n

let latestNs = 0n

export const versionOf = (stats: BigIntStats): string => `${identityOf(stats)}:${stats.size}:${stats.mtimeNs}`

/**
 * Gives a new file a later time than the one written before it, and returns its stats. The kernel's clock ticks
 * only every few milliseconds and inode numbers are reused at once, so quick writes could otherwise share a version.
 */
export function stamp(fd: number): BigIntStats {
  let stats = fstatSync(fd, { bigint: true })
  if (stats.mtimeNs <= latestNs && latestNs - stats.mtimeNs < SAME_TICK_NS) {
    try {
      futimesSync(fd, stats.atime, Number(latestNs + STEP_NS) / 1e9)
      stats = fstatSync(fd, { bigint: true })
    } catch {
      // Some file systems let nobody set times, which is no reason to lose the write.
    }
  }
  latestNs = stats.mtimeNs
  return stats
}
