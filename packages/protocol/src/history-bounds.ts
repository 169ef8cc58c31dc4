import * as z from 'zod'

export const historyBoundsSchema = z.strictObject({
  days: z.number().min(1, 'must be at least 1').default(30).describe('How long the record is kept.'),
  maxMiB: z
    .number()
    .min(1, 'must be at least 1')
    .default(1024)
    .describe('How much of it is kept. The oldest goes first.'),
})
