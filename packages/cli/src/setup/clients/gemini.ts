import { existsSync, readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { type Fields, valueAt } from '@oda/config/internal'
import { withHomeFolder } from '@oda/util/internal'
import * as z from 'zod'
import type { Client, Env, Surroundings } from '../client.js'
import { folderFrom, inHome } from '../folders.js'
import { atLeast, entryVariables, networkVariablesIn } from '../oda-entry.js'
import { refusal } from '../refuse.js'
import { asPolicy, covers, decide, type Rule, rulesUnder } from '../rules.js'
import { fieldsOf, stringsOf } from '../settings-text.js'
import { type Dialect, odaEntry, optionalVariable, readEntry, shapes, usualKeys } from '../translate.js'

const keys = {
  ...usualKeys,
  httpUrl: shapes.text,
  trust: shapes.flag,
  authProviderType: z.literal('dynamic_discovery').optional(),
  oauth: z
    .strictObject({
      enabled: z.literal(true).optional(),
      clientId: shapes.text,
      clientSecret: shapes.text,
      scopes: shapes.words,
      redirectUri: shapes.text,
    })
    .transform(oauth => ({ ...oauth, enabled: undefined }))
    .optional(),
}

const ALLOWED = [['mcp', 'allowed'], ['allowMCPServers']]
const EXCLUDED = [['mcp', 'excluded'], ['excludeMCPServers']]
const TOOL_LISTS = [
  [['tools', 'allowed'], 'allow'],
  [['tools', 'confirmationRequired'], 'ask'],
  [['tools', 'exclude'], 'deny'],
  [['excludeTools'], 'deny'],
] as const
/** The keys of a policy file's rule that do not make it depend on anything but the tool. */
const PLAIN_RULE_KEYS = ['mcpName', 'toolName', 'decision', 'priority', 'denyMessage']

const folder = (env: Env): string => join(folderFrom(env.GEMINI_CLI_HOME, inHome()), '.gemini')
const blockIn = (path: string) => ({ path: join(path, 'settings.json'), keys: ['mcpServers'] })
const settingsOf = ({ env, read }: Surroundings): Fields => read(blockIn(folder(env)).path)

/** A variable that is not set is empty in `env`, and stays as it is written elsewhere, as in a password or a script. */
function dialect(env: Env): Dialect {
  const windows = process.platform === 'win32' ? '|%([A-Za-z_]\\w*)%' : ''
  return {
    variable: new RegExp(`\\$([A-Za-z_]\\w*)|\\$\\{([A-Za-z_]\\w*)(:-[^}]*)?\\}${windows}`, 'g'),
    respell([whole, bare, braced, fallback, percent], key) {
      const name = bare ?? braced ?? percent ?? ''
      if (fallback) return whole
      if (key === 'env') return optionalVariable(name)
      return bare && /[a-z]/.test(bare) && env[bare] === undefined ? whole : `\${${name}}`
    },
    startsInProject: true,
  }
}

function isSwitchedOff(name: string, around: Surroundings): boolean {
  const enablement = around.read(join(folder(around.env), 'mcp-server-enablement.json'))
  return (
    EXCLUDED.some(at => stringsOf(valueAt(settingsOf(around), at)).includes(name)) ||
    [name, name.toLowerCase()].some(key => valueAt(enablement, [key, 'enabled']) === false)
  )
}

/** The `allowed` lists that leave `name` out. Gemini takes an empty list as no list. */
function listsWithout(name: string, settings: Fields): [keys: string[], names: string[]][] {
  return ALLOWED.map((at): [string[], string[]] => [at, stringsOf(valueAt(settings, at))]).filter(
    ([, names]) => names.length > 0 && !names.includes(name),
  )
}

function policyFiles(around: Surroundings): string[] {
  const places = [join(folder(around.env), 'policies'), ...stringsOf(settingsOf(around).policyPaths)]
  return places
    .map(withHomeFolder)
    .filter(place => existsSync(place))
    .flatMap(place =>
      statSync(place).isDirectory() ? readdirSync(place).map(name => join(place, name)) : place,
    )
    .filter(path => path.endsWith('.toml'))
}

/** What the settings and the policy files say about the tools of the server `name`. */
function toolRules(name: string, around: Surroundings): { rules: Rule[]; conditionalIn: string | undefined } {
  const under = (rules: Rule[]): Rule[] =>
    [`mcp_${name}_`, `${name}__`].flatMap(prefix => rulesUnder(prefix, rules))
  const rules = under(
    TOOL_LISTS.flatMap(([at, policy]) =>
      stringsOf(valueAt(settingsOf(around), at)).map((tool): Rule => [tool, policy]),
    ),
  )
  let conditionalIn: string | undefined
  for (const path of policyFiles(around)) {
    for (const rule of [around.read(path).rule].flat().map(fieldsOf)) {
      const policy = rule.decision === 'allow' ? 'allow' : rule.decision === 'deny' ? 'deny' : 'ask'
      const tools = stringsOf(rule.toolName ?? (rule.mcpName && '*')).map((tool): Rule => [tool, policy])
      const own = typeof rule.mcpName !== 'string' ? under(tools) : covers(rule.mcpName, name) ? tools : []
      if (Object.keys(rule).every(key => PLAIN_RULE_KEYS.includes(key))) rules.push(...own)
      else if (own.length > 0 && policy !== 'allow') conditionalIn = path
    }
  }
  return { rules, conditionalIn }
}

export const gemini: Client = {
  name: 'gemini',
  title: 'Gemini CLI',
  canAsk: false,
  sharesVariables: true,
  trustSetting: ['trust', true],
  blocks: env => [blockIn(folder(env))],
  traces: env => [folder(env)],
  secrets: env => ['oauth_creds.json', 'mcp-oauth-tokens.json', '.env'].map(name => join(folder(env), name)),
  projectBlocks: project => [blockIn(join(project, '.gemini'))],

  translate(name, written, around) {
    if (isSwitchedOff(name, around) || listsWithout(name, settingsOf(around)).length > 0)
      throw refusal('SETUP_STAYS_OFF', {})
    const { read, dropped } = readEntry(keys, written)
    const { rules, conditionalIn } = toolRules(name, around)
    if (conditionalIn) throw refusal('SETUP_STAYS_RESTRICTED', { place: conditionalIn })
    const type = read.httpUrl ? 'http' : (read.type ?? (read.url && 'sse'))
    return {
      entry: odaEntry({ ...read, type, url: read.httpUrl ?? read.url }, dialect(around.env)),
      rules: asPolicy(read.trust ? [['*', 'allow'], ...rules] : rules, 'strictest'),
      dropped,
    }
  },

  forbids: (name, around) =>
    isSwitchedOff(name, around) || decide(toolRules(name, around).rules, 'run_code', 'strictest') === 'deny',

  register: (launch, entry, { env }) => ({
    command: launch.command,
    args: launch.args,
    // Gemini holds back what looks like a secret or a certificate, unless the entry names it.
    env: entryVariables(
      launch,
      entry.env,
      [...launch.variables, ...networkVariablesIn(env)],
      name => `\${${name}}`,
    ),
    timeout: atLeast(launch.timeoutMs, entry.timeout),
  }),

  admit: (name, settings) => listsWithout(name, settings).map(([at, names]) => [at, [...names, name]]),
}
