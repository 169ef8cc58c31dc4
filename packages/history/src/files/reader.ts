import { readdir, readFile } from 'node:fs/promises'
import { uptime } from 'node:os'
import { join } from 'node:path'
import {
  FORMAT_VERSION,
  type HistoryEntry,
  type HistorySummary,
  historyEntrySchema,
  ITEM_ID,
} from '../entries.js'
import { holdsText, summaryTest, textPattern } from '../filter.js'
import type { HistoryFilter } from '../store.js'
import { chatFile, INDEX, type Volume, volumesIn } from './volumes.js'

const NEWLINE = 0x0a
/** How every line begins, so that most need no parsing. */
const LINE_START = /^\{"version":1,"id":"([\w-]+)","type":"([\w-]+)"/
const LINE_START_BYTES = 80
/** An item may be written to a volume a little after the next one was begun. */
const SLACK_MS = 60_000
const FILES_AT_ONCE = 32

export type OnUnreadable = (path: string, newerVersion: number | undefined) => void

export class Reader {
  constructor(
    private readonly folder: string,
    private readonly onUnreadable: OnUnreadable,
  ) {}

  /** Walks the indexes backwards, and so meets an item's last summary first. */
  async *list(filter: HistoryFilter): AsyncGenerator<HistorySummary> {
    const passes = summaryTest(filter)
    const pattern = filter.text ? textPattern(filter.text) : undefined
    const withText = new Set<string>()
    const met = new Set<string>()
    /** Those that pass. Each waits for its place: where it, or an item that started before it, was opened. */
    const waiting = new Map<string, HistorySummary>()
    function* startedSince(time: number): Generator<HistorySummary> {
      const due = [...waiting.values()].filter(({ startedAt }) => startedAt >= time)
      for (const summary of due.sort((a, b) => b.startedAt - a.startedAt)) {
        waiting.delete(summary.id)
        if (!pattern || withText.has(summary.id)) yield summary
      }
    }
    for (const volume of volumesIn(this.folder)) {
      const path = join(volume.path, INDEX)
      const index = await contentOf(path)
      if (pattern) await this.#search(volume, pattern, withText)
      for (let end = index.length, start = end; end > 0; end = start - 1) {
        start = index.lastIndexOf(NEWLINE, end - 1) + 1
        const head = index.toString('latin1', start, Math.min(start + LINE_START_BYTES, end))
        const [, id = '', type] = LINE_START.exec(head) ?? []
        if (start < end && !met.has(id)) {
          const entry = this.#parse(
            index.toString('utf8', start, end),
            path,
            raw => 'summary' in raw && passes(judged(raw.summary)),
          )
          if (entry !== undefined) met.add(id)
          if (entry && 'summary' in entry) waiting.set(id, judged(entry.summary))
        }
        if (type !== 'opened') continue
        met.delete(id)
        const opened = waiting.get(id)
        if (opened) yield* startedSince(opened.startedAt)
      }
      if (volume.begunAt + SLACK_MS < (filter.since ?? 0)) break
    }
    yield* startedSince(0)
  }

  async read(id: string): Promise<HistoryEntry[]> {
    const [, chatKey] = ITEM_ID.exec(id) ?? []
    if (!chatKey) return []
    let entries: HistoryEntry[] = []
    for (const volume of volumesIn(this.folder)) {
      const path = join(volume.path, chatFile(chatKey))
      const lines = linesWith(await contentOf(path), `,"id":"${id}",`)
      const own = lines.flatMap(line => this.#parse(line, path) || []).filter(entry => entry.id === id)
      entries = [...own, ...entries]
      if (own.some(entry => entry.type === 'opened')) break
    }
    return entries.map(entry => ('summary' in entry ? { ...entry, summary: judged(entry.summary) } : entry))
  }

  /** Adds the ids of the items that have the text in this volume. */
  async #search(volume: Volume, pattern: RegExp, found: Set<string>): Promise<void> {
    const names = await readdir(volume.path).catch(orIfGone([]))
    const paths = names
      .filter(name => name !== INDEX && name.endsWith('.jsonl'))
      .map(name => join(volume.path, name))
    const searchNext = async (): Promise<void> => {
      for (let path = paths.pop(); path; path = paths.pop()) {
        const text = (await contentOf(path)).toString()
        for (const line of pattern.test(text) ? text.split('\n') : []) {
          if (found.has(LINE_START.exec(line)?.[1] ?? '') || !pattern.test(line)) continue
          const entry = this.#parse(line, path, raw => holdsText(raw, pattern))
          if (entry) found.add(entry.id)
        }
      }
    }
    await Promise.all(Array.from({ length: FILES_AT_ONCE }, searchNext))
  }

  /** Nothing for a line that cannot be read, and `false` for one that is not wanted, which spares it the schema. */
  #parse(
    line: string,
    path: string,
    isWanted?: (entry: HistoryEntry) => boolean,
  ): HistoryEntry | false | undefined {
    const version = Number(/^\{"version":(\d+),/.exec(line)?.[1])
    try {
      const entry = JSON.parse(line) as HistoryEntry
      if (version === FORMAT_VERSION && isWanted?.(entry) === false) return false
      // The schema's copy would lack any key that is named `__proto__`.
      historyEntrySchema.parse(entry)
      return entry
    } catch {
      this.onUnreadable(path, version > FORMAT_VERSION ? version : undefined)
      return undefined
    }
  }
}

/** Another Oda may remove a volume at any moment. */
const orIfGone =
  <T>(nothing: T) =>
  (error: NodeJS.ErrnoException): T => {
    if (error.code !== 'ENOENT') throw error
    return nothing
  }

const contentOf = (path: string): Promise<Buffer> => readFile(path).catch(orIfGone(Buffer.alloc(0)))

function linesWith(content: Buffer, part: string): string[] {
  const lines: string[] = []
  for (let at = content.indexOf(part); at !== -1; ) {
    const next = content.indexOf(NEWLINE, at)
    const end = next === -1 ? content.length : next
    lines.push(content.toString('utf8', content.lastIndexOf(NEWLINE, at) + 1, end))
    at = content.indexOf(part, end)
  }
  return lines
}

/** An item that has no end is running only while its Oda is. */
function judged(summary: HistorySummary): HistorySummary {
  return summary.outcome !== 'running' || isAlive(summary) ? summary : { ...summary, outcome: 'interrupted' }
}

/** After a restart of the computer or of a container, the process id may be another's, or this very process's. */
function isAlive({ pid, startedAt }: HistorySummary): boolean {
  if (startedAt < Date.now() - uptime() * 1000) return false
  if (pid === process.pid) return startedAt >= performance.timeOrigin
  try {
    return process.kill(pid, 0)
  } catch {
    return false
  }
}
