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
  return line.length > width ? `${line.slice(0, Math.max(width - 1, 0))}…` : line
}

/** Writes a result to stdout: as it is into a pipe, and printable on a terminal. */
export function printResult(text: string): void {
  process.stdout.write(process.stdout.isTTY ? printable(text) : text)
  if (!text.endsWith('\n')) process.stdout.write('\n')
}

/** JSON with the characters that a terminal would obey written as escapes, which leaves its meaning alone. */
export function printJson(value: unknown): void {
  printResult(JSON.stringify(value))
}

/** The app log goes to stderr, because stdout carries a result or a protocol. */
export function appLog(line: string): void {
  process.stderr.write(`oda: ${printable(line)}\n`)
}
