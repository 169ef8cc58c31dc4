import type { Question } from '@oda/protocol'
import type { QuestionRef, questionMethods, WaitingCall } from '../../wire.js'
import { clip } from '../summaries.js'
import { found, type HandlersOf, type Parts } from './parts.js'

const ARGUMENT_CHARACTERS = 500_000

export function questionHandlers({ chats, catalog }: Parts): HandlersOf<typeof questionMethods> {
  const openIn = (chatId: string): Question[] => chats.get(chatId).chat.controls.questions()
  const find = ({ chatId, questionId }: QuestionRef): Question =>
    found(
      openIn(chatId).find(open => open.questionId === questionId),
      'question',
      catalog,
    )

  return {
    question({ chatId, questionId }) {
      const watched = chats.get(chatId)
      const question = find({ chatId, questionId })
      const runTitle = watched.chat.controls.history().runs.find(run => run.runId === question.runId)?.title
      if (question.kind !== 'tool') return { question, runTitle }
      const { text, length } = clip(JSON.stringify(question.args), ARGUMENT_CHARACTERS)
      const args =
        text.length < length
          ? `Too long to show whole: ${length} characters, which begin ${text}`
          : question.args
      return { question: { ...question, args }, runTitle }
    },
    waitingCalls(open) {
      const asked = find(open)
      if (asked.kind !== 'tool') return []
      const placeOf = (chatId: string, { runId }: Question): WaitingCall['place'] => {
        if (chatId !== open.chatId) return 'other-chat'
        return runId !== undefined && runId === asked.runId ? 'same-run' : 'same-chat'
      }
      return chats.snapshot().chats.flatMap(({ chatId }) =>
        openIn(chatId)
          .filter(other => other.kind === 'tool' && !other.form && other.toolName === asked.toolName)
          .filter(({ questionId }) => chatId !== open.chatId || questionId !== open.questionId)
          .map(other => ({ chatId, questionId: other.questionId, place: placeOf(chatId, other) })),
      )
    },
    answer: ({ chatId, questionId, answer }) =>
      chats.get(chatId).chat.controls.answer(questionId, answer, 'console'),
    fill: ({ chatId, questionId, content }) =>
      chats.get(chatId).chat.controls.fill?.(questionId, content, 'console') ?? false,
  }
}
