import {
  accessModeSchema,
  callRecordSchema,
  failureKindSchema,
  packageVersionSchema,
  pluginStatusSchema,
  questionSchema,
} from '@oda/protocol'
import { runEndSchema, runStartSchema, settlementSchema } from '@oda/protocol/internal'
import * as z from 'zod'

export const FORMAT_VERSION = 1

export const historyOutcomeSchema = z.enum(['running', 'done', 'failed', 'aborted', 'interrupted'])

/** A chat's key, and then the item's number in that chat. */
export const ITEM_ID = /^([\da-f]{12})-p?\d+$/

/** The id of the item that a call outside any run begins. */
export const itemIdOf = (chatKey: string, callId: string): string => chatKey + callId.slice('call'.length)

/** What a list shows of an item: a run, a call outside any run, or a package's start. */
export const historySummarySchema = z.object({
  id: z.string().regex(ITEM_ID),
  kind: z.enum(['run', 'call', 'package']),
  title: z.string().describe("The run's description, or the name of the tool or package."),
  glimpse: z.string().optional().describe("The start of a call's arguments."),
  outcome: historyOutcomeSchema.describe('`interrupted` means that Oda ended before the item did.'),
  failure: z
    .object({ kind: failureKindSchema.optional(), message: z.string() })
    .optional()
    .describe('Its first line.'),
  startedAt: z.number(),
  durationMs: z.number().optional(),
  chatId: z.string(),
  label: z.string().optional().describe("The chat's."),
  by: z.literal('person').optional(),
  pluginId: z.string().optional().describe('The plugin that made the call, or that was started.'),
  workspace: z.string(),
  mode: accessModeSchema,
  pid: z.int().describe("Oda's process."),
  tools: z.array(z.string()).describe('Each tool that was called.'),
  callCount: z.int().describe('The calls under it.'),
  failedCalls: z.int(),
  allowed: z.int().describe('Questions that were answered yes.'),
  declined: z.int(),
  widerMode: accessModeSchema
    .optional()
    .describe('The mode that a call under it was allowed, if one asked for more.'),
})
export type HistorySummary = z.infer<typeof historySummarySchema>

const recordedCallSchema = callRecordSchema.extend({
  allowedIn: z.string().optional().describe('The item whose answer for the chat allowed it.'),
})
export type RecordedCall = z.infer<typeof recordedCallSchema>

const entry = <Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ version: z.ZodLiteral<1>; id: z.ZodString; type: z.ZodLiteral<Type> } & Shape> =>
  z.object({ version: z.literal(FORMAT_VERSION), id: z.string(), type: z.literal(type), ...shape })

/** One line of the record. `id` names its item. A later `summary` or `call` replaces the earlier. */
export const historyEntrySchema = z.discriminatedUnion('type', [
  entry('opened', { summary: historySummarySchema }),
  entry('summary', { summary: historySummarySchema }),
  entry('run-started', { run: runStartSchema }),
  entry('run-ended', { end: runEndSchema }),
  entry('call', { call: recordedCallSchema }),
  entry('call-ended', {
    call: callRecordSchema.pick({
      callId: true,
      state: true,
      durationMs: true,
      result: true,
      text: true,
      images: true,
      meta: true,
      notices: true,
    }),
  }),
  entry('question', { at: z.number(), question: questionSchema }),
  entry('answer', { at: z.number(), answer: settlementSchema }),
  entry('package', {
    status: pluginStatusSchema,
    started: packageVersionSchema.optional(),
    error: z.string().optional(),
  }),
])
export type HistoryEntry = z.infer<typeof historyEntrySchema>
export type EntryOf<Type extends HistoryEntry['type']> = Extract<HistoryEntry, { type: Type }>
