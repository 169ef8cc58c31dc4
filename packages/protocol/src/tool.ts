import * as z from 'zod'

export const toolPolicySchema = z.enum(['allow', 'ask', 'deny'])

/** Policies by pattern, in which `*` stands for any text: `{ 'github.*': 'ask' }`. They override a tool's own. */
export const policyRulesSchema = z
  .record(z.string(), toolPolicySchema)
  .refine(rules => !Object.hasOwn(rules, 'run_code'), {
    path: ['run_code'],
    error:
      "a run is governed by the access mode and by its tools' policies; to withhold it, offer direct tools only",
  })
export type PolicyRules = Readonly<z.infer<typeof policyRulesSchema>>

export const contentBlockSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('text'), text: z.string() }),
  z.object({ type: z.literal('image'), data: z.string().describe('Base64.'), mimeType: z.string() }),
])
