import type { Catalog } from '@oda/error-catalog'
import type { CallResult, ChatEvent } from '@oda/protocol'

const MOST_REASONS = 5

/** Why no answer came from the client. */
export type NoAnswer =
  | { readonly why: 'cannot-ask' | 'dismissed' | 'console' }
  | { readonly why: 'failed'; readonly problem: string }
  | { readonly why: 'rounds'; readonly rounds: number }

/**
 * What the agent must learn about one call's questions that got no answer. A program may catch their errors and say
 * nothing, and a question that waits in the console gives no error at all.
 */
export class UnansweredQuestions {
  readonly #reasons = new Set<string>()
  /** By question, the reason to give if it is withdrawn. */
  readonly #waiting = new Map<string, string>()
  readonly #completed = new Map<string, number>()
  #roundsSpent = false

  refused(reason: string, { why }: NoAnswer): void {
    this.#reasons.add(reason)
    this.#roundsSpent ||= why === 'rounds'
  }

  leftWaiting(questionId: string, reason: string): void {
    this.#waiting.set(questionId, reason)
  }

  hear(event: ChatEvent): void {
    if (event.type === 'call-ended' && event.call.runId && event.call.state === 'done')
      this.#completed.set(event.call.name, (this.#completed.get(event.call.name) ?? 0) + 1)
    if (event.type !== 'question-settled') return
    const reason = this.#waiting.get(event.questionId)
    this.#waiting.delete(event.questionId)
    if (reason && event.answer === 'withdrawn') this.#reasons.add(reason)
  }

  /** Lines with whatever of this the result does not say already. */
  linesAfter({ text, isError }: CallResult, catalog: Catalog): string[] {
    const isSaid = (reason: string): boolean =>
      text.includes(reason) || text.includes(JSON.stringify(reason).slice(1, -1))
    const unsaid = [...this.#reasons].filter(reason => !isSaid(reason))
    const reasons = unsaid.slice(0, MOST_REASONS)
    const lines = []
    // A failed run lists its completed calls itself.
    if (this.#roundsSpent && !isError && this.#completed.size > 0) {
      const counts = [...this.#completed].map(([name, count]) => `${name} (${count})`)
      lines.push(`Calls that had completed: ${counts.join(', ')}`)
    }
    if (reasons.length > 0)
      lines.push(
        catalog.message('GATEWAY_UNANSWERED_NOTE', { reasons, more: unsaid.length - reasons.length }),
      )
    return lines.length === 0 ? [] : [lines.join('\n')]
  }
}
