import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { type HistoryEntry, ITEM_ID } from '../entries.js'
import { LinesFile } from './lines-file.js'
import {
  beginVolume,
  bytesOf,
  chatFile,
  dayOf,
  INDEX,
  prune,
  tally,
  type Volume,
  volumesIn,
} from './volumes.js'

/** Files stay open for this long. Then the newest volume is looked for again, since another Oda may have begun one. */
const OPEN_MS = 100
/** A volume takes this share of the bound, so that little goes at a time. */
const VOLUME_SHARE = 1 / 16
/** Reading one item reads its chat's file whole. */
const MOST_VOLUME_BYTES = 64 * 1024 * 1024

/** Appends synchronously: that is the quickest way to have a line in the file before a call starts. */
export class Writer {
  readonly #files = new Map<string, LinesFile>()
  readonly #volumeBytes: number
  #volume: Volume | undefined
  #timer: NodeJS.Timeout | undefined
  /** The newest volume at the last pruning. */
  #prunedAt: string | undefined

  constructor(
    private readonly folder: string,
    private readonly bounds: { readonly days: number; readonly bytes: number },
    private readonly onPruneFailure: (error: unknown) => void,
  ) {
    this.#volumeBytes = Math.min(bounds.bytes * VOLUME_SHARE, MOST_VOLUME_BYTES)
  }

  append(entries: readonly HistoryEntry[]): void {
    const name = chatFile(ITEM_ID.exec(entries[0]?.id ?? '')?.[1] ?? 'unknown')
    let [lines, summaries] = ['', '']
    for (const entry of entries) {
      const line = lineOf(entry)
      lines += line
      if ('summary' in entry) summaries += line
      // A large batch may fill a volume.
      if (lines.length < this.#volumeBytes / 4 && entry !== entries.at(-1)) continue
      this.#write(name, lines, summaries)
      lines = summaries = ''
    }
  }

  #write(name: string, lines: string, summaries: string): void {
    try {
      // An item that begins after the history was cleared must not go to a file that is gone.
      if (summaries && this.#volume && !existsSync(this.#volume.path)) this.close()
      const volume = (this.#volume ??= this.#open())
      let grew = this.#append(volume, name, lines)
      if (summaries) {
        grew = this.#append(volume, INDEX, summaries) || grew
        // Others write there too, so its end is looked at afresh each time.
        this.#files.get(INDEX)?.close()
        this.#files.delete(INDEX)
      }
      if (grew && bytesOf(volume) >= this.#volumeBytes) this.close()
    } catch (error) {
      this.close()
      throw error
    }
  }

  /** Leaves room for the newest volume, and for what is written while an old one is being removed. */
  prune(): Promise<void> {
    const { days, bytes } = this.bounds
    return prune(this.folder, days, bytes - 2 * this.#volumeBytes).catch(this.onPruneFailure)
  }

  close(): void {
    const files = [...this.#files.values()]
    clearTimeout(this.#timer)
    this.#files.clear()
    this.#volume = undefined
    for (const file of files) file.close()
  }

  #append(volume: Volume, name: string, text: string): boolean {
    const file = this.#files.get(name) ?? new LinesFile(join(volume.path, name))
    this.#files.set(name, file)
    const bytes = Buffer.byteLength(text)
    const grows = tally(volume, file.size, bytes)
    file.append(text, bytes)
    return grows
  }

  #open(): Volume {
    const { folder } = this
    const [newest] = volumesIn(folder)
    const now = Date.now()
    const hasRoom = newest && dayOf(newest.begunAt) >= dayOf(now) && bytesOf(newest) < this.#volumeBytes
    // The clock may have been set back.
    const volume = hasRoom ? newest : beginVolume(folder, Math.max(now, (newest?.begunAt ?? 0) + 1))
    if (volume.path !== this.#prunedAt) void this.prune()
    this.#prunedAt = volume.path
    this.#timer = setTimeout(() => this.close(), OPEN_MS).unref()
    return volume
  }
}

/** Most lines are calls', and writing their start by hand saves a quarter of the time. An id needs no escaping. */
function lineOf(entry: HistoryEntry): string {
  if (!('call' in entry)) return `${JSON.stringify(entry)}\n`
  return `{"version":${entry.version},"id":"${entry.id}","type":"${entry.type}","call":${JSON.stringify(entry.call)}}\n`
}
