import type { Catalog } from '@oda/error-catalog'
import type { Access } from '@oda/protocol'
import { type Entry, listFolder } from './inspect.js'
import { defaultFileLimits, type FileLimits } from './limits.js'
import { createOperations } from './operation.js'
import { readText } from './read.js'

/** For keeping up with a small folder: its entries come with versions, and no worker thread is started. */
export interface FolderReader {
  entries(path: string, notice: (text: string) => void): Promise<Entry[]>
  readText(path: string): Promise<string>
}

/** Reads under `access` as the file tools do, and rejects with the same refusals. */
export function createFolderReader(
  access: Access,
  catalog: Catalog,
  limits: Partial<FileLimits>,
): FolderReader {
  const { perform } = createOperations(access, catalog, { ...defaultFileLimits, ...limits })
  return {
    entries: (path, notice) => perform('read', path, undefined, listFolder, { notice }),
    readText: path => perform('read', path, undefined, operation => readText(operation, {})),
  }
}
