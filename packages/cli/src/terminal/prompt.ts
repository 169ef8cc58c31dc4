import { openSync } from 'node:fs'
import { createInterface } from 'node:readline'
import { ReadStream } from 'node:tty'
import type { Answer, Question } from '@oda/protocol'
import { printable } from './printable.js'
import { style } from './style.js'

/** Where the person types. Standard input may be a pipe that carried the program. */
export function openKeyboard(): ReadStream | undefined {
  if (!process.stderr.isTTY) return undefined
  if (process.stdin.isTTY) return process.stdin
  try {
    return new ReadStream(openSync('/dev/tty', 'r')).pause()
  } catch {
    return undefined
  }
}

/** Shows the whole of what is asked, and reads a line. Anything but a yes is a no. */
export async function prompt(question: Question, keyboard: ReadStream, signal: AbortSignal): Promise<Answer> {
  const forRun = question.kind === 'tool' && question.runId !== undefined
  const [heading, details] = wording(question)
  const choices = forRun ? '[y]es, [a]ll such calls in this run, [N]o' : '[y]es, [N]o'
  const body = printable(details).replace(/^/gm, '  │ ')
  process.stderr.write(`${style('yellow', `? ${printable(heading)}`)}\n${body}\n  Allow? ${choices}: `)
  const typed = await readLine(keyboard, signal)
  if (typed === undefined) process.stderr.write(signal.aborted ? '(withdrawn)\n' : '\n')
  const word = typed?.trim().toLowerCase()
  if (forRun && (word === 'a' || word === 'all')) return 'allow-for-run'
  return word === 'y' || word === 'yes'
}

function wording(question: Question): [heading: string, details: string] {
  switch (question.kind) {
    case 'tool':
      return [`Call ${question.toolName}`, JSON.stringify(question.args, null, 2)]
    case 'wider-access':
      return [`Run once with ${question.access}: ${question.reason}`, question.program]
    case 'package': {
      const halves = Object.entries(question.code).map(([half, source]) => `// The ${half} half\n${source}`)
      return [
        `Start package "${question.name}", trusted like a terminal command: ${question.purpose}`,
        halves.join('\n\n'),
      ]
    }
  }
}

/** The terminal stays in its line mode, so Ctrl-C is a signal here as it is everywhere else. */
function readLine(keyboard: ReadStream, signal: AbortSignal): Promise<string | undefined> {
  if (keyboard.readableEnded) return Promise.resolve(undefined)
  const lines = createInterface({ input: keyboard, terminal: false, signal })
  return new Promise<string | undefined>(resolve => {
    lines.once('line', resolve).once('close', () => resolve(undefined))
  }).finally(() => lines.close())
}
