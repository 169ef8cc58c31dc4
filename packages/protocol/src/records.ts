import * as z from 'zod'
import { accessModeSchema } from './access.js'
import { keptImageSchema } from './images.js'
import { jsonValueSchema, runOutcomeSchema } from './run.js'
import { allowedBySchema } from './settlement.js'

/** Takes the secrets out of a text that is about to be logged, recorded or reported as an error. */
export type Redact = (text: string) => string

const startedAt = z.number().describe('Milliseconds since 1970.')
const by = z
  .literal('person')
  .optional()
  .describe('Set if it came through `chat.controls.call`, and so not from the agent.')
const queuedMs = z
  .number()
  .optional()
  .describe('How long it waited for its turn, if it had to. Part of its duration.')

export const callRecordSchema = z.object({
  callId: z.string(),
  runId: z.string().optional().describe('The run whose program made the call.'),
  pluginId: z.string().optional().describe('The plugin that made the call, with `ctx.tools.call`.'),
  parentCallId: z
    .string()
    .optional()
    .describe("The call of a package's tool that it was made for. It has that call's `runId`."),
  by,
  allowedBy: allowedBySchema
    .optional()
    .describe('Where a record is kept: set once a tool that is not read-only was let start.'),
  name: z.string(),
  args: jsonValueSchema.describe('Shortened if long.'),
  startedAt,
  state: z.enum(['running', 'done', 'failed', 'aborted']),
  durationMs: z.number().optional(),
  result: jsonValueSchema.optional().describe('Shortened if long.'),
  text: z
    .string()
    .optional()
    .describe(
      "The error, or what the tool's `render` gave. Shortened if long; an error keeps its start and its end.",
    ),
  images: z.array(keptImageSchema).optional().describe('Those in the result, or in what `render` gave.'),
  meta: jsonValueSchema.optional().describe("What the tool's `presentationMeta` gave."),
  notices: z.array(z.string()).optional().describe('What the tool told the agent beside its result.'),
})
export type CallRecord = z.infer<typeof callRecordSchema>

export const runStartSchema = z.object({
  runId: z.string(),
  callId: z.string().describe('The `run_code` call.'),
  by,
  title: z.string(),
  program: z.string(),
  mode: accessModeSchema,
  reason: z
    .string()
    .optional()
    .describe("Why it asked for a wider mode than its chat's, if it was allowed one."),
  startedAt,
})
export type RunStart = z.infer<typeof runStartSchema>

export const runEndSchema = z.object({
  outcome: runOutcomeSchema,
  text: z.string().describe('The result as the agent reads it.'),
  durationMs: z.number(),
  queuedMs,
})

export const runRecordSchema = runStartSchema.extend({
  calls: z
    .array(callRecordSchema)
    .describe('In the order they started; the first 10,000. Then up to 1,000 later ones that failed.'),
  callCount: z.int().describe('Also counts the calls that have no record.'),
  failedCalls: z.int().optional().describe('Likewise. Absent if none has failed.'),
  queued: z.literal(true).optional().describe('Set while it waits for its turn.'),
  queuedMs,
  shortened: z
    .literal(true)
    .optional()
    .describe('Set once its long parts have been cut to make room for newer runs.'),
  end: runEndSchema.optional().describe('Absent while the run works.'),
})
export type RunRecord = z.infer<typeof runRecordSchema>
