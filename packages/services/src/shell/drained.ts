import type { Readable } from 'node:stream'
import { settlesWithin } from '@oda/util/internal'

/** How long to wait for the output to end after the kill. Only a process that escaped it can make that run out. */
const DRAIN_MS = 1000

/** Resolves when the streams of a process that is gone have been read to their end. */
export async function drained(streams: readonly Readable[]): Promise<void> {
  const open = streams.filter(stream => !stream.readableEnded && !stream.destroyed)
  const ends = open.map(stream => new Promise(resolve => stream.once('end', resolve).once('close', resolve)))
  await settlesWithin(Promise.all(ends), DRAIN_MS)
}
