import { PROGRAM_FILE } from '../wire/program-names.js'

/** A line from 1 and a column from 0, in UTF-16 units, as source maps count. */
export interface Position {
  readonly line: number
  readonly column: number
}

/** The offset at which each line starts, by JavaScript's own idea of a line end. */
export function lineStarts(text: string): number[] {
  const starts = [0]
  for (const end of text.matchAll(/\r\n|[\n\r\u2028\u2029]/g)) starts.push(end.index + end[0].length)
  return starts
}

export function positionAt(starts: readonly number[], offset: number): Position {
  const index = starts.findLastIndex(start => start <= offset)
  return { line: index + 1, column: offset - (starts[index] ?? 0) }
}

export function offsetAt(text: string, { line, column }: Position): number {
  return (lineStarts(text)[line - 1] ?? 0) + column
}

export function placeOf({ line, column }: Position, path = PROGRAM_FILE): string {
  return `${path}:${line}:${column + 1}`
}

/** `text` with spaces for all outside `start` to `end`, so that what is left keeps its line and column. */
export function keepOnly(text: string, start: number, end: number): string {
  return text.slice(0, start).replace(/[^\n\r\u2028\u2029]/g, ' ') + text.slice(start, end)
}
