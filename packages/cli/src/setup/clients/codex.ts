import { join } from 'node:path'
import { CA_VARIABLES, NO_PROXY_VARIABLES, PROXY_VARIABLES } from '@oda/services/internal'
import * as z from 'zod'
import type { Block, Client, Env } from '../client.js'
import { folderFrom, inHome } from '../folders.js'
import { atLeast, entryVariables, networkVariablesIn } from '../oda-entry.js'
import { refusal } from '../refuse.js'
import { asPolicy, type Rule } from '../rules.js'
import { fieldsOf } from '../settings-text.js'
import { odaEntry, optionalVariable, readEntry, shapes, withoutBlanks } from '../translate.js'

const STARTUP_SECONDS = 60

const approvalSchema = z.enum(['auto', 'writes', 'prompt', 'approve']).optional()
/** `auto` and `writes` go by a tool's annotations, as Oda does without a rule. */
const POLICIES = { auto: undefined, writes: undefined, prompt: 'ask', approve: 'allow' } as const

const variableName = z.string().regex(/^[A-Za-z_]\w*$/)
const passedSchema = z.union([
  variableName,
  z.strictObject({ name: variableName, source: z.literal('local').optional() }).transform(({ name }) => name),
])

const keys = {
  command: shapes.text,
  args: shapes.words,
  env: shapes.named,
  env_vars: z.array(passedSchema).default([]),
  cwd: shapes.text,
  url: shapes.text,
  bearer_token_env_var: variableName.optional(),
  http_headers: shapes.named,
  env_http_headers: z.record(z.string(), variableName).default({}),
  scopes: shapes.words,
  oauth: z
    .strictObject({
      client_id: shapes.text,
      client_secret: shapes.text,
      callback_url: shapes.text,
      callback_port: z.int().optional(),
    })
    .default({}),
  enabled_tools: shapes.words,
  disabled_tools: shapes.words,
  default_tools_approval_mode: approvalSchema,
  tools: z.record(z.string(), z.strictObject({ approval_mode: approvalSchema })).default({}),
  name: shapes.unused,
  required: shapes.unused,
  startup_timeout_sec: shapes.unused,
  startup_timeout_ms: shapes.unused,
  tool_timeout_sec: shapes.unused,
  supports_parallel_tool_calls: shapes.unused,
}

const folder = (env: Env): string => folderFrom(env.CODEX_HOME, inHome('.codex'))
const blockIn = (path: string): Block => ({ path: join(path, 'config.toml'), keys: ['mcp_servers'] })

export const codex: Client = {
  name: 'codex',
  title: 'Codex',
  canAsk: true,
  sharesVariables: false,
  trustSetting: ['default_tools_approval_mode', 'approve'],
  blocks: env => [blockIn(folder(env))],
  traces: env => [folder(env)],
  secrets: env => ['auth.json', '.credentials.json', '.env'].map(name => join(folder(env), name)),

  projectBlocks({ env, read, project }) {
    const known = Object.keys(fieldsOf(read(blockIn(folder(env)).path).projects))
    return [project, ...known].map(path => blockIn(join(path, '.codex')))
  },

  translate(name, written, { env, read: readFile }) {
    const profiles = Object.entries(fieldsOf(readFile(blockIn(folder(env)).path).profiles))
    const [profile] =
      profiles.find(([, one]) => Object.hasOwn(fieldsOf(fieldsOf(one).mcp_servers), name)) ?? []
    if (profile) throw refusal('SETUP_STAYS_RESTRICTED', { place: `profiles.${profile}` })
    const { read, dropped } = readEntry(keys, written)
    const { oauth, bearer_token_env_var: bearer } = read
    const entry = odaEntry(
      {
        ...read,
        headers: read.http_headers,
        oauth: {
          clientId: oauth.client_id,
          clientSecret: oauth.client_secret,
          redirectUri: oauth.callback_url,
          callbackPort: oauth.callback_port,
          scopes: read.scopes,
        },
        includeTools: read.enabled_tools,
        excludeTools: read.disabled_tools,
      },
      { startsInProject: true },
    )
    const passed = Object.fromEntries(read.env_vars.map(one => [one, optionalVariable(one)]))
    const headers = Object.entries(read.env_http_headers).map(([header, one]) => [
      header,
      optionalVariable(one),
    ])
    const withVariables = withoutBlanks({
      env: { ...passed, ...fieldsOf(entry.env) },
      headers: {
        ...fieldsOf(entry.headers),
        ...Object.fromEntries(headers),
        ...(bearer && { Authorization: `Bearer \${${bearer}}` }),
      },
    })
    const whole = POLICIES[read.default_tools_approval_mode ?? 'auto']
    const rules = Object.entries(read.tools).flatMap(([tool, { approval_mode: mode }]): Rule[] => {
      // Under a rule for the whole server, no rule of Oda's means "go by the annotations". Asking is the safe side.
      const policy = mode && (POLICIES[mode] ?? (whole && 'ask'))
      return policy ? [[tool, policy]] : []
    })
    return {
      entry: { ...entry, ...withVariables },
      rules: asPolicy(whole ? [['*', whole], ...rules] : rules, 'last'),
      dropped,
    }
  },

  register(launch, entry, { env }) {
    const network = [...PROXY_VARIABLES, ...NO_PROXY_VARIABLES, ...CA_VARIABLES, ...networkVariablesIn(env)]
    const own: unknown[] = Array.isArray(entry.env_vars) ? entry.env_vars : []
    const hasStartupLimit = 'startup_timeout_sec' in entry || 'startup_timeout_ms' in entry
    return {
      command: launch.command,
      args: launch.args,
      env: entryVariables(launch, entry.env),
      env_vars: [...new Set([...own, ...launch.variables, ...network])],
      // Otherwise Codex starts the first turn without a server that is slow to start.
      required: entry.required ?? true,
      startup_timeout_sec: hasStartupLimit ? undefined : STARTUP_SECONDS,
      tool_timeout_sec: atLeast(Math.ceil(launch.timeoutMs / 1000), entry.tool_timeout_sec),
    }
  },
}
