import type { ReadStream } from 'node:tty'
import { defaultCatalog, Refusal } from '@oda/error-catalog'
import { type Answer, type Approve, type Question, subjectOf } from '@oda/protocol'
import type { Progress } from './progress.js'
import { openKeyboard, prompt } from './prompt.js'

/** Puts questions on the terminal, one at a time. Without a terminal it refuses, and names the flag to use. */
export function terminalApprover(progress: Progress | undefined): Approve {
  let keyboard: ReadStream | undefined
  let turn: Promise<unknown> = Promise.resolve()
  return question => {
    keyboard ??= openKeyboard()
    const input = keyboard
    if (!input || !progress) {
      const how = howToAnswer(question)
      throw new Refusal(defaultCatalog, 'QUESTION_UNANSWERABLE', { subject: subjectOf(question), how })
    }
    const answer = turn.then((): Answer | Promise<Answer> =>
      question.signal.aborted ? false : progress.pausedFor(() => prompt(question, input)),
    )
    // The pause lets the chat take this answer, which may settle the questions that wait behind it.
    turn = answer.catch(() => false).then(() => new Promise(resolve => setImmediate(resolve)))
    return answer
  }
}

function howToAnswer(question: Question): string {
  if (question.kind === 'wider-access') return `use --mode ${question.access}`
  return question.kind === 'tool' && question.form ? 'run on a terminal' : 'add --yes, or run on a terminal'
}
