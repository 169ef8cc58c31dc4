import { accessSync, type BigIntStats, closeSync, constants, existsSync, lstatSync, mkdirSync } from 'node:fs'
import { basename, dirname } from 'node:path'
import { isRefusal, Refusal } from '@oda/error-catalog'
import { loneSurrogateIn } from '@oda/util/internal'
import { runJob } from '../worker/run-job.js'
import { applyEdit, type EditedBytes } from './apply-edit.js'
import { unencodable, unfitCharacterIn } from './codec.js'
import { replaceFile } from './draft.js'
import { errnoOf, isForbidden } from './failure.js'
import type { Edit, Edited, Written } from './files.js'
import { Folder } from './folder.js'
import type { Guard } from './guard.js'
import { assertRegular, openFileIn } from './open-file.js'
import type { Operation } from './operation.js'
import { readWholeText } from './read.js'
import { bytesToWrite, tellOfLosses, tellOfNewFormat } from './rewrite.js'
import { versionOf } from './version.js'

/** Finding text can take the product of the two lengths. Past these sizes an edit leaves the main thread. */
const INLINE_BYTES = 128 * 1024
const INLINE_STEPS = 50_000_000

/** The version that a file must have for a change to be made: `null` for no file, `undefined` for any. */
export type Expected = string | null | undefined

export interface Change<Summary> {
  readonly summary: Summary
  readonly version: string
  /** Absent if there was no text to read. */
  readonly before: Uint8Array | undefined
  readonly after: Uint8Array
}

export async function writeText(
  operation: Operation,
  text: string,
  expected?: Expected,
): Promise<Change<Written>> {
  const { guard, target, limits, signal, codec } = operation
  const { path } = target
  if (/(^|\/)\.{0,2}$/.test(path))
    throw new Refusal(guard.catalog, 'FS_NOT_REGULAR_FILE', { path, kind: 'folder' })
  const assertFits = (size: number): void => {
    if (size <= limits.fileBytes) return
    throw new Refusal(guard.catalog, 'FS_TOO_LARGE', { path, limit: limits.fileBytes, action: 'change' })
  }
  assertFits(codec ? text.length : Buffer.byteLength(text))
  const unfit = codec ? unfitCharacterIn(text, codec) : loneSurrogateIn(text)
  if (unfit) throw unencodable(guard.catalog, path, unfit, codec?.name ?? 'UTF-8')

  return inTurn(
    operation,
    real => {
      // A file that is gone is refused before folders are made for it.
      if (typeof expected === 'string' && !existsSync(real)) assertVersion(operation, undefined, expected)
      return openOrCreate(guard, real)
    },
    async (folder, name, keepTurn) => {
      const previous = statIn(folder, name)
      if (previous) {
        assertRegular(guard, target, previous)
        guard.assertNotHidden('change', target, previous)
        assertWritable(folder, name)
      }
      assertVersion(operation, previous, expected)
      const before = previous ? await formerBytes(operation, folder) : undefined
      const bytes = bytesToWrite(text, codec, before)
      assertFits(bytes.length)
      const confirm = (): void => {
        keepTurn()
        signal?.throwIfAborted()
        if (expected !== undefined) assertVersion(operation, statIn(folder, name), expected)
      }
      const stats = await replaceFile(folder, { name, bytes, previous, confirm }, operation.commons)
      if (before) tellOfNewFormat(operation, before, text)
      if (previous) tellOfLosses(operation, previous, stats)
      else if (/^~\/|\\/.test(path)) operation.tell('FS_LITERAL_PATH', { path: target.real })
      else if (/^\$\{?[A-Z_]+\}?\//.test(path)) operation.tell('FS_LITERAL_VARIABLE', { path: target.real })
      return {
        summary: {
          path: guard.display(target.real),
          operation: previous ? 'update' : 'create',
          bytes: bytes.length,
        },
        version: versionOf(stats),
        before,
        after: bytes,
      }
    },
  )
}

export function editText(operation: Operation, edit: Edit, expected?: Expected): Promise<Change<Edited>> {
  const { guard, target, signal } = operation
  return inTurn(
    operation,
    real => Folder.open(real),
    async (folder, name, keepTurn) => {
      const file = openFileIn(folder, guard, target)
      const before = await readWholeText(operation, file, 'change').finally(() => closeSync(file.fd))
      assertVersion(operation, file.stats, expected)
      assertWritable(folder, name)
      const { bytes, replacements, line } = await edited(operation, before, edit)
      const confirm = (): void => {
        keepTurn()
        signal?.throwIfAborted()
        // Other processes do not wait their turn.
        assertVersion(operation, statIn(folder, name), versionOf(file.stats))
      }
      const stats = before.equals(bytes)
        ? file.stats
        : await replaceFile(folder, { name, bytes, previous: file.stats, confirm }, operation.commons)
      if (stats !== file.stats) tellOfLosses(operation, file.stats, stats)
      const summary = { path: guard.display(target.real), replacements, line }
      return { summary, version: versionOf(stats), before, after: bytes }
    },
  )
}

async function edited(operation: Operation, bytes: Buffer, edit: Edit): Promise<EditedBytes> {
  const { guard, target, limits, codec, tell } = operation
  const job = { path: target.path, bytes, edit, limits, encoding: codec?.name }
  const steps = bytes.length * (edit.oldString.length + edit.newString.length)
  const isQuick = !codec && bytes.length <= INLINE_BYTES && steps <= INLINE_STEPS
  return isQuick ? applyEdit(job, guard.catalog, tell) : runJob('edit', job, operation)
}

/** Runs `change` in the target's folder, after every earlier change to the same file. */
function inTurn<T>(
  { target, signal, commons }: Operation,
  open: (real: string) => Folder,
  change: (folder: Folder, name: string, keepTurn: () => void) => Promise<T>,
): Promise<T> {
  return commons.inTurn(target.real, signal, async keepTurn => {
    const folder = open(dirname(target.real))
    try {
      return await change(folder, basename(target.real), keepTurn)
    } finally {
      folder.close()
    }
  })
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

/** Replacing a file needs no right to read it, and what it held need not be text. */
async function formerBytes(operation: Operation, folder: Folder): Promise<Buffer | undefined> {
  try {
    const file = openFileIn(folder, operation.guard, operation.target)
    return await readWholeText(operation, file, 'change').finally(() => closeSync(file.fd))
  } catch (error) {
    if (isForbidden(error) || isRefusal(error, 'FS_NOT_TEXT') || isRefusal(error, 'FS_TOO_LARGE'))
      return undefined
    throw error
  }
}

function assertVersion(
  { guard, target }: Operation,
  found: BigIntStats | undefined,
  expected: Expected,
): void {
  if (expected === undefined || expected === (found ? versionOf(found) : null)) return
  const code = expected === null ? 'FS_NOT_OBSERVED' : 'FS_STALE_VERSION'
  throw new Refusal(guard.catalog, code, { path: target.path })
}
