import { historySummarySchema } from '@oda/history'
import { historyFilterSchema } from '@oda/history/internal'
import { settlementSchema } from '@oda/protocol/internal'
import * as z from 'zod'
import { callSummarySchema, runSummarySchema } from './activity.js'
import { method } from './method.js'

const recordedSchema = z.object({
  card: z.union([runSummarySchema, callSummarySchema]).describe("Its `chatId` is the item's id on record."),
  label: z.string().optional(),
  workspace: z.string(),
  ...historySummarySchema.pick({ allowed: true, declined: true, widerMode: true }).shape,
  isElsewhere: z
    .boolean()
    .describe('Whether it is under way. The page knows if that is in one of its own chats.'),
})
export type Recorded = z.infer<typeof recordedSchema>

const recordedQuestionSchema = settlementSchema.partial().extend({
  questionId: z.string(),
  subject: z.string(),
  detail: z.string().describe('A glimpse of the arguments, the reason or the purpose.'),
  at: z.number().describe('When it was settled, or else asked.'),
})
export type RecordedQuestion = z.infer<typeof recordedQuestionSchema>

const itemRef = z.object({ id: z.string() })

export const historyMethods = {
  recorded: method(
    z.object({ filter: historyFilterSchema.omit({ all: true }), limit: z.int().min(1).max(1000) }),
    z.object({ items: z.array(recordedSchema), hasMore: z.boolean() }),
  ),
  recordedItem: method(itemRef, recordedSchema.nullable()),
  recordedQuestions: method(
    itemRef.extend({ page: z.int().min(0) }),
    z.object({
      page: z.int(),
      pages: z.int(),
      first: z.int(),
      total: z.int(),
      items: z.array(recordedQuestionSchema),
    }),
  ),
}
