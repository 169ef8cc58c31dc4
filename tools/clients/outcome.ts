import * as z from 'zod'

/** What a session prints for each scenario, as one line of JSON. A scenario that passed has no problem. */
export const outcomeSchema = z.object({ scenario: z.string(), problem: z.string().optional() })

export type Outcome = z.infer<typeof outcomeSchema>
