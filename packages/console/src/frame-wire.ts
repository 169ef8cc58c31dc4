import { callRecordSchema } from '@oda/protocol'
import * as z from 'zod'

const storageChangesSchema = z
  .array(z.tuple([z.string(), z.string().nullable()]))
  .describe('Keys with their new values; null removes one.')
export type StorageChanges = z.infer<typeof storageChangesSchema>

const storageAreaSchema = z.enum(['localStorage', 'sessionStorage'])
export type StorageArea = z.infer<typeof storageAreaSchema>

const storageSchema = z.object({
  type: z.literal('storage'),
  area: storageAreaSchema,
  changes: storageChangesSchema,
})

const mountsSchema = z.object({
  type: z.literal('mounts'),
  parts: z.array(z.object({ id: z.int(), label: z.string(), closed: z.boolean() })).describe('Of the panel.'),
  tools: z.array(z.string()).describe('Those whose calls the half draws.'),
})
export type Mounts = z.infer<typeof mountsSchema>

const offerSchema = z.object({
  type: z.literal('offer'),
  kind: z.enum(['draft', 'message', 'path', 'link']),
  text: z.string(),
})
/** Text that the page shows for copying, since it has no message box or file viewer to give it to. */
export type Offer = z.infer<typeof offerSchema>

const errorSchema = z.object({
  type: z.literal('error'),
  message: z.string(),
  stack: z.string().optional(),
  line: z.int().optional(),
})
export type FrameError = z.infer<typeof errorSchema>

/** What a browser half's frame sends to the page, over a port of its own. The page trusts none of it. */
export const fromFrameSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('call'),
    id: z.int(),
    method: z.string(),
    args: z.string().describe('JSON text.'),
  }),
  errorSchema,
  z.object({ type: z.literal('height'), pixels: z.number() }),
  mountsSchema,
  offerSchema,
  storageSchema,
  z.object({ type: z.literal('open'), url: z.string() }),
  z.object({ type: z.literal('stopped') }),
])
export type FromFrame = z.infer<typeof fromFrameSchema>

const factsSchema = z.object({
  theme: z.enum(['light', 'dark']),
  followsSystem: z.boolean(),
  workspace: z.string(),
  workspaceId: z.string(),
  chat: z.object({ id: z.string(), title: z.string(), running: z.boolean(), updatedAt: z.number() }),
  ids: z.object({ pluginId: z.string(), packageId: z.string(), pluginRunId: z.string() }),
  call: callRecordSchema.optional().describe('The one call that this frame draws. A panel has none.'),
})
/** All that a frame knows of the console. */
export type Facts = z.infer<typeof factsSchema>

/** What the page sends. The first message goes to the frame's window with the port, and the rest over the port. */
const toFrameSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('start'),
    source: z.string(),
    facts: factsSchema,
    stored: z.record(storageAreaSchema, storageChangesSchema),
  }),
  z.object({ type: z.literal('facts'), facts: factsSchema }),
  z.object({ type: z.literal('answer'), id: z.int(), value: z.unknown(), error: z.string().optional() }),
  z.object({ type: z.literal('show'), id: z.int(), shown: z.boolean() }),
  storageSchema,
  z.object({ type: z.literal('stop') }),
])
export type ToFrame = z.infer<typeof toFrameSchema>
