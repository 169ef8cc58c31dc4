import fs from 'node:fs'

// Taken before the program runs, since it may replace any of them.
const { writeSync } = fs
const { wait } = Atomics
const neverChanges = new Int32Array(new SharedArrayBuffer(4))

const SHORTEST_PAUSE_MS = 0.02
const LONGEST_PAUSE_MS = 4

export function pause(ms: number): void {
  wait(neverChanges, 0, 0, ms)
}

export function wouldBlock(error: unknown): boolean {
  return (error as NodeJS.ErrnoException).code === 'EAGAIN'
}

/** Returns once the kernel has every byte, where no end of this process can lose them. */
export function writeAll(fd: number, bytes: Uint8Array, whileFull?: () => void): void {
  let pauseMs = SHORTEST_PAUSE_MS
  for (let at = 0; at < bytes.length; ) {
    try {
      at += writeSync(fd, bytes, at)
      pauseMs = SHORTEST_PAUSE_MS
    } catch (error) {
      if (!wouldBlock(error)) throw error
      whileFull?.()
      pause(pauseMs)
      if (pauseMs < LONGEST_PAUSE_MS) pauseMs *= 2
    }
  }
}
