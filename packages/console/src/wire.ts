import { accessModeSchema } from '@oda/protocol'
import * as z from 'zod'
import {
  activityMethods,
  callSummarySchema,
  jobSummarySchema,
  runRef,
  runSummarySchema,
} from './wire/activity.js'
import { editorMethods } from './wire/editor.js'
import { historyMethods } from './wire/history.js'
import { inChat, revision } from './wire/method.js'
import { pluginMethods, pluginSummarySchema } from './wire/plugins.js'
import { questionMethods, questionRef } from './wire/questions.js'
import { serverMethods } from './wire/servers.js'

export type * from './wire/activity.js'
export type * from './wire/editor.js'
export type * from './wire/history.js'
export type * from './wire/plugins.js'
export type * from './wire/questions.js'
export type * from './wire/servers.js'

const chatSummarySchema = z.object({
  ...inChat,
  label: z.string(),
  mode: accessModeSchema,
  attachedAt: z.number(),
})

/**
 * All that the page lists, sent whole on its socket, and on `GET /events`, whenever it changes. A page that was slow or away needs only the
 * newest one. Anything that can be large is fetched in bounded pieces, through `methods`.
 */
export const snapshotSchema = z.object({
  consoleId: z.string().describe('Differs for each start of a console.'),
  workspace: z.string(),
  workspaceId: z.string().describe('As the `workspaceRegistry` service gives it.'),
  mode: accessModeSchema,
  hasRecord: z.boolean().optional().describe('Whether earlier chats can be listed.'),
  chats: z.array(chatSummarySchema),
  runs: z.array(runSummarySchema),
  editorRuns: z.array(runRef).optional().describe('The last runs that the editor started, newest first.'),
  calls: z.array(callSummarySchema).describe('Direct calls.'),
  jobs: z.array(jobSummarySchema),
  questions: z.array(questionRef),
  plugins: z.array(pluginSummarySchema),
  toolsRevision: revision,
  serversRevision: revision.optional(),
  draftsRevision: revision.optional(),
  keptRevision: revision.optional(),
})
export type Snapshot = z.infer<typeof snapshotSchema>

/** `POST /api/<name>`, with JSON both ways. A failure is status 400 with `{ error }`. */
export const methods = {
  ...activityMethods,
  ...historyMethods,
  ...questionMethods,
  ...editorMethods,
  ...pluginMethods,
  ...serverMethods,
}

export type Method = keyof typeof methods
export type Input<M extends Method> = z.infer<(typeof methods)[M]['input']>
export type Output<M extends Method> = z.infer<(typeof methods)[M]['output']>
