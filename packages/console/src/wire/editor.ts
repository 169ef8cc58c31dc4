import { accessModeSchema, programCheckSchema } from '@oda/protocol'
import * as z from 'zod'
import { runRef } from './activity.js'
import { method } from './method.js'

const draftRef = z.object({ id: z.uuid() })
const draftSummarySchema = draftRef.extend({ title: z.string(), savedAt: z.number() })

export const editorMethods = {
  run: method(
    z.object({ code: z.string(), mode: accessModeSchema, timeoutMs: z.number().optional() }),
    runRef,
  ),
  timeLimits: method(z.object({}), z.object({ timeoutMs: z.number(), maxTimeoutMs: z.number() })),
  drafts: method(
    z.object({}),
    z.object({
      drafts: z.array(draftSummarySchema).describe('Newest first.'),
      most: z.int().describe('How many are kept.'),
      problem: z.string().optional().describe('Why some could not be read.'),
    }),
  ),
  draft: method(draftRef, z.string()),
  saveDraft: method(draftRef.extend({ code: z.string() }), z.null()),
  check: method(z.object({ code: z.string(), mode: accessModeSchema }), programCheckSchema),
  tools: method(
    z.object({ mode: accessModeSchema }),
    z.array(z.object({ name: z.string(), description: z.string() })),
  ),
  declaration: method(z.object({ mode: accessModeSchema, name: z.string() }), z.string()),
}
