import { type Catalog, defaultCatalog, Refusal } from '@oda/error-catalog'
import type { Access } from '@oda/protocol'
import { Slots } from '../slots.js'
import type { ListJob } from '../worker/jobs.js'
import { runJob } from '../worker/run-job.js'
import { editText, writeText } from './change.js'
import { asRefusal, errnoOf } from './failure.js'
import type { Files, Query } from './files.js'
import { Guard, type Target } from './guard.js'
import { defaultFileLimits, type FileLimits } from './limits.js'
import { nearestFile } from './nearest-file.js'
import type { Operation } from './operation.js'
import { readText } from './read.js'
import { realPathOf } from './real-path.js'

/** Each operation holds descriptors and up to a whole file in memory. */
const CONCURRENT_OPERATIONS = 8

export interface FilesOptions {
  readonly access: Access
  readonly catalog?: Catalog
  readonly limits?: Partial<FileLimits>
}

export function createFiles(options: FilesOptions): Files {
  const { catalog = defaultCatalog } = options
  const limits = { ...defaultFileLimits, ...options.limits }
  const slots = new Slots(CONCURRENT_OPERATIONS)
  let resolved: Access | undefined

  /** The workspace is resolved once, so that re-pointing a link to it later moves nothing. */
  function access(): Access {
    const { mode, network, workspace, hidden, readOnly } = options.access
    resolved ??= { mode, network, hidden, readOnly, workspace: realPathOf(workspace) }
    return resolved
  }

  async function perform<T>(
    action: 'read' | 'change',
    path: string,
    signal: AbortSignal | undefined,
    task: (operation: Operation) => Promise<T>,
  ): Promise<T> {
    try {
      return await slots.run(signal, () => {
        const guard = new Guard(access(), catalog)
        const target = guard.resolve(action, path)
        return task({ guard, target, limits, signal }).catch((error: unknown) => {
          throw errnoOf(error) === 'ENOENT' ? notFound(guard, target) : error
        })
      })
    } catch (error) {
      if (signal?.aborted) throw new Refusal(catalog, 'FS_ABORTED', { path }, { cause: error })
      throw asRefusal(catalog, path, error)
    }
  }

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
      perform('change', path, signal, operation => writeText(operation, text)),
    editText: (path, edit, signal) => perform('change', path, signal, operation => editText(operation, edit)),
    list: (query = {}, signal) => scan(query, signal, job => runJob('list', job, catalog, signal)),
    search: ({ pattern, ignoreCase = false, ...query }, signal) =>
      scan(query, signal, job => runJob('search', { ...job, pattern, ignoreCase }, catalog, signal)),
  }
}

function notFound(guard: Guard, target: Target): Refusal {
  return new Refusal(guard.catalog, 'FS_NOT_FOUND', {
    path: target.path,
    nearest: nearestFile(guard, target),
  })
}
