import {
  accessModeSchema,
  callCountSchema,
  callRecordSchema,
  failureKindSchema,
  jobStatusSchema,
  jsonValueSchema,
  logLineSchema,
  runRecordSchema,
  sandboxFactsSchema,
} from '@oda/protocol'
import { keptImageSchema } from '@oda/protocol/internal'
import * as z from 'zod'
import { inChat, method, revision } from './method.js'

const asks = z.boolean().optional().describe('Whether it waits for the answer to a question.')
const id = z.string().optional().describe('For a link, and on record if one is kept.')
const interrupted = z
  .literal(true)
  .optional()
  .describe('Oda ended before the work did, so its outcome is unknown.')

export const runSummarySchema = z.object({
  ...runRecordSchema.pick({ by: true, failedCalls: true, queued: true, queuedMs: true }).shape,
  ...inChat,
  id,
  runId: z.string(),
  title: z.string(),
  mode: accessModeSchema,
  startedAt: z.number(),
  callCount: z.int(),
  asks,
  interrupted,
  revision,
  durationMs: z.number().optional().describe('Absent while the run works.'),
  failure: z.object({ kind: failureKindSchema, headline: z.string() }).optional(),
})
export type RunSummary = z.infer<typeof runSummarySchema>

export const callSummarySchema = callRecordSchema
  .pick({
    callId: true,
    name: true,
    state: true,
    startedAt: true,
    durationMs: true,
    pluginId: true,
    by: true,
  })
  .extend({
    ...inChat,
    id,
    asks,
    interrupted,
    args: z.string().describe('A glimpse; likewise `result`.'),
    result: z.string(),
  })
export type CallSummary = z.infer<typeof callSummarySchema>

export const jobSummarySchema = jobStatusSchema.extend({ ...inChat, interrupted })
export type JobSummary = z.infer<typeof jobSummarySchema>

export const runRef = z.object({ ...inChat, runId: z.string() })
const jobRef = z.object({ ...inChat, jobId: z.string() })
const page = { page: z.int().min(0).optional().describe('Default: the last.') }
const filterSchema = z.object({
  text: z.string().max(1000).optional().describe('Only those that hold this text, in any case.'),
  faultsOnly: z
    .boolean()
    .optional()
    .describe('Only calls that failed, or lines that are warnings or errors.'),
})
export type Filter = z.infer<typeof filterSchema>
const pageOfRun = runRef.extend(page).extend(filterSchema.shape)
const paged = { page: z.int(), pages: z.int(), first: z.int(), total: z.int() }
const clipped = z.object({ text: z.string(), length: z.int().describe('Of the whole text.') })
export type Clipped = z.infer<typeof clipped>

export const activityMethods = {
  program: method(runRef, z.string()),
  runFacts: method(runRef, runRecordSchema.pick({ reason: true, queuedMs: true, shortened: true })),
  calls: method(
    pageOfRun,
    z.object({ ...paged, unrecorded: z.int().optional(), items: z.array(callSummarySchema) }),
  ),
  call: method(
    z.object({ ...inChat, callId: z.string(), runId: z.string().optional() }),
    callRecordSchema.extend({
      shownResult: jsonValueSchema.optional().describe('If it has images: the result without their data.'),
      allower: z.string().optional().describe('`allowedBy` in words.'),
    }),
  ),
  lines: method(pageOfRun, z.object({ ...paged, items: z.array(logLineSchema.extend(clipped.shape)) })),
  ending: method(
    runRef,
    z.object({
      value: clipped.optional(),
      pictured: z
        .object({ images: z.array(keptImageSchema), rest: clipped.optional() })
        .optional()
        .describe('If the value holds images: those, and the value without their data.'),
      failure: z.string().optional(),
      sandbox: sandboxFactsSchema,
      abortedCalls: z.array(callCountSchema),
      lineCount: z.int(),
    }),
  ),
  stopRun: method(runRef, z.boolean()),
  jobOutput: method(jobRef, z.object({ stdout: clipped, stderr: clipped }).describe('The end of each.')),
  stopJob: method(jobRef, z.null()),
}
