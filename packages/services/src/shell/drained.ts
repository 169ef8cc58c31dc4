import type { Readable } from 'node:stream'

/** How long to wait for the output to end after the kill. Only a process that escaped it can make that run out. */
const DRAIN_MS = 1000

/** Resolves when the streams of a process that is gone have been read to their end. */
export function drained(streams: readonly Readable[]): Promise<void> {
  const open = streams.filter(stream => !stream.readableEnded && !stream.destroyed)
  const ends = open.map(stream => new Promise(resolve => stream.once('end', resolve).once('close', resolve)))
  return new Promise(resolve => {
    // Timers run before I/O, so a host that was busy gets one more turn to read what is already there.
    const timer = setTimeout(() => setImmediate(resolve), DRAIN_MS)
    void Promise.all(ends).then(() => {
      clearTimeout(timer)
      resolve()
    })
  })
}
