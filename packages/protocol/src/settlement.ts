import * as z from 'zod'
import { jsonValueSchema } from './run.js'

/** How a question was settled. */
export const settlementSchema = z.object({
  questionId: z.string(),
  answer: z.enum(['allowed', 'declined', 'withdrawn']),
  where: z
    .string()
    .optional()
    .describe(
      'What `controls.answer` was told, or else `controls`, `approve` or `policy`. Absent if nobody answered.',
    ),
  standing: z
    .enum(['allow-for-run', 'allow-for-chat', 'allow-always'])
    .optional()
    .describe('Present if the answer covers later calls too.'),
  content: z.record(z.string(), jsonValueSchema).optional().describe('What was filled into a form.'),
  problem: z.string().optional().describe('Why the question could not be put to anybody.'),
})
export type Settlement = z.infer<typeof settlementSchema>

/** What let a call go ahead: the policy, the answer to its own question, or an answer for its run or chat. */
export const allowedBySchema = z.enum(['policy', 'answer', 'earlier-answer'])
export type AllowedBy = z.infer<typeof allowedBySchema>

export const allowedByNames: Readonly<Record<AllowedBy, string>> = {
  policy: 'the policy',
  answer: 'the answer to its question',
  'earlier-answer': 'an earlier answer for the run or the chat',
}
