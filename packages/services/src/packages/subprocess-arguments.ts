import { LONGEST_TIMER_MS } from '@oda/util/internal'
import * as z from 'zod'
import {
  dataSchema,
  optional,
  outputBytesSchema,
  signalSchema,
  textMapSchema,
  wordSchema,
} from './arguments.js'
import { policySchema } from './policy.js'

const outputSchema = optional(
  z.union(
    [z.enum(['pipe', 'inherit', 'ignore']), z.object({ maxBytes: outputBytesSchema })],
    "expected 'pipe', 'inherit', 'ignore' or { maxBytes }",
  ),
)

export const stdioSchema = z.object({
  stdin: optional(
    z.union(
      [z.enum(['ignore', 'pipe']), z.object({ data: dataSchema })],
      "expected 'ignore', 'pipe' or { data }",
    ),
  ),
  stdout: outputSchema,
  stderr: outputSchema,
})

export const spawnSchema = z.object({
  argv: z.tuple([wordSchema.min(1)], wordSchema, 'expected an array of the program and its arguments'),
  cwd: optional(wordSchema),
  stdio: optional(stdioSchema),
  graceMs: optional(z.number().min(0).max(LONGEST_TIMER_MS)),
  signal: signalSchema,
  env: textMapSchema,
  sandboxPolicy: policySchema,
})

export type SpawnSpec = z.output<typeof spawnSchema> & { readonly cwd: string }

export const lookupSchema = z.object({ command: wordSchema.min(1), env: textMapSchema })
