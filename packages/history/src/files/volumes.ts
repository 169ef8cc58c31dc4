import { appendFileSync, mkdirSync, readdirSync, statSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { join } from 'node:path'

/*
 * The record is a row of volumes: folders that are named by the time they were begun. Every Oda writes to the newest,
 * and the oldest is removed whole. A volume has a file for each chat, an index, and a tally.
 */

export const DAY_MS = 24 * 60 * 60 * 1000
/** A copy of the summaries of all chats, so that a list opens no chat's file. */
export const INDEX = 'index.jsonl'
/** One byte for each block that is written in the volume, so that its size is known without a look at every file. */
const TALLY = 'tally'
const BLOCK_BYTES = 4096
const LONG_STEP = 16
const NAME = /^\d{4}-\d\d-\d\dT\d\d-\d\d-\d\d\.\d{3}Z$/

export interface Volume {
  readonly path: string
  readonly begunAt: number
}

export const chatFile = (chatKey: string): string => `${chatKey}.jsonl`

/** Newest first. */
export function volumesIn(folder: string): Volume[] {
  if (!statSync(folder, { throwIfNoEntry: false })) return []
  return readdirSync(folder)
    .filter(name => NAME.test(name))
    .sort()
    .reverse()
    .map(name => ({
      path: join(folder, name),
      begunAt: Date.parse(name.replace(/(T\d\d)-(\d\d)-/, '$1:$2:')),
    }))
}

export function beginVolume(folder: string, begunAt: number): Volume {
  const path = join(folder, new Date(begunAt).toISOString().replaceAll(':', '-'))
  mkdirSync(path, { recursive: true, mode: 0o700 })
  return { path, begunAt }
}

export function bytesOf({ path }: Volume): number {
  return (statSync(join(path, TALLY), { throwIfNoEntry: false })?.size ?? 0) * BLOCK_BYTES
}

/** A long file is counted in longer steps, so that few writes touch the tally. */
function blocksOf(size: number): number {
  const step = size > 8 * LONG_STEP * BLOCK_BYTES ? LONG_STEP : 1
  return Math.ceil(size / (step * BLOCK_BYTES)) * step
}

/** Counts the blocks that a file is about to grow by. Returns whether there were any. */
export function tally({ path }: Volume, size: number, added: number): boolean {
  const blocks = blocksOf(size + added) - blocksOf(size)
  if (blocks > 0) appendFileSync(join(path, TALLY), '.'.repeat(blocks), { mode: 0o600 })
  return blocks > 0
}

export const dayOf = (time: number): number => Math.floor(time / DAY_MS)

/** Removes the volumes whose day is too long ago, and those before the newest that `room` bytes do not hold. */
export async function prune(folder: string, days: number, room: number): Promise<void> {
  let bytes = 0
  const surplus = volumesIn(folder).filter(
    (volume, at) =>
      (at > 0 && (bytes += bytesOf(volume)) > room) || dayOf(Date.now()) - dayOf(volume.begunAt) > days,
  )
  for (const { path } of surplus.reverse()) await rm(path, { recursive: true, force: true, maxRetries: 3 })
}
