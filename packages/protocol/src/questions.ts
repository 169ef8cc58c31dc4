import * as z from 'zod'
import { accessModeSchema } from './access.js'
import { packageCodeSchema } from './packages.js'
import { jsonValueSchema } from './run.js'

const origin = {
  questionId: z.string(),
  callId: z.string().describe('The call that waits for the answer.'),
  runId: z.string().optional().describe('The run whose program made that call.'),
}

export const questionSchema = z.discriminatedUnion('kind', [
  z.object({ ...origin, kind: z.literal('tool'), toolName: z.string(), args: jsonValueSchema }),
  z.object({
    ...origin,
    kind: z.literal('wider-access'),
    reason: z.string(),
    access: accessModeSchema.describe('The mode that this one run would get.'),
    title: z.string(),
    program: z.string(),
  }),
  z.object({
    ...origin,
    kind: z.literal('package'),
    pluginId: z.string(),
    packageId: z.string(),
    name: z.string(),
    purpose: z.string(),
    code: packageCodeSchema,
  }),
])
export type Question = z.infer<typeof questionSchema>

/** A question before the chat has numbered it. */
export type QuestionDraft<Q = Question> = Q extends Question ? Omit<Q, keyof typeof origin> : never

/** `allow-for-run` also allows the rest of the run's calls to the same tool. To any other question it is a plain yes. */
export const answerSchema = z.union([z.boolean(), z.literal('allow-for-run')])
export type Answer = z.infer<typeof answerSchema>

/**
 * Puts a question to the person. `signal` aborts when the answer is no longer needed: it was given elsewhere,
 * or the call has ended. Throwing is a no, and the call fails with the thrown message.
 */
export type Approve = (question: Question & { readonly signal: AbortSignal }) => Answer | Promise<Answer>

/** What a question is about, as it reads in a sentence. */
export function subjectOf(question: Question): string {
  switch (question.kind) {
    case 'tool':
      return `the call to ${question.toolName}`
    case 'wider-access':
      return `wider access (${question.access}) for this run`
    case 'package':
      return `the start of package "${question.name}"`
  }
}
