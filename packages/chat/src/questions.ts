import { type Catalog, Refusal } from '@oda/error-catalog'
import { type Answer, type Approve, type Question, type QuestionDraft, subjectOf } from '@oda/protocol'
import { onAbort } from '@oda/util/internal'
import type { Call } from './call.js'

type Settlement = { answer: 'allowed' } | { answer: 'declined' | 'withdrawn'; error: unknown }

interface Pending {
  readonly question: Question
  readonly call: Call
  settle(settlement: Settlement): void
}

/** A chat's open questions. Each is settled once: by `approve`, by the person's controls, or by the end of its call. */
export class Questions {
  readonly #pending = new Map<string, Pending>()
  #count = 0

  constructor(
    private readonly approve: Approve | undefined,
    private readonly catalog: Catalog,
  ) {}

  list(): Question[] {
    return [...this.#pending.values()].map(pending => pending.question)
  }

  ask(draft: QuestionDraft, call: Call): Promise<void> {
    const { callId, runId, signal } = call.context
    const question: Question = {
      ...draft,
      questionId: `question-${++this.#count}`,
      callId,
      ...(runId && { runId }),
    }
    const { questionId } = question
    return new Promise((resolve, reject) => {
      if (signal.aborted) throw this.#refusal('QUESTION_WITHDRAWN', question)
      const settled = new AbortController()
      const settle = (settlement: Settlement): void => {
        if (!this.#pending.delete(questionId)) return
        stopListening()
        call.origin.emit({ type: 'question-settled', questionId, answer: settlement.answer })
        call.origin.caller.runInAsyncScope(() => settled.abort())
        if (settlement.answer === 'allowed') resolve()
        else reject(settlement.error)
      }
      const withdraw = (): void =>
        settle({ answer: 'withdrawn', error: this.#refusal('QUESTION_WITHDRAWN', question) })
      const stopListening = onAbort(signal, withdraw)
      this.#pending.set(questionId, { question, call, settle })
      call.origin.emit({ type: 'question-asked', question })
      if (settled.signal.aborted) return
      this.#put(question, settled.signal).catch((error: unknown) => settle({ answer: 'declined', error }))
    })
  }

  answer(questionId: string, answer: Answer): boolean {
    const pending = this.#pending.get(questionId)
    if (!pending) return false
    const { question, call } = pending
    if (answer === 'allow-for-run' && question.kind === 'tool' && question.runId) {
      this.#allowForRun(call, question.toolName)
    } else if (answer === true || answer === 'allow-for-run') {
      pending.settle({ answer: 'allowed' })
    } else {
      pending.settle({ answer: 'declined', error: this.#refusal('QUESTION_DECLINED', question) })
    }
    return true
  }

  async #put(question: Question, signal: AbortSignal): Promise<void> {
    if (!this.approve) {
      const how = 'pass an approve function to createOda'
      throw new Refusal(this.catalog, 'QUESTION_UNANSWERABLE', { subject: subjectOf(question), how })
    }
    this.answer(question.questionId, await this.approve({ ...question, signal }))
  }

  #allowForRun({ origin }: Call, toolName: string): void {
    origin.allowed.add(toolName)
    for (const pending of this.#pending.values()) {
      const { question, call } = pending
      if (call.origin === origin && question.kind === 'tool' && question.toolName === toolName) {
        pending.settle({ answer: 'allowed' })
      }
    }
  }

  #refusal(code: 'QUESTION_DECLINED' | 'QUESTION_WITHDRAWN', question: Question): Refusal {
    return new Refusal(this.catalog, code, { subject: subjectOf(question) })
  }
}
