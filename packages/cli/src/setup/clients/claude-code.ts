import { join } from 'node:path'
import { type Fields, valueAt } from '@oda/config/internal'
import * as z from 'zod'
import type { Client, Env, Surroundings } from '../client.js'
import { folderFrom, inHome, systemFolder } from '../folders.js'
import { entryVariables } from '../oda-entry.js'
import { refusal } from '../refuse.js'
import { asPolicy, decide, isRestriction, type Rule, rulesUnder } from '../rules.js'
import { fieldsOf, stringsOf } from '../settings-text.js'
import { type Dialect, odaEntry, readEntry, shapes, usualKeys } from '../translate.js'

const keys = {
  ...usualKeys,
  alwaysLoad: shapes.unused,
  oauth: z
    .strictObject({
      clientId: shapes.text,
      callbackPort: z.int().optional(),
      scopes: z.union([z.string(), z.array(z.string())]).optional(),
    })
    .transform(({ callbackPort, ...oauth }) => ({
      ...oauth,
      // The address that the client was registered with for Claude Code.
      redirectUri: callbackPort && `http://localhost:${callbackPort}/callback`,
    }))
    .optional(),
}

const OWN_TOOL = /^(?:Read|Write|\w*Edit|Glob|Grep|Bash|PowerShell|WebFetch|WebSearch)(?:\(|$)/
/** A hook's matcher for every tool, or for every server's. */
const GENERAL_MATCHER = /^\^?(?:\*|\.[*+]|mcp__(?:\.?[*+](?:__\.[*+])?)?)?\$?$/

const dialect: Dialect = {
  variable: /\$\{([A-Za-z_]\w*)(?::-[^}]*)?\}/g,
  respell([reference, name]) {
    if (name?.startsWith('CLAUDE_P')) throw refusal('SETUP_STAYS_VARIABLE', { reference })
    return reference
  },
  startsInProject: true,
}

const folder = (env: Env): string => folderFrom(env.CLAUDE_CONFIG_DIR, inHome('.claude'))
const stateFile = (env: Env): string => join(folderFrom(env.CLAUDE_CONFIG_DIR, inHome()), '.claude.json')
const settingsFile = (env: Env): string => join(folder(env), 'settings.json')
const prefixOf = (name: string): string => `mcp__${name.replace(/[^\w-]/g, '_')}__`
const projectsOf = ({ env, read }: Surroundings): Fields => fieldsOf(read(stateFile(env)).projects)

/** `mcp__server` alone stands for all its tools. */
function toolRules(name: string, settings: Fields): Rule[] {
  const prefix = prefixOf(name)
  const rules = (['allow', 'ask', 'deny'] as const).flatMap(policy =>
    stringsOf(valueAt(settings, ['permissions', policy])).flatMap((written): Rule[] => {
      const tool = written.replace(/\(.*\)$/s, '')
      // Oda does not look at arguments. A restriction then holds for every call, and a permission for none.
      if (policy === 'allow' && tool !== written) return []
      return [[`${tool}__` === prefix ? `${prefix}*` : tool, policy]]
    }),
  )
  return rulesUnder(prefix, rules)
}

function isListedOff(name: string, settings: Fields): boolean {
  const names = (key: string): unknown[] => [settings[key]].flat().map(one => fieldsOf(one).serverName ?? one)
  return (
    ['deniedMcpServers', 'disabledMcpServers'].some(key => names(key).includes(name)) ||
    (Array.isArray(settings.allowedMcpServers) && !names('allowedMcpServers').includes(name))
  )
}

/** A hook that matches the server's tools by name would no longer see their calls. */
function hasHook(name: string, { hooks }: Fields): boolean {
  return Object.values(fieldsOf(hooks))
    .flat()
    .flatMap(hook => stringsOf(fieldsOf(hook).matcher))
    .some(matcher => matcher.includes(prefixOf(name).slice(0, -2)) || /mcp__\.[*+]__\w/.test(matcher))
}

function projectFiles(project: string): string[] {
  return ['settings.json', 'settings.local.json'].map(file => join(project, '.claude', file))
}

/** The user's settings and those of the current project. */
function filesInForce({ env, project }: Surroundings): string[] {
  return [...new Set([settingsFile(env), ...projectFiles(project)])]
}

/** A file or project with a restriction on the server that holds only there, or that Oda cannot apply. */
function placeRestricting(name: string, around: Surroundings): string | undefined {
  const { env, read, consult } = around
  if (hasHook(name, read(settingsFile(env)))) return settingsFile(env)
  const projects = projectsOf(around)
  const [project] = Object.entries(projects).find(([, one]) => isListedOff(name, fieldsOf(one))) ?? []
  if (project) return project
  const system = systemFolder({
    linux: 'claude-code',
    darwin: 'ClaudeCode',
    win32: 'C:\\Program Files\\ClaudeCode',
  })
  const ofProjects = [around.project, ...Object.keys(projects)].flatMap(projectFiles)
  return [join(system, 'managed-settings.json'), ...ofProjects]
    .filter(path => path !== settingsFile(env))
    .find(path => {
      const settings = consult(path)
      return (
        toolRules(name, settings).some(isRestriction) ||
        isListedOff(name, settings) ||
        hasHook(name, settings)
      )
    })
}

export const claudeCode: Client = {
  name: 'claude-code',
  title: 'Claude Code',
  canAsk: true,
  sharesVariables: true,
  blocks: env => [{ path: stateFile(env), keys: ['mcpServers'] }],
  traces: env => [stateFile(env), folder(env)],
  secrets: env => [
    `${stateFile(env)}.backup`,
    ...['.credentials.json', 'settings.json', 'backups'].map(name => join(folder(env), name)),
  ],

  projectBlocks: around => [
    ...[around.project, ...Object.keys(projectsOf(around))].map(project => ({
      path: join(project, '.mcp.json'),
      keys: ['mcpServers'],
    })),
    ...Object.keys(projectsOf(around)).map(path => ({
      path: stateFile(around.env),
      keys: ['projects', path, 'mcpServers'],
    })),
  ],

  translate(name, written, around) {
    const { env, read: readFile } = around
    const settings = readFile(settingsFile(env))
    if (isListedOff(name, settings) || isListedOff(name, readFile(stateFile(env))))
      throw refusal('SETUP_STAYS_OFF', {})
    const place = placeRestricting(name, around)
    if (place) throw refusal('SETUP_STAYS_RESTRICTED', { place })
    const { read, dropped } = readEntry(keys, written)
    return {
      entry: odaEntry(read, dialect),
      rules: asPolicy(toolRules(name, settings), 'strictest'),
      dropped,
    }
  },

  forbids(name, { env, read }) {
    const settings = read(settingsFile(env))
    return (
      isListedOff(name, settings) || decide(toolRules(name, settings), 'run_code', 'strictest') === 'deny'
    )
  },

  ownDenials: around =>
    filesInForce(around)
      .flatMap(path => stringsOf(valueAt(around.consult(path), ['permissions', 'deny'])))
      .filter(rule => OWN_TOOL.test(rule)),

  generalHooks: around =>
    filesInForce(around).filter(path =>
      [valueAt(around.consult(path), ['hooks', 'PreToolUse']) ?? []]
        .flat()
        .flatMap(hook => stringsOf(fieldsOf(hook).matcher ?? '').flatMap(matcher => matcher.split('|')))
        .some(matcher => GENERAL_MATCHER.test(matcher)),
    ),

  register: (launch, entry) => ({
    type: 'stdio',
    command: launch.command,
    args: launch.args,
    env: entryVariables(launch, entry.env),
  }),
}
