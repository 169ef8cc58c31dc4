import { type Catalog, Refusal } from '@oda/error-catalog'
import {
  asBuffer,
  codePointName,
  decode,
  type Encoding,
  encode,
  detectEncoding,
  loneSurrogateIn,
} from '@oda/util/internal'
import type { Edit } from './files.js'
import type { FileLimits } from './limits.js'
import { replaceKeepingLineEnds, toLf } from './line-ends.js'

/** How many places the refusal of an ambiguous edit names. */
const LINES_NAMED = 10

export interface EditJob {
  readonly path: string
  readonly bytes: Uint8Array
  readonly edit: Edit
  readonly limits: FileLimits
}

export interface EditedBytes {
  readonly bytes: Uint8Array
  readonly replacements: number
  readonly line: number
}

/** The bytes of a file after an edit. Every byte outside the replaced text stays as it was. */
export function applyEdit({ path, bytes, edit, limits }: EditJob, catalog: Catalog): EditedBytes {
  if (edit.oldString === '') throw new Refusal(catalog, 'FS_EDIT_EMPTY', { path })
  const buffer = asBuffer(bytes)
  const detected = detectEncoding(buffer)
  if (detected.encoding !== 'utf-8' && buffer.length % 2 === 1)
    throw new Refusal(catalog, 'FS_NOT_TEXT', { path })
  const { text, encoding } = decode(buffer.subarray(detected.bomBytes), detected.encoding)
  const unfit =
    loneSurrogateIn(edit.oldString) ??
    (encoding === 'windows-1252' ? newCharacterIn(edit.newString, text) : loneSurrogateIn(edit.newString))
  if (unfit) throw unencodable(catalog, path, unfit, encoding)

  const plain = toLf(text)
  const { oldString, newString } = withoutSplitLineEnd(edit, plain)
  const wanted = toLf(oldString)
  // Overlapping occurrences make an edit ambiguous, but cannot all be replaced.
  const starts = occurrences(plain, wanted, edit.replaceAll ? wanted.length : 1)
  const [first] = starts
  if (first === undefined) {
    throw new Refusal(catalog, 'FS_EDIT_NOT_FOUND', { path, similarLine: similarLine(plain, wanted) })
  }
  if (starts.length > 1 && !edit.replaceAll) {
    const lines = starts.slice(0, LINES_NAMED).map(start => lineAt(plain, start))
    throw new Refusal(catalog, 'FS_AMBIGUOUS_EDIT', { path, matches: starts.length, lines })
  }

  const assertFits = (size: number): void => {
    if (size <= limits.fileBytes) return
    throw new Refusal(catalog, 'FS_TOO_LARGE', { path, limit: limits.fileBytes, action: 'change' })
  }
  assertFits(plain.length + starts.length * (toLf(newString).length - wanted.length))
  const body = encode(replaceKeepingLineEnds(text, starts, wanted, newString), encoding)
  assertFits(detected.bomBytes + body.length)
  return {
    bytes: Buffer.concat([buffer.subarray(0, detected.bomBytes), body]),
    replacements: starts.length,
    line: lineAt(plain, first),
  }
}

export function unencodable(catalog: Catalog, path: string, character: string, encoding: Encoding): Refusal {
  return new Refusal(catalog, 'FS_UNENCODABLE', {
    path,
    character: codePointName(character),
    encoding: encoding === 'windows-1252' ? 'not Unicode' : encoding.toUpperCase(),
  })
}

/** Which legacy encoding a file has is unknown, so beyond ASCII only the bytes it already uses are safe to add. */
function newCharacterIn(addition: string, text: string): string | undefined {
  return [...new Set(addition)].find(character => character > '\x7f' && !text.includes(character))
}

/** A line cut from CRLF text at its line feed still ends in the carriage return, which belongs to the line end. */
function withoutSplitLineEnd(edit: Edit, plain: string): Edit {
  if (!/[^\r]\r$/.test(edit.oldString.slice(-2)) || plain.includes(toLf(edit.oldString))) return edit
  return { oldString: edit.oldString.slice(0, -1), newString: edit.newString.replace(/\r$/, '') }
}

function occurrences(text: string, wanted: string, step: number): number[] {
  const starts: number[] = []
  for (let at = text.indexOf(wanted); at !== -1; at = text.indexOf(wanted, at + step)) starts.push(at)
  return starts
}

function lineAt(text: string, index: number): number {
  let line = 1
  for (let at = text.indexOf('\n'); at !== -1 && at < index; at = text.indexOf('\n', at + 1)) line++
  return line
}

/** Where the first line of `wanted` is, when spaces and case are ignored. */
function similarLine(text: string, wanted: string): number | undefined {
  const squeeze = (lines: string): string => lines.replace(/[^\S\n]+/g, '').toLowerCase()
  const start = /.+/.exec(squeeze(wanted))?.[0]
  if (start === undefined) return undefined
  const squeezed = squeeze(text)
  const at = squeezed.indexOf(start)
  return at === -1 ? undefined : lineAt(squeezed, at)
}
