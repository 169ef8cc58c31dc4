import type { JsonObject } from '@oda/lossless-json'
import * as z from 'zod'
import { accessModeSchema } from './access.js'
import { packageCodeSchema } from './packages.js'
import { jsonValueSchema } from './run.js'

const origin = {
  questionId: z.string(),
  callId: z.string().describe('The call that waits for the answer.'),
  runId: z.string().optional().describe('The run whose program made that call.'),
}

export const questionSchema = z.discriminatedUnion('kind', [
  z.object({
    ...origin,
    kind: z.literal('tool'),
    toolName: z.string(),
    args: jsonValueSchema,
    action: z.string().optional().describe('What the call does, if the tool says.'),
    canAllowAlways: z.literal(true).optional().describe('The answer `allow-always` would be stored.'),
    form: z
      .object({ message: z.string(), requestedSchema: z.record(z.string(), jsonValueSchema) })
      .optional()
      .describe("The tool's own question. Its call has started, and only filling in the form answers it."),
  }),
  z.object({
    ...origin,
    kind: z.literal('wider-access'),
    reason: z.string(),
    access: accessModeSchema.describe('The mode that this one run or call would get.'),
    toolName: z
      .string()
      .optional()
      .describe('Present if it is a call of this tool that asks, and not a run.'),
    title: z.string().describe("The run's title, the kind of command, or the real path of the file."),
    program: z.string().describe("The program, the command, or the file's new text or edit."),
  }),
  z.object({
    ...origin,
    kind: z.literal('package'),
    pluginId: z.string(),
    packageId: z.string(),
    name: z.string(),
    purpose: z.string(),
    code: packageCodeSchema,
    version: z.int().optional().describe("Of an update: its place among the plugin's versions, from 1."),
    replaces: z
      .object({ packageId: z.string(), version: z.int(), name: z.string(), code: packageCodeSchema })
      .optional()
      .describe('Present if the start is an update: the current version.'),
  }),
])
export type Question = z.infer<typeof questionSchema>

/** A question before the chat has numbered it. */
export type QuestionDraft<Q = Question> = Q extends Question ? Omit<Q, keyof typeof origin> : never

const standingAnswerSchema = z.enum(['allow-for-run', 'allow-for-chat', 'allow-always'])
export type StandingAnswer = z.infer<typeof standingAnswerSchema>

/**
 * `allow-for-run`, `allow-for-chat` and `allow-always` also allow later calls to the same tool. To a package start or
 * wider access each is a plain yes. A form is filled in, or declined with `false`: no kind of yes answers it.
 */
export const answerSchema = z.union([
  z.boolean(),
  ...standingAnswerSchema.options.map(answer => z.literal(answer)),
])
export type Answer = z.infer<typeof answerSchema>

/**
 * Puts a question to the person. `signal` aborts when the answer is no longer needed: it was given elsewhere,
 * or the call has ended. Throwing is a no, and the call fails with the thrown message.
 */
export type Approve = (
  question: Question & {
    readonly signal: AbortSignal
    /** Comes with a `form`, and answers it. What `approve` returns after that is ignored. */
    readonly fill?: (content: JsonObject) => void
  },
) => Answer | Promise<Answer>

/** The answers that would spare the person this question next time, narrowest first. */
export function standingAnswers(question: Question): StandingAnswer[] {
  if (question.kind !== 'tool' || question.form) return []
  const forRun: StandingAnswer[] = question.runId === undefined ? [] : ['allow-for-run']
  // A policy that allows `package_run` by name also waives the question about each start.
  if (question.toolName === 'package_run') return forRun
  return [...forRun, 'allow-for-chat', ...(question.canAllowAlways ? (['allow-always'] as const) : [])]
}

/** What a question is about, as it reads in a sentence. */
export function subjectOf(question: Question): string {
  switch (question.kind) {
    case 'tool':
      return question.form ? `a question from ${question.toolName}` : `the call to ${question.toolName}`
    case 'wider-access':
      return `wider access (${question.access}) for this ${question.toolName === undefined ? 'run' : `call to ${question.toolName}`}`
    case 'package':
      return `the ${question.replaces ? 'update' : 'start'} of package "${question.name}"`
  }
}

/** The heading for the `program` of a question about wider access. */
export function workLabel({ toolName }: { readonly toolName?: string | undefined }): string {
  if (toolName === undefined) return 'Program'
  return toolName === 'bash' ? 'Command' : 'Change'
}
