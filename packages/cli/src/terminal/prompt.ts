import { openSync } from 'node:fs'
import { createInterface } from 'node:readline'
import { ReadStream } from 'node:tty'
import {
  type Answer,
  type Approve,
  formFields,
  type Question,
  type StandingAnswer,
  standingAnswers,
} from '@oda/protocol'
import { type AskLine, fillIn } from './form.js'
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

const STANDING: Record<StandingAnswer, { readonly shown: string; readonly typed: readonly string[] }> = {
  'allow-for-run': { shown: '[a]ll such calls in this run', typed: ['a', 'all'] },
  'allow-for-chat': { shown: 'in this [c]hat', typed: ['c', 'chat'] },
  'allow-always': { shown: 'al[w]ays', typed: ['w', 'always'] },
}

/** Shows the whole of what is asked, and reads the answer. Anything but a yes is a no. */
export async function prompt(question: Parameters<Approve>[0], keyboard: ReadStream): Promise<Answer> {
  const { signal } = question
  const ask: AskLine = async label => {
    process.stderr.write(label)
    const typed = await readLine(keyboard, signal)
    if (typed === undefined) process.stderr.write(signal.aborted ? '(withdrawn)\n' : '\n')
    return typed
  }
  const form = question.kind === 'tool' ? question.form : undefined
  const standing = standingAnswers(question)
  const choices = ['[y]es', ...standing.map(answer => STANDING[answer].shown), '[N]o'].join(', ')
  const [heading, details] = wording(question)
  const body = printable(details).replace(/^/gm, '  │ ')
  const label = `${style('yellow', `? ${printable(heading)}`)}\n${body}\n  ${form ? 'Answer' : 'Allow'}? ${choices}: `
  const word = (await ask(label))?.trim().toLowerCase() ?? ''
  const isYes = word === 'y' || word === 'yes'
  if (!form) return standing.find(answer => STANDING[answer].typed.includes(word)) ?? isYes
  const content = isYes && (await fillIn(formFields(form.requestedSchema), ask))
  if (content) question.fill?.(content)
  return false
}

function wording(question: Question): [heading: string, details: string] {
  switch (question.kind) {
    case 'tool':
      if (question.form) return [`${question.toolName} asks`, question.form.message]
      return [
        `Call ${question.toolName}`,
        [question.action, JSON.stringify(question.args, null, 2)].filter(Boolean).join('\n'),
      ]
    case 'wider-access':
      if (question.toolName)
        return [
          `Call ${question.toolName} once with ${question.access}, for ${question.title}: ${question.reason}`,
          question.program,
        ]
      return [`Run once with ${question.access}: ${question.reason}`, question.program]
    case 'package': {
      const halves = Object.entries(question.code).map(([half, source]) => `// The ${half} half\n${source}`)
      const { name, version, replaces } = question
      const action = replaces
        ? `Update package "${name}" from version ${replaces.version} to ${version}`
        : `Start package "${name}"`
      return [`${action}, trusted like a terminal command: ${question.purpose}`, halves.join('\n\n')]
    }
  }
}

/** The terminal stays in its line mode, so Ctrl-C is a signal here as it is everywhere else. */
export function readLine(keyboard: ReadStream, signal?: AbortSignal): Promise<string | undefined> {
  if (keyboard.readableEnded) return Promise.resolve(undefined)
  const lines = createInterface({ input: keyboard, terminal: false, signal })
  return new Promise<string | undefined>(resolve => {
    lines.once('line', resolve).once('close', () => resolve(undefined))
  }).finally(() => lines.close())
}
