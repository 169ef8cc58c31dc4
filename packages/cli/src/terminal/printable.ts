import { clipEnd } from '@oda/util/internal'

/** Control characters other than tab and line feed, and the marks that reorder text. */
const COMMANDS = /\r\n|(?![\t\n])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu

/** Text that a terminal shows and does not obey. */
export function printable(text: string): string {
  return text.replace(COMMANDS, found =>
    found === '\r\n' ? '\n' : `\\u${found.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )
}

/** Printable, on one line of at most `width` characters. */
export function printableLine(text: string, width: number): string {
  const line = printable(text.slice(0, 4 * width).replace(/\s+/g, ' '))
  return line.length > width ? clipEnd(line, width - 1) : line
}
