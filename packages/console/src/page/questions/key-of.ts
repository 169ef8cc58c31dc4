import type { QuestionRef } from '../../wire.js'

export const keyOf = ({ chatId, questionId }: QuestionRef): string => `${chatId} ${questionId}`
