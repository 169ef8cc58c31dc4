import { resolve } from 'node:path'
import { type Catalog, Refusal } from '@oda/error-catalog'
import type { Access } from '@oda/protocol'
import { limitsReads, Slots } from '@oda/util/internal'
import { type Commons, ownCommons } from '../commons.js'
import { type Tell, telling } from '../tell.js'
import { type Codec, loadCodec } from './codec.js'
import { asRefusal, errnoOf } from './failure.js'
import type { FileCallOptions } from './files.js'
import { Guard, type Target } from './guard.js'
import type { FileLimits } from './limits.js'
import { nearestFile } from './nearest-file.js'
import { realPathOf } from './real-path.js'

/** Each operation holds descriptors and up to a whole file in memory. */
const CONCURRENT_OPERATIONS = 8

/** One operation on one path that has passed the guard. */
export interface Operation {
  readonly guard: Guard
  readonly target: Target
  readonly limits: FileLimits
  readonly signal: AbortSignal | undefined
  /** For the encoding that the caller named, if any. */
  readonly codec: Codec | undefined
  readonly tell: Tell
  /** The chat whose turn it takes on the threads that all share. */
  readonly owner: string | undefined
  readonly commons: Commons
}

interface PerformOptions extends FileCallOptions {
  readonly narrow?: (access: Access) => Access
}

export interface Operations {
  /** With the real path of the workspace. It is resolved once, so that re-pointing a link to it later moves nothing. */
  readonly access: () => Access
  /** Runs `task` in its turn if the guard allows `path`. Rejects with an `FS_*` refusal, or `WORKSPACE_UNUSABLE`. */
  readonly perform: <T>(
    action: 'read' | 'change',
    path: string,
    signal: AbortSignal | undefined,
    task: (operation: Operation) => Promise<T>,
    options?: PerformOptions,
  ) => Promise<T>
}

export function createOperations(
  given: Access,
  catalog: Catalog,
  limits: FileLimits,
  commons = ownCommons,
): Operations {
  const slots = new Slots(CONCURRENT_OPERATIONS)
  let resolved: Access | undefined

  function access(): Access {
    if (resolved) return resolved
    const { mode, network, hidden, readOnly, writable, reads, readable } = given
    const workspace = realPathOf(given.workspace)
    // A chat that can write the folder above may have put the link there.
    if (limitsReads(given) && workspace !== resolve(given.workspace)) {
      const problem = 'it is reached through a link, which reads "workspace" does not follow'
      throw new Refusal(catalog, 'WORKSPACE_UNUSABLE', { path: given.workspace, problem })
    }
    resolved = { mode, network, workspace, hidden, readOnly, writable, reads, readable }
    return resolved
  }

  return {
    access,
    async perform(action, path, signal, task, { encoding, notice, narrow } = {}) {
      const tell = telling(catalog, notice)
      try {
        const codec = encoding === undefined ? undefined : await loadCodec(encoding, catalog)
        return await slots.run(signal, () => {
          const guard = new Guard(narrow?.(access()) ?? access(), catalog)
          const target = guard.resolve(action, path)
          return task({ guard, target, limits, signal, codec, tell, owner: given.chatId, commons }).catch(
            (error: unknown) => {
              throw errnoOf(error) === 'ENOENT' ? notFound(guard, target) : error
            },
          )
        })
      } catch (error) {
        if (signal?.aborted) throw new Refusal(catalog, 'FS_ABORTED', { path }, { cause: error })
        throw asRefusal(catalog, path, error)
      }
    },
  }
}

function notFound(guard: Guard, target: Target): Refusal {
  return new Refusal(guard.catalog, 'FS_NOT_FOUND', {
    path: target.path,
    nearest: nearestFile(guard, target),
  })
}
