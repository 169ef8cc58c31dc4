import { type Catalog, isRefusal } from '@oda/error-catalog'
import type { Access, AccessMode, ToolContext } from '@oda/protocol'
import type { Files } from '@oda/services'
import { realPathOf } from '@oda/services/internal'
import { modeAllowing } from '../denial-hints.js'
import { type ModeFor, type WiderRequest } from '../wider-access.js'

interface Change extends WiderRequest {
  readonly toolName: string
  readonly path: string
  /** What the person would be shown. */
  readonly shown: () => string
}

/** How `write_file` and `edit_file` come by the files of the mode that a call may have. */
export interface Changing {
  /** Whether there is someone to ask, so that the tools take `access` and `reason`. */
  readonly canAsk: boolean
  perform<T>(change: Change, call: ToolContext, task: (files: Files) => Promise<T>): Promise<T>
}

interface Parts {
  readonly filesIn: (mode: AccessMode) => Files
  readonly access: Access
  readonly catalog: Catalog
  readonly modeFor: ModeFor | undefined
}

export function changingWith({ filesIn, access, catalog, modeFor }: Parts): Changing {
  return {
    canAsk: modeFor !== undefined,
    async perform(change, call, task) {
      if (!modeFor) return task(filesIn(access.mode))
      const { toolName, path, shown } = change
      const mode = await modeFor(
        change,
        () => ({ toolName, title: realTarget(path, access), program: shown() }),
        call,
      )
      return task(filesIn(mode)).catch((error: unknown) => {
        if (
          isRefusal(error, 'FS_SANDBOX_DENIED') &&
          error.params.reason !== 'proc' &&
          error.params.reason !== 'temp'
        ) {
          const wider = modeAllowing([realTarget(path, access)], { ...access, mode })
          call.notice?.(catalog.message('CHANGE_NEEDS_ACCESS', { tool: toolName, wider }))
        }
        throw error
      })
    },
  }
}

/** Where `path` leads, so that a link in the workspace cannot make a change elsewhere look harmless. */
function realTarget(path: string, { workspace }: Access): string {
  try {
    return realPathOf(path, workspace)
  } catch {
    // The change itself says what is wrong with the path.
    return path
  }
}
