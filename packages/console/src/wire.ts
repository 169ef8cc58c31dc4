import {
  accessModeSchema,
  answerSchema,
  callCountSchema,
  callRecordSchema,
  failureKindSchema,
  jobStatusSchema,
  jsonValueSchema,
  logLineSchema,
  packageCodeSchema,
  pluginDetailsSchema,
  pluginStatusSchema,
  programCheckSchema,
  questionSchema,
  sandboxFactsSchema,
  startModeSchema,
} from '@oda/protocol'
import * as z from 'zod'

const inChat = { chatId: z.string() }
const revision = z.int().describe('Changes whenever the details do.')

const asks = z.boolean().optional().describe('Whether it waits for the answer to a question.')

const runSummarySchema = z.object({
  ...inChat,
  runId: z.string(),
  title: z.string(),
  mode: accessModeSchema,
  startedAt: z.number(),
  callCount: z.int(),
  asks,
  revision,
  durationMs: z.number().optional().describe('Absent while the run works.'),
  failure: z.object({ kind: failureKindSchema, headline: z.string() }).optional(),
})
export type RunSummary = z.infer<typeof runSummarySchema>

const callSummarySchema = callRecordSchema
  .pick({ callId: true, name: true, state: true, startedAt: true, durationMs: true, pluginId: true })
  .extend({ ...inChat, asks, args: z.string().describe('A glimpse; likewise `result`.'), result: z.string() })
export type CallSummary = z.infer<typeof callSummarySchema>

const jobSummarySchema = jobStatusSchema.extend(inChat)
export type JobSummary = z.infer<typeof jobSummarySchema>

const questionRef = z.object({ ...inChat, questionId: z.string() })
export type QuestionRef = z.infer<typeof questionRef>

const pluginSummarySchema = pluginStatusSchema.extend({ ...inChat, revision })
export type PluginSummary = z.infer<typeof pluginSummarySchema>

const chatSummarySchema = z.object({
  ...inChat,
  label: z.string(),
  mode: accessModeSchema,
  attachedAt: z.number(),
})

/**
 * All that the page lists, sent whole on `GET /events` whenever it changes. A page that was slow or away needs only the
 * newest one. Anything that can be large is fetched in bounded pieces, through `methods`.
 */
export const snapshotSchema = z.object({
  consoleId: z.string().describe('Differs for each start of a console.'),
  workspace: z.string(),
  workspaceId: z.string().describe('As the `workspaceRegistry` service gives it.'),
  mode: accessModeSchema,
  chats: z.array(chatSummarySchema),
  runs: z.array(runSummarySchema),
  calls: z.array(callSummarySchema).describe('Direct calls.'),
  jobs: z.array(jobSummarySchema),
  questions: z.array(questionRef),
  plugins: z.array(pluginSummarySchema),
  toolsRevision: revision,
})
export type Snapshot = z.infer<typeof snapshotSchema>

const runRef = z.object({ ...inChat, runId: z.string() })
const jobRef = z.object({ ...inChat, jobId: z.string() })
const pluginRef = z.object({ ...inChat, pluginId: z.string() })
const versionRef = pluginRef.extend({ packageId: z.string() })
const page = { page: z.int().min(0).optional().describe('Default: the last.') }
const paged = { page: z.int(), pages: z.int(), first: z.int(), total: z.int() }
const clipped = z.object({ text: z.string(), length: z.int().describe('Of the whole text.') })
export type Clipped = z.infer<typeof clipped>

const callAnswerSchema = z.object({ id: z.int(), value: jsonValueSchema, error: z.string().optional() })
export type CallAnswer = z.infer<typeof callAnswerSchema>
// `args` is checked by the registry; zod would drop a key named `__proto__`.
const handlerCall = pluginRef.extend({ startId: z.string(), method: z.string(), args: z.unknown() })

const method = <I extends z.ZodType, O extends z.ZodType>(input: I, output: O): { input: I; output: O } => ({
  input,
  output,
})

/** `POST /api/<name>`, with JSON both ways. A failure is status 400 with `{ error }`. */
export const methods = {
  program: method(runRef, z.string()),
  calls: method(runRef.extend(page), z.object({ ...paged, items: z.array(callSummarySchema) })),
  call: method(z.object({ ...inChat, callId: z.string(), runId: z.string().optional() }), callRecordSchema),
  lines: method(
    runRef.extend(page),
    z.object({ ...paged, items: z.array(logLineSchema.extend(clipped.shape)) }),
  ),
  ending: method(
    runRef,
    z.object({
      value: clipped.optional(),
      failure: z.string().optional(),
      sandbox: sandboxFactsSchema,
      abortedCalls: z.array(callCountSchema),
      lineCount: z.int(),
    }),
  ),
  run: method(z.object({ code: z.string(), mode: accessModeSchema }), runRef),
  check: method(z.object({ code: z.string(), mode: accessModeSchema }), programCheckSchema),
  stopRun: method(runRef, z.boolean()),
  jobOutput: method(jobRef, z.object({ stdout: clipped, stderr: clipped }).describe('The end of each.')),
  stopJob: method(jobRef, z.null()),
  question: method(questionRef, z.object({ question: questionSchema, runTitle: z.string().optional() })),
  answer: method(questionRef.extend({ answer: answerSchema }), z.boolean()),
  fill: method(questionRef.extend({ content: z.record(z.string(), jsonValueSchema) }), z.boolean()),
  tools: method(
    z.object({ mode: accessModeSchema }),
    z.array(z.object({ name: z.string(), description: z.string() })),
  ),
  declaration: method(z.object({ mode: accessModeSchema, name: z.string() }), z.string()),
  plugin: method(
    pluginRef,
    pluginDetailsSchema.pick({ errors: true, log: true }).extend({ hasBrowserHalf: z.boolean() }),
  ),
  code: method(versionRef, packageCodeSchema),
  browserHalf: method(
    versionRef,
    z.object({ source: z.string().optional(), routesOrigin: z.string().optional() }),
  ),
  startPackage: method(versionRef.extend({ mode: startModeSchema }), z.null()),
  stopPackage: method(pluginRef, z.null()),
  removePackage: method(pluginRef, z.null()),
  savePackage: method(versionRef.extend({ folder: z.string().min(1) }), z.string()),
  callHandler: method(handlerCall, jsonValueSchema),
  beginCall: method(handlerCall.extend({ pageId: z.string(), id: z.int() }), z.null()),
  collectAnswers: method(z.object({ pageId: z.string() }), z.array(callAnswerSchema)),
  reportError: method(versionRef.extend({ message: z.string(), stack: z.string().optional() }), z.null()),
}

export type Method = keyof typeof methods
export type Input<M extends Method> = z.infer<(typeof methods)[M]['input']>
export type Output<M extends Method> = z.infer<(typeof methods)[M]['output']>
