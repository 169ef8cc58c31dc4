import { type Catalog, Refusal } from '@oda/error-catalog'
import type { HistoryStore } from '@oda/history'
import {
  type Approve,
  accessModeSchema,
  backendChoiceSchema,
  networkSchema,
  policyRulesSchema,
  type Redact,
  readsSchema,
  type Tool,
  type ToolContext,
  toolModeSchema,
  typeCheckSchema,
} from '@oda/protocol'
import { halvesPlaceSchema, limitsSchema, maxResultCharactersSchema } from '@oda/protocol/internal'
import { type CredentialStore, credentialNameSchema } from '@oda/services/internal'
import * as z from 'zod'
import type { Layers } from './layers.js'

const callback = <F>(): z.ZodType<F, F> =>
  z.custom<F>(value => typeof value === 'function', 'expected a function')
const layer = <L>(): z.ZodOptional<z.ZodType<L, L>> =>
  z.custom<L>(value => typeof value === 'object' && value !== null, 'expected an object').optional()

/** A tool that a chat calls, and so one whose context has every member. */
export type GivenTool = Tool<unknown, unknown, Required<ToolContext>>

const toolList = z.custom<readonly GivenTool[]>(Array.isArray, 'expected a list of tools')

export const odaOptionsSchema = z.strictObject({
  /** Default: the current folder. */
  workspace: z.string().default('.'),
  mode: accessModeSchema.default('read-only'),
  /** Whether runs and commands have a network. No effect in Full access. */
  network: networkSchema.default('deny'),
  backend: backendChoiceSchema.default('auto'),
  tools: toolList.default([]),
  /** Without it, every question is answered no. */
  approve: callback<Approve>().optional(),
  policy: policyRulesSchema.default({}),
  /** Stores the answer `allow-always`, for the `policy` of later runtimes. Without it, that answer is not offered. */
  allowAlways: callback<(toolName: string) => void | Promise<void>>().optional(),
  /** Takes secrets out of the app log, errors and records. */
  redact: callback<Redact>().optional(),
  limits: limitsSchema.prefault({}),
  /** Paths that runs and tools may neither read nor change, such as files with secrets. */
  hidden: z.array(z.string()).readonly().default([]),
  /** Paths that runs and tools may not change, even inside a writable workspace. */
  readOnly: z.array(z.string()).readonly().default([]),
  /** More folders that Workspace Write may change, such as a linked worktree's git folder. */
  writable: z.array(z.string()).readonly().default([]),
  /** With `workspace`, runs and tools read only the workspace, the system's programs and `readable`. No effect in Full access. */
  reads: readsSchema.default('all'),
  /** More folders that can be read where `reads` is `workspace`. */
  readable: z.array(z.string()).readonly().default([]),
  /** Hosts that runs and commands can reach although the network is denied, such as `*.example.org` or `127.0.0.1:5432`. */
  allowHosts: z.array(z.string()).readonly().default([]),
  /** More variables for commands: `NAME` passes on the host's value, and `NAME=value` sets one. */
  commandEnv: z.array(z.string()).readonly().default([]),
  /** What the `credentials` service gives the packages of every chat. A name with no value, or an empty one, is not listed. */
  credentials: z
    .record(credentialNameSchema, z.string().optional(), {
      error: issue => (issue.code === 'invalid_key' ? issue.issues[0]?.message : undefined),
    })
    .default({}),
  /** Keeps the credentials that packages set. Default: each chat keeps its own, in memory. */
  credentialStore: z
    .custom<CredentialStore>(
      store =>
        ['get', 'set', 'delete'].every(
          name => typeof Reflect.get(Object(store) as object, name) === 'function',
        ),
      'expected an object with the methods get, set and delete',
    )
    .optional(),
  /** Where host halves run. In a `process` of their chat's own, one that loops or allocates hurts no other chat. */
  halves: halvesPlaceSchema.default('host'),
  /** When programs are checked against their tools. Any setting but `off` needs `@oda/type-check`. */
  typeCheck: typeCheckSchema.default('off'),
  /** The most text that the model reads of one result. `run_output` reads the rest. Default: no bound. */
  maxResultCharacters: maxResultCharactersSchema.optional(),
  /** What goes to OpenTelemetry, if `@opentelemetry/api` is installed. `content` adds arguments, results and errors to the spans. */
  tracing: z.enum(['off', 'spans', 'content']).default('spans'),
  /** Keeps a record of every chat: with `true` where the command keeps its own, or else in the given store. */
  history: z
    .custom<boolean | HistoryStore>(
      given =>
        typeof given === 'boolean' || typeof Reflect.get(Object(given) as object, 'append') === 'function',
      'expected true, false or an object with the method append',
    )
    .default(false),
  /** The app log. Default: stderr. */
  log: callback<(line: string) => void>().optional(),
  layers: z
    .strictObject({
      catalog: layer<Layers['catalog']>(),
      json: layer<Layers['json']>(),
      schemas: layer<Layers['schemas']>(),
      confinement: layer<Layers['confinement']>(),
      codeRunner: layer<Layers['codeRunner']>(),
      sandboxHost: layer<Layers['sandboxHost']>(),
      pluginRegistry: layer<Layers['pluginRegistry']>(),
    })
    .default({}),
})
export type OdaOptions = z.input<typeof odaOptionsSchema>

export const chatOptionsSchema = z.strictObject({
  id: z.string().min(1).optional(),
  label: z.string().max(200).optional(),
  context: z.unknown().optional(),
  workspace: z.string().min(1).optional(),
  tools: toolList.optional(),
  policy: policyRulesSchema.optional(),
  network: networkSchema.optional(),
  hidden: z.array(z.string().min(1)).optional(),
  reads: readsSchema.optional(),
  mode: accessModeSchema.optional(),
  toolMode: toolModeSchema.default('both'),
  approve: callback<Approve>().optional(),
})

export function parseOptions<T>(schema: z.ZodType<T>, options: unknown, caller: string, catalog: Catalog): T {
  const parsed = schema.safeParse(options)
  if (parsed.success) return parsed.data
  const problems = parsed.error.issues.map(({ path, message }) =>
    [path.join('.'), message].filter(Boolean).join(': '),
  )
  throw new Refusal(catalog, 'OPTIONS_INVALID', { caller, problems: problems.join('; ') })
}
