/** A line ends in CRLF, CR or LF. */
export const LINE_END = /\r\n?|\n/g

export const toLf = (text: string): string => text.replace(/\r\n?/g, '\n')

/** The line, counted from 1, that holds the character at `index`. */
export function lineAt(text: string, index: number): number {
  let line = 1
  for (const end of text.slice(0, index + 1).matchAll(LINE_END))
    if (end.index + end[0].length <= index) line++
  return line
}

/** Finds out whether a text, seen in pieces, has both LFs and lone CRs. Other tools then number its lines differently. */
export class MixedLineEnds {
  #hasLf = false
  #hasLoneCr = false

  see(piece: string): void {
    this.#hasLf ||= piece.includes('\n')
    this.#hasLoneCr ||= piece.includes('\r') && /\r[^\n]/.test(piece)
  }

  get areMixed(): boolean {
    return this.#hasLf && this.#hasLoneCr
  }
}

/** Puts `text` in the place of the characters from `from` up to `to`. */
export interface Splice {
  readonly from: number
  readonly to: number
  readonly text: string
}

/**
 * The splices that replace `wanted` at each of `starts`, which count each CRLF of `text` as one character.
 * A new line ends like the line whose place it takes, so even a file with mixed line ends changes no more than it must.
 */
export function splicesKeepingLineEnds(
  text: string,
  starts: number[],
  wanted: string,
  replacement: string,
): Splice[] {
  const oldLines = wanted.split('\n')
  const newLines = /[\r\n]/.test(text) ? replacement.split(/\r?\n/) : [replacement]
  const firstChange = newLines.findIndex((line, index) => line !== oldLines[index])
  const unchanged = firstChange === -1 ? newLines.length : firstChange
  const indexInText = cursorOver(text)
  const lineEndFrom = lineEndsOf(text)
  const endsOfOldLines = wanted.includes('\r') ? /\r?\n/g : LINE_END

  return starts.map(start => {
    const from = indexInText(start)
    const to = indexInText(start + wanted.length)
    const ends = [...(text.slice(from, to).match(endsOfOldLines) ?? []), lineEndFrom(to)]
    // Lines up to the first change pair off from the top, the others from the bottom.
    const endOf = (line: number): string | undefined =>
      ends[line < unchanged ? line : Math.max(line + oldLines.length - newLines.length, unchanged)] ??
      ends.at(-1)
    const lines = newLines.map((line, index) =>
      index < newLines.length - 1 ? `${line}${endOf(index)}` : line,
    )
    return { from, to, text: lines.join('') }
  })
}

/** Turns rising indexes that count each CRLF as one character into indexes of `text`. */
export function cursorOver(text: string): (index: number) => number {
  let dropped = 0
  let next = text.indexOf('\r\n')
  return index => {
    while (next !== -1 && next < index + dropped) {
      dropped++
      next = text.indexOf('\r\n', next + 2)
    }
    return index + dropped
  }
}

/** For rising indexes, the end of the line they are on. An unfinished last line goes by the one before it. */
function lineEndsOf(text: string): (index: number) => string {
  // Among lines that end in LF, a lone CR is more likely data, and must not spread to new lines.
  const ends = text.matchAll(text.includes('\n') ? /\r?\n/g : LINE_END)
  let current = ends.next().value
  let next = ends.next().value
  return index => {
    while (current && next && current.index < index) [current, next] = [next, ends.next().value]
    return current?.[0] ?? '\n'
  }
}
