import { type Catalog, Refusal } from '@oda/error-catalog'
import { asBuffer, loneSurrogateIn } from '@oda/util/internal'
import { type Codec, unencodable, unfitCharacterIn } from './codec.js'
import type { Edit } from './files.js'
import { findEdit } from './find-edit.js'
import type { FileLimits } from './limits.js'
import type { Tell } from '../tell.js'
import { spliceBytes } from './splice-bytes.js'
import { TextFormat } from './text-format.js'

export interface EditJob {
  readonly path: string
  readonly bytes: Uint8Array
  readonly edit: Edit
  readonly limits: FileLimits
  readonly encoding?: string | undefined
}

export interface EditedBytes {
  readonly bytes: Uint8Array
  readonly replacements: number
  readonly line: number
}

/** The bytes of a file after an edit. Every byte outside the replaced text stays as it was. */
export function applyEdit(
  { path, bytes, edit, limits }: EditJob,
  catalog: Catalog,
  tell: Tell,
  named?: Codec,
): EditedBytes {
  const { oldString, newString } = edit
  if (oldString === '') throw new Refusal(catalog, 'FS_EDIT_EMPTY', { path })
  const buffer = asBuffer(bytes)
  const format = new TextFormat(buffer, named)
  const body = buffer.subarray(format.bomBytes)
  const { text, codec, flaw } = format.decodeAloud(body, path, tell)
  const isUnknown = flaw === 'not-unicode'
  const unfit =
    loneSurrogateIn(oldString) ??
    (isUnknown ? newCharacterIn(newString, text) : unfitCharacterIn(newString, codec))
  if (unfit) throw unencodable(catalog, path, unfit, isUnknown ? 'not Unicode' : codec.name)

  const assertFits = (size: number): void => {
    if (size <= limits.fileBytes) return
    throw new Refusal(catalog, 'FS_TOO_LARGE', { path, limit: limits.fileBytes, action: 'change' })
  }
  const places = findEdit(text, edit, path, catalog)
  assertFits(places.leastLength)
  const splices = places.splices()
  const edited = spliceBytes(body, text, splices, codec)
  if (!edited) throw new Refusal(catalog, 'FS_EDIT_DAMAGES', { path, encoding: codec.name })
  assertFits(format.bomBytes + edited.length)

  // A caller who spells out a CR somewhere means the line ends of newString as they are written.
  const spellsLineEnds = `${oldString}${newString}`.includes('\r\n')
  if (edited.equals(body)) tell('FS_EDIT_UNCHANGED', { path })
  else if (spellsLineEnds && splices.some(splice => !splice.text.startsWith(newString)))
    tell('FS_LINE_ENDS_KEPT', { path })
  return {
    bytes: Buffer.concat([buffer.subarray(0, format.bomBytes), edited]),
    replacements: places.count,
    line: places.line,
  }
}

/** Which legacy encoding a file has is unknown, so beyond ASCII only the bytes it already uses are safe to add. */
function newCharacterIn(addition: string, text: string): string | undefined {
  return [...new Set(addition)].find(character => character > '\x7f' && !text.includes(character))
}
