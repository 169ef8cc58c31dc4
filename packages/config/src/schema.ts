import {
  accessModeSchema,
  backendChoiceSchema,
  networkSchema,
  policyRulesSchema,
  readsSchema,
  typeCheckSchema,
} from '@oda/protocol'
import { halvesPlaceSchema, historyBoundsSchema, limitsSchema } from '@oda/protocol/internal'
import * as z from 'zod'

const scalar = z.union([z.string(), z.number(), z.boolean()], 'expected text')

/** A list of names or paths. One alone may be written without the brackets. */
export const listSchema = z.union(
  [z.array(z.string()), z.string().transform(one => [one]), z.null().transform(() => undefined)],
  'expected a list of strings',
)

export const concurrencySchema = z.int().positive()

const oauthSchema = z.looseObject({
  clientId: z.string().optional(),
  clientSecret: z.string().optional(),
  scope: z.string().optional(),
  scopes: listSchema.optional().describe('The scopes that a login asks for.'),
  callbackPort: z.int().min(1).max(65535).optional(),
})

/** With the key that only gets a warning when its value is wrong. */
export const fullOAuthSchema = oauthSchema.extend({
  redirectUri: z
    .string()
    .optional()
    .describe('The address that the client is registered with, such as http://localhost:8080/callback.'),
})

/** Other apps' keys are allowed, so a block can be pasted as it is. */
export const serverSchema = z.looseObject({
  command: z
    .union([z.string().min(1), z.array(scalar).min(1)], 'expected a command, as text or as a list of words')
    .optional()
    .describe('The program of a stdio server, alone or with its arguments.'),
  args: z.array(scalar).optional(),
  env: z.record(z.string(), scalar.nullable()).optional(),
  envFile: z.string().optional().describe('A file of NAME=value lines, read before env.'),
  cwd: z.string().optional().describe("Counts from the config file's folder. Default: Oda's current folder."),
  url: z.string().optional().describe('The address of a Streamable HTTP or SSE server.'),
  serverUrl: z.string().optional().describe('Another name for url.'),
  httpUrl: z.string().optional().describe('Another name for url.'),
  headers: z.record(z.string(), scalar).optional(),
  oauth: oauthSchema.optional(),
  disabled: z.boolean().optional(),
  enabled: z.boolean().optional(),
})
export type ServerEntry = z.infer<typeof serverSchema>

export const apiSchema = z.looseObject({
  spec: z
    .string("expected the description's file or address")
    .min(1)
    .describe("Its OpenAPI description: an address, or a file counted from the config file's folder."),
  baseUrl: z
    .string()
    .optional()
    .describe("Where the operations' paths begin. Default: what the description says."),
  headers: z
    .record(z.string(), scalar)
    .optional()
    .describe("Sent with every request to the API's own origin."),
  query: z.record(z.string(), scalar).optional().describe('The same for keys that travel in the address.'),
  timeoutMs: z.int().positive().optional().describe('For one call. Default: 60,000.'),
  disabled: z.boolean().optional(),
})

const entries = z.record(z.string(), z.unknown()).optional()

/** What must be right for the file to load. Servers, APIs and restrictions are read one by one, so that a fault stays local. */
export const fileSchema = z.looseObject({
  mcpServers: entries,
  servers: entries,
  apis: entries,
  mode: accessModeSchema.optional().describe('What runs and tools may change. Default: read-only.'),
  network: networkSchema.optional().describe('Whether runs and commands have a network. Default: deny.'),
  reads: readsSchema
    .optional()
    .describe(
      "With workspace, runs and tools read only the workspace, the system's programs and readable. Default: all.",
    ),
  backend: backendChoiceSchema.optional(),
  limits: limitsSchema.prefault({}),
  packages: z
    .array(z.string())
    .default([])
    .describe("Package folders to start, counted from the config file's folder."),
  policy: policyRulesSchema
    .default({})
    .describe('By pattern, such as "github.*". The most specific one wins.'),
  halves: halvesPlaceSchema
    .optional()
    .describe("Where packages' host halves run. Default: process, which is one for each chat."),
  history: z
    .union([z.boolean(), historyBoundsSchema], 'expected true, false, or { "days": 30, "maxMiB": 1024 }')
    .optional()
    .describe('The record of what agents did: false for none, or its bounds. Default: true.'),
  typeCheck: typeCheckSchema
    .optional()
    .describe('When programs are checked against their tools. Default: explain.'),
  maxResultCharacters: z
    .int()
    .min(1000)
    .default(50_000)
    .describe('How much text of a result oda mcp gives the agent.'),
})
export type FileEntry = z.infer<typeof fileSchema>

const strings = z.array(z.string()).optional()

const servers = z
  .record(
    z.string(),
    serverSchema.extend({
      type: z.string().optional().describe('"sse" tries the older HTTP+SSE transport first.'),
      oauth: fullOAuthSchema
        .optional()
        .describe('For an authorization server that does not register clients by itself.'),
      includeTools: strings.describe('Only these tools are offered.'),
      excludeTools: strings.describe('These tools are never offered.'),
      disabledTools: strings.describe('Another name for excludeTools.'),
      roots: strings.describe('The folders that the server gets as its roots, counted from the workspace.'),
      concurrency: concurrencySchema.optional().describe('How many calls to the server overlap.'),
    }),
  )
  .optional()

/** The whole file, as editors are told of it. */
export const configSchema = fileSchema
  .extend({
    mcpServers: servers.describe('MCP servers by name. Their text may use ${VAR} and ${VAR:-default}.'),
    servers: servers.describe("The same, under VS Code's name."),
    apis: z
      .record(z.string(), apiSchema)
      .optional()
      .describe('REST APIs by name. Their text may use ${VAR} and ${VAR:-default}.'),
    hidden: strings.describe(
      "Paths that runs and tools may not read, counted from the config file's folder.",
    ),
    readOnly: strings.describe(
      "Paths that runs and tools may not change, counted from the config file's folder.",
    ),
    writable: strings.describe(
      "More folders that Workspace Write may change, counted from the config file's folder.",
    ),
    readable: strings.describe(
      "More folders and files that can be read where reads is workspace, counted from the config file's folder.",
    ),
    commandEnv: strings.describe(
      "More variables for commands: NAME passes on Oda's own value, and NAME=value sets one.",
    ),
    credentials: z
      .record(z.string(), z.string())
      .optional()
      .describe(
        'What the credentials service gives packages, by name. A value may use ${VAR} and ${VAR:-default}.',
      ),
    allowHosts: strings.describe(
      'Hosts that runs and commands reach although the network is denied, such as "*.example.org" or "127.0.0.1:5432".',
    ),
  })
  .meta({ title: 'Oda config' })

/** The config file's JSON Schema, for editors. */
export function configJsonSchema(): object {
  return z.toJSONSchema(configSchema, { io: 'input' })
}
