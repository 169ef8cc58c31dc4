import { setTimeout as delay } from 'node:timers/promises'
import type { Approve, ChatEvent, Question } from '@oda/protocol'
import { onAbort } from '@oda/util/internal'
import { type NoAnswer, UnansweredQuestions } from './unanswered.js'
import { type ClientResponse, mayAllowForRun } from './question-form.js'

/** Questions that come this close together share a round. */
const GATHER_MS = 20
/** Past this many questions about a tool, the first is put alone: "allow for this run" may spare the person the rest. */
const FEW_QUESTIONS = 3
const ROUND_QUESTIONS = 64

export interface OpenQuestion {
  /** Its signal aborts once it is settled, here or elsewhere. */
  readonly question: Parameters<Approve>[0]
  respond(response: ClientResponse): void
  /** No answer will come from the client. */
  giveUp(reason: NoAnswer): void
}

/** The questions of one call that its client is still to answer, gathered into rounds. */
export class OpenQuestions {
  readonly unanswered = new UnansweredQuestions()
  readonly #asked = new Set<string>()
  readonly #open = new Set<OpenQuestion>()
  readonly #toolsAskedAbout = new Set<string>()
  #wake = (): void => {}
  #ended = false

  hear(event: ChatEvent): void {
    if (event.type === 'question-asked') this.#asked.add(event.question.questionId)
    if (event.type === 'question-settled') this.#asked.delete(event.questionId)
    this.unanswered.hear(event)
  }

  owns(question: Question): boolean {
    return this.#asked.has(question.questionId)
  }

  put(open: OpenQuestion): void {
    this.#open.add(open)
    onAbort(open.question.signal, () => this.#open.delete(open))
    this.#wake()
  }

  /** Takes a question out of later rounds. Returns whether it was still open. */
  take(open: OpenQuestion): boolean {
    return this.#open.delete(open)
  }

  /** Waits for the next round, or resolves to nothing once the call has ended. One wait at a time. */
  async nextRound(): Promise<OpenQuestion[] | undefined> {
    while (!this.#ended) {
      if (this.#open.size === 0) {
        await new Promise<void>(resolve => (this.#wake = resolve))
        continue
      }
      await delay(GATHER_MS)
      if (this.#open.size > 0) return this.#round()
    }
    return undefined
  }

  end(): void {
    this.#ended = true
    this.#wake()
  }

  #round(): OpenQuestion[] {
    const round: OpenQuestion[] = []
    const byTool = new Map<string, OpenQuestion[]>()
    for (const open of this.#open) {
      if (!mayAllowForRun(open.question)) round.push(open)
      else byTool.set(open.question.toolName, [...(byTool.get(open.question.toolName) ?? []), open])
    }
    for (const [toolName, questions] of byTool) {
      const firstAlone = questions.length > FEW_QUESTIONS && !this.#toolsAskedAbout.has(toolName)
      this.#toolsAskedAbout.add(toolName)
      round.push(...(firstAlone ? questions.slice(0, 1) : questions))
    }
    return round.slice(0, ROUND_QUESTIONS)
  }
}
