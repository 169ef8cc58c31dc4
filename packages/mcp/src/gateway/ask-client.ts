import { messageOf, Refusal } from '@oda/error-catalog'
import { type Answer, subjectOf } from '@oda/protocol'
import { onAbort } from '@oda/util/internal'
import type { LiveCall } from './live-call.js'
import type { OpenQuestion } from './open-questions.js'
import { howToAllow } from './question-form.js'
import type { Settings } from './settings.js'

/** A chat's `approve`: puts the question to the client that made `call`. */
export function askClient(
  question: OpenQuestion['question'],
  call: LiveCall | undefined,
  settings: Settings,
): Promise<Answer> {
  const { catalog, waitElsewhere } = settings
  const about = { subject: subjectOf(question), how: howToAllow(question) }
  return new Promise((answer, reject) => {
    if (question.signal.aborted) return answer(false)
    onAbort(question.signal, () => answer(false))
    const fail = (error: unknown): void => {
      if (waitElsewhere) return
      reject(new Refusal(catalog, 'GATEWAY_QUESTION_FAILED', { ...about, problem: messageOf(error) }))
    }
    if (call?.request.canAsk) call.questions.put({ question, answer, fail })
    else if (!waitElsewhere) reject(new Refusal(catalog, 'QUESTION_UNANSWERABLE', about))
  })
}
