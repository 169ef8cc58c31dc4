import type { Json } from '@oda/lossless-json'
import type { FailureKind } from '@oda/protocol'
import type { HistoryEntry, HistorySummary } from './entries.js'

/** Where the record goes. Only `append` is needed to keep one; the console also needs `list` and `read` to show it. */
export interface HistoryStore {
  /** Stores entries of one chat, in order. Work that may have effects waits for it, and a failure is only logged. */
  append(entries: readonly HistoryEntry[]): void | Promise<void>
  /** The last summary of each item that passes the filter, newest first. */
  list?(filter?: HistoryFilter): AsyncIterable<HistorySummary>
  /** The entries that have this id, in order. */
  read?(id: string): Promise<HistoryEntry[]>
  /** With `writeTypes`, lets observed result types outlast the runtime. */
  readTypes?(workspace: string): Promise<ResultTypes>
  /** Adds to the workspace's types, replacing those that have the same key. */
  writeTypes?(workspace: string, types: ResultTypes): Promise<void>
  /** A folder to hide from programs and tools. */
  readonly folder?: string | undefined
}

export type ResultTypes = Readonly<Record<string, Json>>

/** An item must pass all that is given. */
export interface HistoryFilter {
  /** Milliseconds since 1970; likewise `until`, which is left out. */
  readonly since?: number | undefined
  readonly until?: number | undefined
  /** This folder, or one in it. */
  readonly workspace?: string | undefined
  /** A tool, with or without its server, or a server. `*` stands for any text. */
  readonly tool?: string | undefined
  readonly outcome?: HistorySummary['outcome'] | FailureKind | undefined
  /** Found in any case in a title, program, call, question or output. */
  readonly text?: string | undefined
  /** Also package starts, and the calls that packages make by themselves. */
  readonly all?: boolean | undefined
}
