import type { Json } from '@oda/lossless-json'
import * as z from 'zod'
import { accessModeSchema, enforcementSchema } from './access.js'

export const logLevelSchema = z.enum(['log', 'info', 'warn', 'error', 'debug'])

export const logLineSchema = z.object({ level: logLevelSchema, text: z.string() })
export type LogLine = z.infer<typeof logLineSchema>

export const failureKindSchema = z.enum([
  'exception',
  'timeout',
  'abort',
  'worker-exit',
  'invalid-output',
  'output-limit',
  'protocol',
  'sandbox-unavailable',
])
export type FailureKind = z.infer<typeof failureKindSchema>

const runFailureSchema = z.object({ kind: failureKindSchema, message: z.string() })
export type RunFailure = z.infer<typeof runFailureSchema>

export const sandboxFactsSchema = z.object({
  mode: accessModeSchema,
  backend: z.string(),
  enforcement: enforcementSchema,
  denied: z.boolean().describe('Whether the file sandbox was seen to deny an operation.'),
})
export type SandboxFacts = z.infer<typeof sandboxFactsSchema>

export const callCountSchema = z.object({ name: z.string(), count: z.int() })
export type CallCount = z.infer<typeof callCountSchema>

export const jsonValueSchema: z.ZodType<Json> = z.json()

export const runOutcomeSchema = z.object({
  value: jsonValueSchema.optional().describe('Absent if the program returned nothing, or failed.'),
  failure: runFailureSchema.optional(),
  logs: z.array(logLineSchema),
  sandbox: sandboxFactsSchema,
  abortedCalls: z
    .array(callCountSchema)
    .optional()
    .describe('Calls that were in flight or queued when the run ended. Absent if there were none.'),
  queuedCalls: z
    .array(callCountSchema)
    .optional()
    .describe(
      'Those of abortedCalls that were still queued, and so never started. Absent if there were none.',
    ),
})
export type RunOutcome = z.infer<typeof runOutcomeSchema>
