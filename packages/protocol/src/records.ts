import * as z from 'zod'
import { accessModeSchema } from './access.js'
import { jsonValueSchema, runOutcomeSchema } from './run.js'

/** Takes the secrets out of a text that is about to be logged, recorded or reported as an error. */
export type Redact = (text: string) => string

const startedAt = z.number().describe('Milliseconds since 1970.')

export const callRecordSchema = z.object({
  callId: z.string(),
  runId: z.string().optional().describe('The run whose program made the call.'),
  pluginId: z.string().optional().describe('The plugin that made the call, with `ctx.tools.call`.'),
  parentCallId: z
    .string()
    .optional()
    .describe("The call of a package's tool that it was made for. It has that call's `runId`."),
  name: z.string(),
  args: jsonValueSchema.describe('Shortened if long.'),
  startedAt,
  state: z.enum(['running', 'done', 'failed', 'aborted']),
  durationMs: z.number().optional(),
  result: jsonValueSchema.optional().describe('Shortened if long.'),
  text: z.string().optional().describe("The error, or what the tool's `render` gave. Shortened if long."),
  meta: jsonValueSchema.optional().describe("What the tool's `presentationMeta` gave."),
  notices: z.array(z.string()).optional().describe('What the tool told the agent beside its result.'),
})
export type CallRecord = z.infer<typeof callRecordSchema>

export const runStartSchema = z.object({
  runId: z.string(),
  callId: z.string().describe('The `run_code` call.'),
  title: z.string(),
  program: z.string(),
  mode: accessModeSchema,
  startedAt,
})
export type RunStart = z.infer<typeof runStartSchema>

export const runEndSchema = z.object({
  outcome: runOutcomeSchema,
  text: z.string().describe('The result as the agent reads it.'),
  durationMs: z.number(),
})

export const runRecordSchema = runStartSchema.extend({
  calls: z.array(callRecordSchema).describe('In the order they started; the first 10,000.'),
  callCount: z.int().describe('Also counts the calls that have no record.'),
  end: runEndSchema.optional().describe('Absent while the run works.'),
})
export type RunRecord = z.infer<typeof runRecordSchema>
