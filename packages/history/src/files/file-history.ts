import { mkdirSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { type Catalog, defaultCatalog, messageOf, Refusal } from '@oda/error-catalog'
import { historyBoundsSchema } from '@oda/protocol/internal'
import { onceEach, userStateFolder } from '@oda/util/internal'
import * as z from 'zod'
import type { HistoryEntry } from '../entries.js'
import type { HistoryStore } from '../store.js'
import { Reader } from './reader.js'
import { TypesFiles } from './types-file.js'
import { volumesIn } from './volumes.js'
import { Writer } from './writer.js'

export interface FileHistoryOptions {
  /** Default: `oda/history` in the user's state folder, where the command keeps its own. */
  readonly folder?: string | undefined
  /** Default: 30. */
  readonly days?: number | undefined
  /** Default: 1,024. */
  readonly maxMiB?: number | undefined
  /** Hears of lines that cannot be read and files that cannot be removed. Default: stderr. */
  readonly warn?: ((warning: string) => void) | undefined
  readonly catalog?: Catalog | undefined
}

export interface FileHistory extends Required<HistoryStore> {
  readonly folder: string
  append(entries: readonly HistoryEntry[]): void
  /** Removes what is past the bounds. Writing does so too. */
  prune(): Promise<void>
  /** Removes all that is on record. Odas that are running go on recording. */
  clear(): Promise<void>
}

/** The record as JSON Lines in a folder, which any number of processes may share. */
export function fileHistory(options: FileHistoryOptions = {}): FileHistory {
  const {
    catalog = defaultCatalog,
    warn: say = (line: string): void => void process.stderr.write(`oda: ${line}\n`),
  } = options
  const bounds = historyBoundsSchema.safeParse({ days: options.days, maxMiB: options.maxMiB })
  if (!bounds.success)
    throw new Refusal(catalog, 'OPTIONS_INVALID', {
      caller: 'fileHistory',
      problems: z.prettifyError(bounds.error),
    })
  const { days, maxMiB } = bounds.data
  const folder = resolve(options.folder ?? join(userStateFolder(), 'history'))
  const warn = onceEach(say)
  const writer = new Writer(folder, { days, bytes: maxMiB * 1024 * 1024 }, error =>
    warn(catalog.message('HISTORY_NOT_PRUNED', { problem: messageOf(error) })),
  )
  const reader = new Reader(folder, (path, version) =>
    warn(
      version
        ? catalog.message('HISTORY_NEWER', { path, version })
        : catalog.message('HISTORY_LINE_DAMAGED', { path }),
    ),
  )
  const typesFolder = join(folder, 'types')
  const types = new TypesFiles(typesFolder, days)
  try {
    // A sandbox can hide only what exists.
    mkdirSync(folder, { recursive: true, mode: 0o700 })
  } catch {
    // The first write says what is wrong.
  }
  return {
    folder,
    append: entries => writer.append(entries),
    list: (filter = {}) => reader.list(filter),
    read: id => reader.read(id),
    readTypes: workspace => types.read(workspace),
    writeTypes: (workspace, news) => types.write(workspace, news),
    prune: () => writer.prune(),
    // The folder itself stays, since running sandboxes hide that very folder.
    async clear() {
      writer.close()
      for (const path of [typesFolder, ...volumesIn(folder).map(volume => volume.path)])
        await rm(path, { recursive: true, force: true, maxRetries: 3 })
    },
  }
}
