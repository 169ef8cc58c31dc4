import * as z from 'zod'

/** Only the console's own page speaks this, so it can change with the page. */
export const SOCKET_PATH = '/socket'

/** Of a request, by either way. Room for a program of 4 MiB however it is escaped. */
export const MOST_REQUEST_BYTES = 32 * 1024 * 1024
export const TOO_LARGE = { problem: 'it is larger than 32 MiB' }

/** The WebSocket close code "going away". */
export const CONSOLE_CLOSED = 1001

export const fromPageSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('request'), id: z.int(), method: z.string(), input: z.unknown() }),
  z.object({ type: z.literal('next') }).describe('The page has read a snapshot, and has room for another.'),
  z.object({ type: z.literal('ping') }),
])
export type FromPage = z.infer<typeof fromPageSchema>

export const toPageSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('snapshot'), snapshot: z.unknown() }),
  z.object({ type: z.literal('answer'), id: z.int(), value: z.unknown() }),
  z.object({ type: z.literal('failure'), id: z.int(), error: z.string() }),
  z.object({ type: z.literal('pong') }),
])
export type ToPage = z.infer<typeof toPageSchema>
