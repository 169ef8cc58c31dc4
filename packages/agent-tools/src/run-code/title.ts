import type { Redact } from '@oda/protocol'
import { clipEnd } from '@oda/util/internal'

const LONGEST_TITLE = 200
const LONGEST_DERIVED = 72

/** The description on one line, or, without one, the program's first comment or line of code. */
export function titleOf(
  description: string | undefined,
  program: string,
  redact: Redact = text => text,
): string {
  // Secrets go first, since a part of one would not be known for what it is.
  const start = (text: string): string => redact(text.slice(0, 32_768))
  const given = oneLine(start(description ?? ''), LONGEST_TITLE)
  if (given) return given
  const lines = start(program)
    .slice(0, 4096)
    .split(/\r\n|\r|\n/)
  const telling = lines.find(line => /\w/.test(line) && !/^\s*(```|~~~|#!|import\b)/.test(line))
  return (
    oneLine(telling?.replace(/^\s*(\/\/+|\/?\*+)|\*\/\s*$/g, '') ?? '', LONGEST_DERIVED) || 'Run a program'
  )
}

function oneLine(text: string, longest: number): string {
  const line = text
    .slice(0, 4 * longest)
    .replace(/\s+/g, ' ')
    .trim()
  return line.length > longest ? clipEnd(line, longest - 1) : line
}
