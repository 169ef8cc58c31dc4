import * as z from 'zod'
import { jobStatusSchema } from './jobs.js'
import { packageEventSchema } from './packages.js'
import { questionSchema } from './questions.js'
import { callRecordSchema, runEndSchema, runStartSchema } from './records.js'
import { settlementSchema } from './settlement.js'

export const chatEventSchema = z.discriminatedUnion('type', [
  runStartSchema.extend({ type: z.literal('run-started') }),
  z.object({ type: z.literal('run-queue-changed'), runId: z.string(), queued: z.boolean() }),
  runEndSchema.extend({ type: z.literal('run-ended'), runId: z.string() }),
  z.object({ type: z.literal('call-started'), call: callRecordSchema }),
  z.object({ type: z.literal('call-ended'), call: callRecordSchema }),
  z.object({ type: z.literal('question-asked'), question: questionSchema }),
  settlementSchema.extend({ type: z.literal('question-settled') }),
  z.object({ type: z.literal('job-changed'), job: jobStatusSchema }),
  z.object({ type: z.literal('tools-changed') }),
  z.object({ type: z.literal('chat-closed') }),
  ...packageEventSchema.options,
])
export type ChatEvent = z.infer<typeof chatEventSchema>
