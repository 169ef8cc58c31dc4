import { accessSync, type BigIntStats, closeSync, constants, lstatSync, mkdirSync } from 'node:fs'
import { basename, dirname } from 'node:path'
import { Refusal } from '@oda/error-catalog'
import { loneSurrogateIn } from '../encoding.js'
import { Slots } from '../slots.js'
import { runJob } from '../worker/run-job.js'
import { applyEdit, type EditedBytes, unencodable } from './apply-edit.js'
import { replaceFile } from './draft.js'
import { errnoOf } from './failure.js'
import type { Edit, Edited, Written } from './files.js'
import { Folder } from './folder.js'
import { type Guard, identityOf } from './guard.js'
import { assertRegular, openFileIn } from './open-file.js'
import type { Operation } from './operation.js'
import { readWholeText } from './read.js'

/** Finding text can take the product of the two lengths. Past these sizes an edit leaves the main thread. */
const INLINE_BYTES = 128 * 1024
const INLINE_STEPS = 50_000_000

/** Shared by all chats, since they may share a workspace. */
const turns = new Map<string, Slots>()

export async function writeText(operation: Operation, text: string): Promise<Written> {
  const { guard, target, limits, signal } = operation
  const { path } = target
  if (/(^|\/)\.{0,2}$/.test(path))
    throw new Refusal(guard.catalog, 'FS_NOT_REGULAR_FILE', { path, kind: 'folder' })
  if (Buffer.byteLength(text) > limits.fileBytes) {
    throw new Refusal(guard.catalog, 'FS_TOO_LARGE', { path, limit: limits.fileBytes, action: 'change' })
  }
  const broken = loneSurrogateIn(text)
  if (broken) throw unencodable(guard.catalog, path, broken, 'utf-8')

  return inTurn(
    operation,
    real => openOrCreate(guard, real),
    async (folder, name) => {
      const previous = statIn(folder, name)
      if (previous) {
        assertRegular(guard, target, previous)
        guard.assertNotHidden('change', target, previous)
        assertWritable(folder, name)
      }
      const bytes = Buffer.from(text)
      await replaceFile(folder, { name, bytes, previous, confirm: () => signal?.throwIfAborted() })
      return {
        path: guard.display(target.real),
        operation: previous ? 'update' : 'create',
        bytes: bytes.length,
      }
    },
  )
}

export function editText(operation: Operation, edit: Edit): Promise<Edited> {
  const { guard, target, signal } = operation
  return inTurn(
    operation,
    real => Folder.open(real),
    async (folder, name) => {
      const file = openFileIn(folder, guard, target)
      const before = await readWholeText(operation, file, 'change').finally(() => closeSync(file.fd))
      assertWritable(folder, name)
      const { bytes, replacements, line } = await edited(operation, before, edit)
      const confirm = (): void => {
        signal?.throwIfAborted()
        // Other processes do not wait their turn.
        const now = statIn(folder, name)
        if (!now || versionOf(now) !== versionOf(file.stats)) {
          throw new Refusal(guard.catalog, 'FS_STALE_VERSION', { path: target.path })
        }
      }
      if (!before.equals(bytes)) await replaceFile(folder, { name, bytes, previous: file.stats, confirm })
      return { path: guard.display(target.real), replacements, line }
    },
  )
}

async function edited(
  { guard, target, limits, signal }: Operation,
  bytes: Buffer,
  edit: Edit,
): Promise<EditedBytes> {
  const job = { path: target.path, bytes, edit, limits }
  const steps = bytes.length * (edit.oldString.length + edit.newString.length)
  if (bytes.length <= INLINE_BYTES && steps <= INLINE_STEPS) return applyEdit(job, guard.catalog)
  return runJob('edit', job, guard.catalog, signal)
}

/** Runs `change` in the target's folder, after every earlier change to the same file. */
async function inTurn<T>(
  { target, signal }: Operation,
  open: (real: string) => Folder,
  change: (folder: Folder, name: string) => Promise<T>,
): Promise<T> {
  const turn = turns.get(target.real) ?? new Slots(1)
  turns.set(target.real, turn)
  try {
    return await turn.run(signal, async () => {
      const folder = open(dirname(target.real))
      try {
        return await change(folder, basename(target.real))
      } finally {
        folder.close()
      }
    })
  } finally {
    if (turn.idle && turns.get(target.real) === turn) turns.delete(target.real)
  }
}

/** Each missing folder is made inside its open parent, so none can be steered elsewhere. */
function openOrCreate(guard: Guard, real: string): Folder {
  try {
    return Folder.open(real)
  } catch (error) {
    if (errnoOf(error) !== 'ENOENT' || real === guard.workspace || !guard.mayCreateFolder(real)) throw error
  }
  const parent = openOrCreate(guard, dirname(real))
  try {
    try {
      mkdirSync(parent.at(basename(real)))
    } catch (error) {
      if (errnoOf(error) !== 'EEXIST') throw error
    }
    return parent.child(basename(real))
  } finally {
    parent.close()
  }
}

/** A rename would replace even a file that its owner has made read-only. */
function assertWritable(folder: Folder, name: string): void {
  accessSync(folder.at(name), constants.W_OK)
}

function statIn(folder: Folder, name: string): BigIntStats | undefined {
  return lstatSync(folder.at(name), { bigint: true, throwIfNoEntry: false })
}

const versionOf = (stats: BigIntStats): string => `${identityOf(stats)}:${stats.size}:${stats.mtimeNs}`
