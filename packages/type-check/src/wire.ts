import * as z from 'zod'

// What crosses between the host and the compiler's process. A tool goes by its name: its path, joined by dots.

export const MOST_SUSPECTS = 100

const jsonSchema = z.record(z.string(), z.unknown()).optional()

export const jobSchema = z.object({
  program: z.string(),
  /** Only those that the program's text could name. */
  tools: z.array(
    z.object({
      name: z.string(),
      spellings: z.array(z.string()),
      isDenied: z.boolean(),
      hasRaw: z.boolean(),
      inputSchema: jsonSchema,
      outputSchema: jsonSchema,
    }),
  ),
  /** The spellings of the namespaces that it could name. */
  namespaces: z.array(z.string()),
})
export type Job = z.infer<typeof jobSchema>
export type JobTool = Job['tools'][number]

const place = z.object({ line: z.int(), column: z.int() })
const span = z.object({ start: place, end: place })
export type Span = z.infer<typeof span>

const problemSchema = z.intersection(
  z.object({
    path: z.array(z.union([z.string(), z.int()])),
    expected: z.string(),
    /** Whether a validator may blame an object around it instead. */
    blamesHolder: z.boolean(),
  }),
  z.discriminatedUnion('is', [
    z.object({ is: z.literal('wrong'), given: z.string() }),
    z.object({ is: z.literal('missing'), slip: z.string().optional() }),
    z.object({ is: z.literal('extra'), nearest: z.string().optional() }),
  ]),
)
export type Problem = z.infer<typeof problemSchema>

const factSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('unknown'),
    path: z.array(z.string()),
    /** The tools that may have been called by then. */
    after: z.array(z.string()),
    /** Whether code that the check cannot see may have called any tool, or listed them. */
    afterAnything: z.boolean(),
    /** Whether one of the program's strings has the name, as the code of a package that adds it would. */
    isQuoted: z.boolean(),
  }),
  z.object({ kind: z.literal('denied'), path: z.array(z.string()) }),
  z.object({ kind: z.literal('bare'), name: z.string() }),
  z.object({
    kind: z.literal('argument'),
    tool: z.string(),
    problem: problemSchema,
    /** Arguments like the call's, with `null` for what only a run can tell. */
    sample: z.unknown(),
  }),
  z.object({
    kind: z.literal('result'),
    tool: z.string(),
    holder: z.string(),
    /** Absent where it is used as a list. */
    name: z.string().optional(),
    type: z.string(),
  }),
  z.object({ kind: z.literal('await'), tool: z.string(), isList: z.boolean(), isReturned: z.boolean() }),
])
export type Fact = z.infer<typeof factSchema>

const suspectSchema = z.object({
  fact: factSchema,
  at: span,
  /** Where a run that fails of it points. */
  failsAt: span.optional(),
  certain: z.boolean(),
})
export type Suspect = z.infer<typeof suspectSchema>

/** The process sends one of these unasked when it has loaded, and then one for each job. */
export const replySchema = z.union([
  z.object({ suspects: z.array(suspectSchema) }),
  z.object({ problem: z.string() }),
])
export type Reply = z.infer<typeof replySchema>
