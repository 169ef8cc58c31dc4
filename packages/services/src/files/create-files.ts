import { type Catalog, defaultCatalog } from '@oda/error-catalog'
import type { Access } from '@oda/protocol'
import type { ListJob } from '../worker/jobs.js'
import { runJob } from '../worker/run-job.js'
import { editText, writeText } from './change.js'
import type { Files, Query } from './files.js'
import { defaultFileLimits, type FileLimits } from './limits.js'
import { createOperations } from './operation.js'
import { readText } from './read.js'

export interface FilesOptions {
  readonly access: Access
  readonly catalog?: Catalog
  readonly limits?: Partial<FileLimits>
}

export function createFiles(options: FilesOptions): Files {
  const { catalog = defaultCatalog } = options
  const limits = { ...defaultFileLimits, ...options.limits }
  const { access, perform } = createOperations(options.access, catalog, limits)

  function scan<T>(
    query: Query,
    signal: AbortSignal | undefined,
    run: (job: ListJob) => Promise<T>,
  ): Promise<T> {
    const path = query.path || '.'
    return perform('read', path, signal, () => run({ path, glob: query.glob, access: access(), limits }))
  }

  return {
    readText: (path, range = {}, signal) =>
      perform('read', path, signal, operation => readText(operation, range)),
    writeText: (path, text, signal) =>
      perform('change', path, signal, async operation => (await writeText(operation, text)).summary),
    editText: (path, edit, signal) =>
      perform('change', path, signal, async operation => (await editText(operation, edit)).summary),
    list: (query = {}, signal) => scan(query, signal, job => runJob('list', job, catalog, signal)),
    search: ({ pattern, ignoreCase = false, ...query }, signal) =>
      scan(query, signal, job => runJob('search', { ...job, pattern, ignoreCase }, catalog, signal)),
  }
}
