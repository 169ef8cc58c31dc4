import { getLineInfo } from 'acorn'

/** Characters shown on each side of the place, since a minified half is one long line. */
const REACH = 80

/** The line and column of `offset`, both from 1, and that line of code with a caret under the place. */
export function locate(source: string, offset: number): { line: number; column: number; frame: string } {
  // When the code ends too soon, its last line says more than the blank one after it.
  const place = Math.min(offset, source.trimEnd().length)
  const { line, column } = getLineInfo(source, place)
  const before = (column > REACH ? '…' : '') + source.slice(place - Math.min(column, REACH), place)
  const [after = ''] = source.slice(place, place + REACH).split(/[\r\n\u2028\u2029]/)
  const code = (before + after).replace(/\p{Cc}/gu, ' ')
  const gutter = ' '.repeat(String(line).length)
  return { line, column: column + 1, frame: `${line} | ${code}\n${gutter} | ${' '.repeat(before.length)}^` }
}
