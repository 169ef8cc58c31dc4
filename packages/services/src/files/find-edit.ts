import { type Catalog, Refusal } from '@oda/error-catalog'
import type { Edit } from './files.js'
import { cursorOver, lineAt, type Splice, splicesKeepingLineEnds, toLf } from './line-ends.js'

/** How many places the refusal of an ambiguous edit names. */
const LINES_NAMED = 10

/** Where an edit's `oldString` occurs. */
export interface Places {
  readonly count: number
  /** The line of the first. */
  readonly line: number
  /** The length of the text after the edit, at least. */
  readonly leastLength: number
  readonly splices: () => Splice[]
}

/** Refuses an edit that has no place in `text`, or several without `replaceAll`. */
export function findEdit(text: string, edit: Edit, path: string, catalog: Catalog): Places {
  const isExact = isAboutLineEnds(edit)
  const { oldString, newString } = isExact ? edit : withWholeLineEnd(edit, text)
  // Any line end stands for any other, unless oldString itself has a CR with no LF.
  const normal = isExact ? (same: string) => same : /\r(?!\n)/.test(oldString) ? crlfToLf : toLf
  const [plain, wanted] = [normal(text), normal(oldString)]
  // Overlapping occurrences make an edit ambiguous, but cannot all be replaced.
  const starts = occurrences(plain, wanted, edit.replaceAll ? wanted.length : 1, isExact)
  const indexInText = isExact ? (index: number) => index : cursorOver(text)
  const lines = starts
    .slice(0, edit.replaceAll ? 1 : LINES_NAMED)
    .map(start => lineAt(text, indexInText(start)))
  const [line] = lines
  if (line === undefined) {
    if (isExact && toLf(text).includes(toLf(wanted)))
      throw new Refusal(catalog, 'FS_EDIT_LINE_ENDS', { path })
    throw new Refusal(catalog, 'FS_EDIT_NOT_FOUND', {
      path,
      similarLine: similarLine(toLf(text), toLf(wanted)),
    })
  }
  if (starts.length > 1 && !edit.replaceAll) {
    throw new Refusal(catalog, 'FS_AMBIGUOUS_EDIT', { path, matches: starts.length, lines })
  }
  return {
    count: starts.length,
    line,
    leastLength: plain.length + starts.length * (normal(newString).length - wanted.length),
    splices: () =>
      isExact
        ? starts.map(from => ({ from, to: from + wanted.length, text: newString }))
        : splicesKeepingLineEnds(text, starts, wanted, newString),
  }
}

const crlfToLf = (text: string): string => text.replaceAll('\r\n', '\n')

/** Such an edit is made character for character, since keeping the file's line ends would undo it. */
function isAboutLineEnds({ oldString, newString }: Edit): boolean {
  if (oldString === newString) return false
  return (
    (oldString.includes('\r') && !/[^\r\n]/.test(oldString)) ||
    toLf(oldString) === toLf(newString) ||
    oldString.replaceAll('\r', '') === newString.replaceAll('\r', '')
  )
}

/** A line cut from CRLF text at its line feed still ends in the carriage return, which stands for the whole line end. */
function withWholeLineEnd(edit: Edit, text: string): Edit {
  if (!edit.oldString.endsWith('\r') || crlfToLf(text).includes(crlfToLf(edit.oldString))) return edit
  return { oldString: `${edit.oldString}\n`, newString: `${edit.newString.replace(/\r$/, '')}\n` }
}

/** With `skipHalves`, the LF of a CRLF does not count as the start of an occurrence. */
function occurrences(text: string, wanted: string, step: number, skipHalves: boolean): number[] {
  const starts: number[] = []
  for (let at = text.indexOf(wanted); at !== -1; ) {
    const isHalf = skipHalves && text[at] === '\n' && text[at - 1] === '\r'
    if (!isHalf) starts.push(at)
    at = text.indexOf(wanted, at + (isHalf ? 1 : step))
  }
  return starts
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
