import { closeSync } from 'node:fs'
import { Refusal } from '@oda/error-catalog'
import { Slots } from '@oda/util/internal'
import type { Files } from './files.js'
import { openFile } from './open-file.js'
import type { Operation, Operations } from './operation.js'
import { readOpenText, readText } from './read.js'

const LARGE_BYTES = 512 * 1024

/** A large text is decoded on the main thread, so all chats together read only a few at once. */
const largeReads = new Slots(2, 30)

/** A large file waits for its turn unopened and outside the chat's operations, so that small ones can pass it. */
export function readingInTurn(perform: Operations['perform']): Files['readText'] {
  return async (path, range = {}, signal, call) => {
    const small = await perform(
      'read',
      path,
      signal,
      async operation => {
        const file = openFile(operation.guard, operation.target)
        try {
          const bytes = Number(file.stats.size)
          return bytes < LARGE_BYTES ? await readOpenText(operation, file, range) : { bytes, operation }
        } finally {
          closeSync(file.fd)
        }
      },
      call,
    )
    if (typeof small === 'string') return small
    const { guard, limits, owner } = small.operation
    const read = (operation: Operation): Promise<string> => readText(operation, range)
    try {
      await call?.reserve?.(Math.min(small.bytes, limits.fileBytes))
      return await largeReads.run(signal, () => perform('read', path, signal, read, call), owner)
    } catch (cause) {
      throw signal?.aborted ? new Refusal(guard.catalog, 'FS_ABORTED', { path }, { cause }) : cause
    }
  }
}
