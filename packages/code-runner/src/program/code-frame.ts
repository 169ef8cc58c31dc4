import { lineStarts, type Position } from './text.js'

const LINES_BEFORE = 2
const LINES_AFTER = 1
/** Characters shown of each line. A program can be one line of megabytes. */
const WIDTH = 120

/** The lines around `position`, with a mark under it. */
export function codeFrame(source: string, { line, column }: Position): string {
  const starts = lineStarts(source)
  const last = Math.min(starts.length, line + LINES_AFTER)
  const from = column < WIDTH - 20 ? 0 : column - WIDTH / 2
  const gutter = String(last).length
  const rows: string[] = []
  for (let number = Math.max(1, line - LINES_BEFORE); number <= last; number++) {
    const whole = source.slice(starts[number - 1], starts[number]).trimEnd()
    const shown = `${from > 0 && whole ? '…' : ''}${printable(whole.slice(from, from + WIDTH))}`
    if (number > line && !whole) break
    const rest = whole.length > from + WIDTH ? '…' : ''
    rows.push(`${number === line ? '>' : ' '} ${String(number).padStart(gutter)} | ${shown}${rest}`.trimEnd())
    if (number === line)
      rows.push(`  ${' '.repeat(gutter)} | ${' '.repeat(column - from + (from > 0 ? 1 : 0))}^`)
  }
  return rows.join('\n')
}

/** One character for one, so that the mark stays in place and no control character reaches a terminal. */
export function printable(text: string): string {
  return text.replaceAll('\t', ' ').replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, '\ufffd')
}
