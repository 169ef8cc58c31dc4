import * as z from 'zod'

/** What a browser half's frame sends to the page, over a port of its own. The page trusts none of it. */
export const fromFrameSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('call'),
    id: z.int(),
    method: z.string(),
    args: z.string().describe('JSON text.'),
  }),
  z.object({ type: z.literal('error'), message: z.string(), stack: z.string().optional() }),
  z.object({ type: z.literal('height'), pixels: z.number() }),
])
export type FromFrame = z.infer<typeof fromFrameSchema>

/** What the page sends. The first message goes to the frame's window with the port, and the rest over the port. */
const toFrameSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('start'), source: z.string(), theme: z.string() }),
  z.object({ type: z.literal('theme'), theme: z.string() }),
  z.object({ type: z.literal('answer'), id: z.int(), value: z.unknown(), error: z.string().optional() }),
])
export type ToFrame = z.infer<typeof toFrameSchema>
