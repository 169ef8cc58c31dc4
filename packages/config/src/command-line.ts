import { split } from 'shlex'
import type { Keys } from './settings.js'
import type { ValueReader } from './value-reader.js'

/** A word of a server's command line as it is written, and the value that it is written in. */
export interface Word {
  readonly written: string | number | boolean
  readonly keys: Keys
}

const BRACED_VARIABLE = /\$\{[^}]*\}/g
const QUOTED = /'[^']*'|"(?:\\.|[^"\\])*"|\\./gs
const SHELL_SYNTAX = /&&|\|\||\$\(|[|;`<>]|(?<=\s)[&#](?=\s|$)/

/** Splits a `command` that has its arguments in it, as a shell would. Without a result, `reader` has the problem. */
export function splitCommand(line: string, keys: Keys, reader: ValueReader): Word[] {
  // A variable is filled in later, so the spaces in its default or its value do not split words.
  const variables: string[] = []
  const masked = line.replace(BRACED_VARIABLE, variable => `\0${variables.push(variable)}\0`)
  let words: string[]
  try {
    words = split(masked)
  } catch {
    reader.fail(keys, 'CONFIG_COMMAND_OPEN_QUOTE', {})
    return []
  }
  const [syntax] = SHELL_SYNTAX.exec(masked.replace(QUOTED, '_')) ?? []
  if (syntax) {
    reader.fail(keys, 'CONFIG_COMMAND_NEEDS_SHELL', { syntax })
    return []
  }
  const unmask = (_: string, number: string): string => variables[Number(number) - 1] ?? ''
  return words.map(word => ({ written: word.replace(/\0(\d+)\0/g, unmask), keys }))
}

/** Whether `line` has several words or quotes before its variables are filled in. */
export function isWrittenAsLine(line: string): boolean {
  return /[\s'"]/.test(line.replace(BRACED_VARIABLE, ''))
}
