import { join } from 'node:path'
import { type Fields, valueAt } from '@oda/config/internal'
import { withHomeFolder } from '@oda/util/internal'
import * as z from 'zod'
import { covers } from '../../policy/wildcards.js'
import type { Block, Client, Env, Surroundings } from '../client.js'
import { filesIn, folderFrom, inHome, systemFolder } from '../folders.js'
import { atLeast, entryVariables, networkVariablesIn } from '../oda-entry.js'
import { refusal } from '../refuse.js'
import { asPolicy, decide, isRestriction, type Rule, rulesUnder } from '../rules.js'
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
/** Gemini's own tools whose names no server is likely to use. */
const OWN_TOOL =
  /^(?:[A-Z]\w*Tool|run_shell_command|google_web_search|web_fetch|save_memory|write_todos|read_many_files|grep_search|search_file_content|glob|replace|activate_skill|ask_user|\w+_plan_mode)$/
const FILE_SHELL_OR_WEB_TOOL =
  /^(?:(?:Shell|ReadFile|ReadManyFiles|WriteFile|Edit|LS|Glob|Grep|WebFetch|WebSearch)Tool|run_shell_command|google_web_search|web_fetch|read_file|read_many_files|write_file|list_directory|grep_search|search_file_content|glob|replace)(?:\(|$)/
/** The keys of a policy file's rule that do not make it depend on anything but the tool. */
const PLAIN_RULE_KEYS = ['mcpName', 'toolName', 'decision', 'priority', 'denyMessage']

const folder = (env: Env): string => join(folderFrom(env.GEMINI_CLI_HOME, inHome()), '.gemini')
const blockIn = (path: string): Block => ({ path: join(path, 'settings.json'), keys: ['mcpServers'] })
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

function isExcluded(name: string, settings: Fields): boolean {
  return EXCLUDED.some(at => stringsOf(valueAt(settings, at)).includes(name))
}

function isSwitchedOff(name: string, around: Surroundings): boolean {
  const enablement = around.read(join(folder(around.env), 'mcp-server-enablement.json'))
  return (
    isExcluded(name, settingsOf(around)) ||
    [name, name.toLowerCase()].some(key => valueAt(enablement, [key, 'enabled']) === false)
  )
}

/** The `allowed` lists that leave `name` out. Gemini takes an empty list as no list. */
function listsWithout(name: string, settings: Fields): [keys: string[], names: string[]][] {
  return ALLOWED.map((at): [string[], string[]] => [at, stringsOf(valueAt(settings, at))]).filter(
    ([, names]) => names.length > 0 && !names.includes(name),
  )
}

/** What the lists in `settings` say about the tools of the server `name`. */
function listedRules(name: string, settings: Fields): Rule[] {
  const prefix = `mcp_${name}_`
  const rules = TOOL_LISTS.flatMap(([at, policy]) =>
    stringsOf(valueAt(settings, at)).map((tool): Rule => {
      // An excluded name without a server is excluded on every server.
      const isBare = policy === 'deny' && /^(?!mcp_)[\w.-]+$/.test(tool) && !OWN_TOOL.test(tool)
      return [isBare ? prefix + tool : tool, policy]
    }),
  )
  return rulesUnder(prefix, rules)
}

interface PolicyRule {
  readonly rule: Rule
  /** False if it looks at arguments, the mode or the like. */
  readonly isPlain: boolean
}

/** What a policy file says about the tools of the server `name`. */
function policyRules(name: string, file: Fields): PolicyRule[] {
  return [file.rule]
    .flat()
    .map(fieldsOf)
    .flatMap(written => {
      const { decision, mcpName, toolName = mcpName && '*' } = written
      const policy = decision === 'allow' || decision === 'deny' ? decision : 'ask'
      const tools = stringsOf(toolName).map((tool): Rule => [tool, policy])
      if (typeof mcpName === 'string' && !covers(mcpName, name)) return []
      const isPlain = Object.keys(written).every(key => PLAIN_RULE_KEYS.includes(key))
      return (mcpName ? tools : rulesUnder(`mcp_${name}_`, tools)).map(rule => ({ rule, isPlain }))
    })
}

function policyFiles(around: Surroundings): string[] {
  const places = [join(folder(around.env), 'policies'), ...stringsOf(settingsOf(around).policyPaths)]
  return places.flatMap(place => filesIn(withHomeFolder(place), '.toml'))
}

function toolRules(name: string, around: Surroundings): Rule[] {
  const inFiles = policyFiles(around).flatMap(path => policyRules(name, around.read(path)))
  return [
    ...listedRules(name, settingsOf(around)),
    ...inFiles.filter(({ isPlain }) => isPlain).map(({ rule }) => rule),
  ]
}

/** A file with a restriction on the server that holds only at times, or that is a project's or an administrator's. */
function placeRestricting(name: string, around: Surroundings): string | undefined {
  const { env, read, consult, project } = around
  const system = systemFolder({
    linux: 'gemini-cli',
    darwin: 'GeminiCli',
    win32: 'C:\\ProgramData\\gemini-cli',
  })
  const otherSettings = [
    blockIn(join(project, '.gemini')).path,
    env.GEMINI_CLI_SYSTEM_SETTINGS_PATH || join(system, 'settings.json'),
    env.GEMINI_CLI_SYSTEM_DEFAULTS_PATH || join(system, 'system-defaults.json'),
  ].filter(path => path !== blockIn(folder(env)).path)
  const restrictions = (file: Fields): PolicyRule[] =>
    policyRules(name, file).filter(({ rule }) => isRestriction(rule))
  const restricts = (settings: Fields): boolean =>
    isExcluded(name, settings) ||
    listsWithout(name, settings).length > 0 ||
    listedRules(name, settings).some(isRestriction)
  return (
    policyFiles(around).find(path => restrictions(read(path)).some(({ isPlain }) => !isPlain)) ??
    filesIn(join(system, 'policies'), '.toml').find(path => restrictions(consult(path)).length > 0) ??
    otherSettings.find(path => restricts(consult(path)))
  )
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
  projectBlocks: ({ project }) => [blockIn(join(project, '.gemini'))],

  translate(name, written, around) {
    if (isSwitchedOff(name, around) || listsWithout(name, settingsOf(around)).length > 0)
      throw refusal('SETUP_STAYS_OFF', {})
    const { read, dropped } = readEntry(keys, written)
    const place = placeRestricting(name, around)
    if (place) throw refusal('SETUP_STAYS_RESTRICTED', { place })
    const rules = toolRules(name, around)
    const type = read.httpUrl ? 'http' : (read.type ?? (read.url && 'sse'))
    return {
      entry: odaEntry({ ...read, type, url: read.httpUrl ?? read.url }, dialect(around.env)),
      rules: asPolicy(read.trust ? [['*', 'allow'], ...rules] : rules, 'strictest'),
      dropped,
    }
  },

  forbids: (name, around) =>
    isSwitchedOff(name, around) || decide(toolRules(name, around), 'run_code', 'strictest') === 'deny',

  ownDenials(around) {
    const listed = TOOL_LISTS.flatMap(([at, policy]) =>
      policy === 'deny' ? stringsOf(valueAt(settingsOf(around), at)) : [],
    )
    const inFiles = policyFiles(around)
      .flatMap(path => [around.consult(path).rule].flat().map(fieldsOf))
      .filter(({ decision, mcpName }) => decision === 'deny' && !mcpName)
      .flatMap(({ toolName, commandPrefix, commandRegex }) =>
        stringsOf(toolName ?? ((commandPrefix ?? commandRegex) ? 'run_shell_command' : [])),
      )
    return [...listed, ...inFiles].filter(tool => FILE_SHELL_OR_WEB_TOOL.test(tool))
  },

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
