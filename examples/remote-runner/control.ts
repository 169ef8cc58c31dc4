import { createInterface } from 'node:readline'
import type { Duplex } from 'node:stream'
import { accessModeSchema, enforcementSchema, networkSchema, readsSchema } from '@oda/protocol'
import * as z from 'zod'

const paths = z.array(z.string()).readonly().optional()

/** What the launcher says on a control lane: `launch`, and later `end`. */
export const orderSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('launch'),
    access: z.object({
      mode: accessModeSchema,
      workspace: z.string(),
      network: networkSchema,
      hidden: paths,
      readOnly: paths,
      writable: paths,
      reads: readsSchema.optional(),
      readable: paths,
      memoryMiB: z.int().optional(),
      processes: z.int().optional(),
    }),
    heapMiB: z.int(),
  }),
  z.object({ type: z.literal('end') }),
])
export type Order = z.infer<typeof orderSchema>

/** What the server says. `unavailable`, `failed` and `ended` are its last words on that lane. */
export const newsSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('launched'), backend: z.string(), enforcement: enforcementSchema }),
  z.object({ type: z.literal('unavailable'), mode: z.string(), reasons: z.array(z.string()).readonly() }),
  z.object({
    type: z.literal('exited'),
    exitCode: z.int().nullable(),
    signal: z.custom<NodeJS.Signals>(name => typeof name === 'string').nullable(),
    error: z.string().optional(),
    passed: z.object({ name: z.enum(['memoryMiB', 'processes']), value: z.int() }).optional(),
  }),
  z.object({ type: z.literal('failed'), reason: z.string() }),
  z.object({ type: z.literal('ended') }),
])
export type News = z.infer<typeof newsSchema>

/** A control lane carries one JSON message a line. */
export function say(lane: Duplex, message: Order | News): void {
  if (lane.writable) lane.write(`${JSON.stringify(message)}\n`)
}

/** Gives a function that waits for the next message, which is `undefined` once the lane has ended. */
export function listen<Message>(
  lane: Duplex,
  schema: z.ZodType<Message>,
): () => Promise<Message | undefined> {
  const lines = createInterface({ input: lane })[Symbol.asyncIterator]()
  return async () => {
    const line = await lines.next()
    return line.done ? undefined : schema.parse(JSON.parse(line.value))
  }
}
