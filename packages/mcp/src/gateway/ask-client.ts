import { Refusal } from '@oda/error-catalog'
import { type Answer, type Question, subjectOf } from '@oda/protocol'
import { onAbort } from '@oda/util/internal'
import { howToAllow } from './how-to-allow.js'
import type { LiveCall } from './live-call.js'
import type { OpenQuestion } from './open-questions.js'
import { answerIn, type ClientResponse, canBeShown, formOf, SCHEMA_CHARACTERS } from './question-form.js'
import type { Settings } from './settings.js'
import type { NoAnswer } from './unanswered.js'

/** A chat's `approve`: puts the question to the client that made `call`. */
export function askClient(
  question: OpenQuestion['question'],
  call: LiveCall | undefined,
  settings: Settings,
): Promise<Answer> {
  return new Promise((answer, reject) => {
    if (question.signal.aborted) return answer(false)
    if (question.kind === 'tool' && question.form && !canBeShown(question.form)) {
      const about = { name: question.toolName, limit: SCHEMA_CHARACTERS }
      throw new Refusal(settings.catalog, 'GATEWAY_FORM_UNUSABLE', about)
    }
    onAbort(question.signal, () => answer(false))

    function giveUp(reason: NoAnswer): void {
      if (question.signal.aborted) return
      const unanswered = call?.questions.unanswered
      if (settings.waitElsewhere) {
        unanswered?.leftWaiting(
          question.questionId,
          refusalFor(question, { why: 'console' }, settings).message,
        )
        return
      }
      const refusal = refusalFor(question, reason, settings)
      unanswered?.refused(refusal.message, reason)
      reject(refusal)
    }

    function respond(response: ClientResponse): void {
      // Some clients answer `cancel` without asking anyone, so it is not the person's no.
      if (response.action === 'cancel') giveUp({ why: 'dismissed' })
      else if (formOf(question) && response.action === 'accept') question.fill?.(response.content ?? {})
      else answer(answerIn(response))
    }

    if (call?.request.canAsk) call.questions.put({ question, respond, giveUp })
    else giveUp({ why: 'cannot-ask' })
  })
}

function refusalFor(question: Question, reason: NoAnswer, settings: Settings): Refusal {
  const { catalog } = settings
  if (question.kind === 'tool' && question.form)
    return new Refusal(catalog, 'GATEWAY_FORM_UNANSWERED', { name: question.toolName, ...reason })
  const about = { subject: subjectOf(question), how: howToAllow(question, settings) }
  switch (reason.why) {
    case 'cannot-ask':
      return new Refusal(catalog, 'QUESTION_UNANSWERABLE', about)
    case 'dismissed':
      return new Refusal(catalog, 'GATEWAY_QUESTION_DISMISSED', about)
    case 'console':
      return new Refusal(catalog, 'GATEWAY_QUESTION_LEFT_WAITING', about)
    case 'failed':
      return new Refusal(catalog, 'GATEWAY_QUESTION_FAILED', { ...about, problem: reason.problem })
    case 'rounds':
      return new Refusal(catalog, 'GATEWAY_ROUNDS_SPENT', { ...about, rounds: reason.rounds })
  }
}
