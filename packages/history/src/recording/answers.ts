import type { ChatEvent, Question } from '@oda/protocol'
import type { Cuts } from './cuts.js'
import { headOf, type Item, type Items } from './items.js'
import type { Outbox } from './outbox.js'

/** Records a chat's questions and their answers. */
export class Answers {
  readonly #open = new Map<string, { item: Item; question: Question }>()
  /** By tool, the item in which it was allowed for the rest of the chat. */
  readonly #forChat = new Map<string, string>()

  constructor(
    private readonly items: Items,
    private readonly outbox: Outbox,
    private readonly cuts: Cuts,
  ) {}

  forChat(toolName: string): string | undefined {
    return this.#forChat.get(toolName)
  }

  asked(question: Question, item: Item | undefined): void {
    if (!item) return
    this.#open.set(question.questionId, { item, question })
    this.outbox.gather({
      ...headOf(item),
      type: 'question',
      at: Date.now(),
      question: this.cuts.members(question),
    })
  }

  settled(event: Extract<ChatEvent, { type: 'question-settled' }>): void {
    const { type: _, ...settlement } = event
    const { questionId, answer, standing } = settlement
    const open = this.#open.get(questionId)
    if (!open) return
    this.#open.delete(questionId)
    const { item, question } = open
    const { summary } = item
    if (answer !== 'withdrawn') this.items.change(item, { [answer]: summary[answer] + 1 })
    if (
      answer === 'allowed' &&
      question.kind === 'wider-access' &&
      question.toolName &&
      summary.widerMode !== 'full-access'
    )
      this.items.change(item, { widerMode: question.access })
    if (standing && question.kind === 'tool') {
      // A new answer for a run means that the one for the chat no longer holds.
      if (standing === 'allow-for-run') this.#forChat.delete(question.toolName)
      else this.#forChat.set(question.toolName, summary.id)
    }
    this.outbox.gather({
      ...headOf(item),
      type: 'answer',
      at: Date.now(),
      answer: this.cuts.members(settlement),
    })
  }
}
