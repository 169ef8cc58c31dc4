export const toLf = (text: string): string => text.replaceAll('\r\n', '\n')

/**
 * Replaces `wanted` at each of `starts`. Both are in terms of `toLf(text)`; the result has the line ends of `text`.
 * A new line ends like the line whose place it takes, so even a file with mixed line ends changes no more than it must.
 */
export function replaceKeepingLineEnds(
  text: string,
  starts: number[],
  wanted: string,
  replacement: string,
): string {
  const hasLines = text.includes('\n')
  const oldLines = wanted.split('\n')
  const newLines = hasLines ? toLf(replacement).split('\n') : [replacement]
  const firstChange = newLines.findIndex((line, index) => line !== oldLines[index])
  const unchanged = firstChange === -1 ? newLines.length : firstChange
  const indexInText = cursorOver(text)
  const lineEndFrom = lineEndsOf(text)

  const pieces: string[] = []
  let copied = 0
  for (const start of starts) {
    const from = indexInText(start)
    const to = indexInText(start + wanted.length)
    const ends = [...(text.slice(from, to).match(/\r?\n/g) ?? []), lineEndFrom(to)]
    // Lines up to the first change pair off from the top, the others from the bottom.
    const endOf = (line: number): string | undefined =>
      ends[line < unchanged ? line : Math.max(line + oldLines.length - newLines.length, unchanged)] ??
      ends.at(-1)
    const lines = newLines.map((line, index) =>
      index < newLines.length - 1 ? `${line}${endOf(index)}` : line,
    )
    pieces.push(text.slice(copied, from) + lines.join(''))
    copied = to
  }
  return pieces.join('') + text.slice(copied)
}

/** Turns rising indexes of `toLf(text)` into indexes of `text`. None falls between a CR and its LF. */
function cursorOver(text: string): (index: number) => number {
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
  const last = text.lastIndexOf('\n')
  let feed = -1
  return index => {
    if (feed < index) feed = index > last ? last : text.indexOf('\n', index)
    return text[feed - 1] === '\r' ? '\r\n' : '\n'
  }
}
