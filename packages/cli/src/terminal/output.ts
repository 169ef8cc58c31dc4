import { printable } from './printable.js'

/** Writes a result to stdout: as it is into a pipe, and printable on a terminal. */
export function printResult(text: string): void {
  process.stdout.write(process.stdout.isTTY ? printable(text) : text)
  if (!text.endsWith('\n')) process.stdout.write('\n')
}

/** On a terminal some characters become escapes, which in JSON mean the same. */
export function printJson(value: unknown): void {
  printResult(JSON.stringify(value))
}

export function printError(message: string): void {
  process.stderr.write(`error: ${printable(message)}\n`)
}

/** The app log goes to stderr, because stdout carries a result or a protocol. */
export function appLog(line: string): void {
  process.stderr.write(`oda: ${printable(line)}\n`)
}
