import { answerSchema, jsonValueSchema, questionSchema } from '@oda/protocol'
import * as z from 'zod'
import { inChat, method } from './method.js'

export const questionRef = z.object({ ...inChat, questionId: z.string() })
export type QuestionRef = z.infer<typeof questionRef>

const waitingCallSchema = questionRef.extend({
  place: z.enum(['same-run', 'same-chat', 'other-chat']).describe('Where it waits, seen from the question.'),
})
export type WaitingCall = z.infer<typeof waitingCallSchema>

export const questionMethods = {
  question: method(questionRef, z.object({ question: questionSchema, runTitle: z.string().optional() })),
  /** The other calls to a question's tool that wait for an answer. */
  waitingCalls: method(questionRef, z.array(waitingCallSchema)),
  answer: method(questionRef.extend({ answer: answerSchema }), z.boolean()),
  fill: method(questionRef.extend({ content: z.record(z.string(), jsonValueSchema) }), z.boolean()),
}
