import { type Catalog, defaultCatalog, Refusal } from '@oda/error-catalog'
import type { Access } from '@oda/protocol'
import type { ListJob } from '../worker/jobs.js'
import { runJob } from '../worker/run-job.js'
import { runSearch } from '../worker/run-search.js'
import { editText, writeText } from './change.js'
import type { FileCallOptions, Files, Found, Match, Query, Search } from './files.js'
import { defaultFileLimits, type FileLimits } from './limits.js'
import { createOperations, type Operation } from './operation.js'
import { readingInTurn } from './read-in-turn.js'

/** Listings and searches of one chat that have not ended. */
const MOST_SCANS = 1000

export interface FilesOptions {
  readonly access: Access
  readonly catalog?: Catalog
  readonly limits?: Partial<FileLimits>
}

export function createFiles(options: FilesOptions): Files {
  const { catalog = defaultCatalog } = options
  const limits = { ...defaultFileLimits, ...options.limits }
  const { access, perform } = createOperations(options.access, catalog, limits)
  let scans = 0

  async function scan<T>(
    { path }: Query,
    signal: AbortSignal | undefined,
    task: (operation: Operation) => Promise<T>,
    call: FileCallOptions | undefined,
  ): Promise<T> {
    if (options.access.chatId !== undefined && scans >= MOST_SCANS)
      throw new Refusal(catalog, 'FS_QUEUE_FULL', { limit: MOST_SCANS })
    scans++
    try {
      return await perform('read', path || '.', signal, task, call)
    } finally {
      scans--
    }
  }

  const listJob = ({ target }: Operation, { glob, includeIgnored = false }: Query): ListJob => ({
    path: target.path,
    glob,
    includeIgnored,
    access: access(),
    limits,
  })

  function search(operation: Operation, query: Search): Promise<Found<Match>> {
    const { pattern, ignoreCase = false } = query
    const encoding = operation.codec?.name
    return runSearch({ ...listJob(operation, query), pattern, ignoreCase, encoding }, operation)
  }

  return {
    readText: readingInTurn(perform),
    writeText: (path, text, signal, call) =>
      perform('change', path, signal, async operation => (await writeText(operation, text)).summary, call),
    editText: (path, edit, signal, call) =>
      perform('change', path, signal, async operation => (await editText(operation, edit)).summary, call),
    list: (query = {}, signal, call) =>
      scan(query, signal, operation => runJob('list', listJob(operation, query), operation), call),
    search: (query, signal, call) => scan(query, signal, operation => search(operation, query), call),
  }
}
