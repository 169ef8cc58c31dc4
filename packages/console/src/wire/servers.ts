import { toolPolicySchema } from '@oda/protocol'
import * as z from 'zod'
import { method } from './method.js'

const listedServerSchema = z.object({
  name: z.string().optional().describe('Absent for the built-in tools.'),
  state: z.enum(['connecting', 'connected', 'needs-login', 'lost', 'failed', 'unusable']).optional(),
  lastError: z.object({ message: z.string(), at: z.number() }).optional().describe('Stays after a recovery.'),
  warning: z.string().optional(),
})
export type ListedServer = z.infer<typeof listedServerSchema>

const servedToolSchema = z.object({
  name: z.string(),
  description: z.string(),
  policy: toolPolicySchema.describe('The one in force.'),
  source: z.string().describe('Where the policy comes from, in words.'),
  hasOwnRule: z.boolean().optional().describe('Whether a rule names it, which can be removed.'),
  isFixed: z.boolean().optional().describe('Whether no rule can change its policy.'),
  warning: z.string().optional(),
})
export type ServedTool = z.infer<typeof servedToolSchema>

const serverSummarySchema = listedServerSchema.extend({
  policies: z.record(toolPolicySchema, z.int()).describe('How many of its tools have each.'),
  matches: z.int().describe('How many of its tools match the query.'),
})
export type ServerSummary = z.infer<typeof serverSummarySchema>

const search = z.object({
  query: z.string().describe("Words that a tool's full name or description must have."),
})
const ofServer = { server: listedServerSchema.shape.name }

export const serverMethods = {
  servers: method(
    search,
    z
      .object({ servers: z.array(serverSummarySchema), canSetPolicy: z.boolean(), canReconnect: z.boolean() })
      .nullable()
      .describe('`null` if the console was given no servers to show.'),
  ),
  serverTools: method(
    search.extend({ ...ofServer, page: z.int().min(0) }),
    z.object({
      page: z.int(),
      pages: z.int(),
      first: z.int(),
      total: z.int(),
      items: z.array(servedToolSchema),
    }),
  ),
  setPolicy: method(
    z.object({ ...ofServer, tool: z.string(), policy: toolPolicySchema.optional() }),
    z.array(z.string()).describe('Notes for the person.'),
  ),
  reconnect: method(z.object({ server: z.string() }), z.null()),
}
