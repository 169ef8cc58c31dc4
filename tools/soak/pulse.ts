import { readFileSync } from 'node:fs'

const BEAT_MS = 5

export interface Worst {
  readonly stallMs: number
  readonly growthMiB: number
}

/** The time, less all that the main thread has waited for a core. A busy machine is no stall of the host's. */
function ownTime(): number {
  const [, waitedNs] = readFileSync('/proc/self/schedstat', 'latin1').split(' ')
  return performance.now() - Number(waitedNs) / 1e6
}

/** Does `work`, and gives the event loop's longest stall and the most that the resident set grew meanwhile. */
export async function withPulse(work: () => Promise<unknown>): Promise<Worst> {
  const rss = process.memoryUsage.rss()
  const worst = { stallMs: 0, growthMiB: 0 }
  let last = ownTime()
  const beat = (): void => {
    const now = ownTime()
    worst.stallMs = Math.max(worst.stallMs, now - last)
    worst.growthMiB = Math.max(worst.growthMiB, (process.memoryUsage.rss() - rss) / 1024 / 1024)
    last = now
  }
  const timer = setInterval(beat, BEAT_MS)
  await work().finally(() => clearInterval(timer))
  beat()
  return worst
}
