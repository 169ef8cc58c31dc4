import type { ParamsOf } from '@oda/error-catalog'
import { parse } from 'dotenv'

type Slip = ParamsOf<'CONFIG_ENV_LINE'>['slip']

/** An assignment, whose value may span lines if it is quoted, and the rest of its line. Or else any other line. */
const STATEMENT =
  /^(?<assignment>[ \t]*(?:export[ \t]+)?[\w.-]+[ \t]*=[ \t]*(?:(?<quoted>"[^"]*"|'[^']*'|`[^`]*`)|[^#\n]*))?(?<rest>.*)\n?/gm

/**
 * The variables of a `.env` file. dotenv passes over what it cannot read without a word, so it is given one assignment
 * at a time, and `warn` hears of each line that may not mean what its author thinks.
 */
export function parseEnvFile(text: string, warn: (line: number, slip: Slip) => void): Record<string, string> {
  const variables = new Map<string, string>()
  let line = 1
  for (const match of text.replace(/\r\n?/g, '\n').matchAll(STATEMENT)) {
    const { assignment = '', quoted, rest = '' } = match.groups ?? {}
    const [name, value = ''] = parseAssignment(assignment) ?? []
    const slip =
      name !== undefined && variables.has(name) ? 'repeated' : slipIn(assignment, quoted, value, rest)
    if (slip) warn(line, slip)
    if (name !== undefined) variables.set(name, value)
    line += match[0].split('\n').length - 1
  }
  return Object.fromEntries(variables)
}

/** dotenv reads `\r` as a carriage return, which would spoil `"C:\repos"`. A NUL, which no variable can hold, keeps the two apart. */
function parseAssignment(assignment: string): [name: string, value: string] | undefined {
  const [variable] = Object.entries(parse(assignment.replaceAll('\\r', '\\\0r')))
  return variable && [variable[0], variable[1].replaceAll('\\\0r', '\\r')]
}

function slipIn(
  assignment: string,
  quoted: string | undefined,
  value: string,
  rest: string,
): Slip | undefined {
  if (!/^\s*(?:#|$)/.test(rest)) return assignment ? 'after-quote' : 'skipped'
  if (!assignment) return undefined
  if (!quoted && /^["'`]/.test(value)) return 'open-quote'
  if (!quoted && rest && /\S$/.test(assignment)) return 'hash'
  return !quoted?.startsWith("'") && /\$\{|^\$[A-Z_]{2}/.test(value) ? 'variable' : undefined
}
