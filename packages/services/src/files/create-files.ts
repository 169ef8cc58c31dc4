import { type Catalog, defaultCatalog } from '@oda/error-catalog'
import type { Access } from '@oda/protocol'
import type { ListJob } from '../worker/jobs.js'
import { runJob } from '../worker/run-job.js'
import { runSearch } from '../worker/run-search.js'
import { editText, writeText } from './change.js'
import type { Files, Found, Match, Query, Search } from './files.js'
import { defaultFileLimits, type FileLimits } from './limits.js'
import { createOperations, type Operation } from './operation.js'
import { readingInTurn } from './read-in-turn.js'

export interface FilesOptions {
  readonly access: Access
  readonly catalog?: Catalog
  readonly limits?: Partial<FileLimits>
}

export function createFiles(options: FilesOptions): Files {
  const { catalog = defaultCatalog } = options
  const limits = { ...defaultFileLimits, ...options.limits }
  const { access, perform } = createOperations(options.access, catalog, limits)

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
      perform(
        'read',
        query.path || '.',
        signal,
        operation => runJob('list', listJob(operation, query), operation),
        call,
      ),
    search: (query, signal, call) =>
      perform('read', query.path || '.', signal, operation => search(operation, query), call),
  }
}
