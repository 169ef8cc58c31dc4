import * as z from 'zod'
import { bytesSchema, optional, signalSchema } from './arguments.js'
import { policySchema } from './policy.js'

/** A target is only a path: every operation puts it to the guard again, so a hand-made one gains nothing. */
const target = z.union(
  [
    z.string().transform(path => ({ path, shown: path })),
    z
      .object({ targetKey: z.string(), displayPath: optional(z.string()) })
      .transform(({ targetKey, displayPath }) => ({ path: targetKey, shown: displayPath ?? targetKey })),
  ],
  'expected a path, or the target that `await fs.resolve(path)` gives',
)

const expected = optional(
  z.union(
    [
      z.object({ kind: z.literal('createIfAbsent') }).transform(() => ({ version: null })),
      z.object({ kind: optional(z.literal('replaceIfVersion')), version: z.string() }),
    ],
    "expected { kind: 'createIfAbsent' } or { kind: 'replaceIfVersion', version }",
  ),
)

const change = { target, expected, signal: signalSchema, policy: policySchema }

export const fsSchemas = {
  locate: z.object({
    path: target,
    options: optional(z.object({ cwd: optional(target), signal: signalSchema })),
    signal: signalSchema,
  }),
  read: z.object({ target, signal: signalSchema, maxBytes: optional(bytesSchema(Number.MAX_SAFE_INTEGER)) }),
  write: z.object({ ...change, text: z.string() }),
  edit: z.object({
    ...change,
    edit: z.object({ oldString: z.string(), newString: z.string(), replaceAll: optional(z.boolean()) }),
  }),
  one: z.object({ target }),
  two: z.object({ parent: target, child: target }),
}
