import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { type Fields, isFields } from '@oda/config/internal'
import { toolPolicySchema } from '@oda/protocol'
import * as z from 'zod'
import type { Block, Client, Env, Surroundings } from '../client.js'
import { configHome, filesIn, folderFrom, inHome, systemFolder } from '../folders.js'
import { atLeast, entryVariables } from '../oda-entry.js'
import { refusal } from '../refuse.js'
import { asPolicy, decide, isRestriction, type Rule, rulesUnder, strictest } from '../rules.js'
import { fieldsOf } from '../settings-text.js'
import { type Dialect, odaEntry, optionalVariable, readEntry, shapes } from '../translate.js'

const keys = {
  type: z.enum(['local', 'remote']),
  command: shapes.words,
  environment: shapes.named,
  cwd: shapes.text,
  url: shapes.text,
  headers: shapes.named,
  oauth: z
    .union([
      // Oda, too, signs in only when the person asks it to.
      z.literal(false).transform(() => undefined),
      z.strictObject({
        clientId: shapes.text,
        clientSecret: shapes.text,
        scope: shapes.text,
        redirectUri: shapes.text,
        callbackPort: z.int().optional(),
      }),
    ])
    .optional(),
  timeout: shapes.unused,
}

const OWN_TOOL = /^(?:bash|read|edit|write|patch|list|glob|grep|webfetch|websearch|external_directory)$/

const dialect: Dialect = {
  variable: /\{env:([A-Za-z_]\w*)\}|\{(?:env|file):[^}]*\}/g,
  respell([reference, name]) {
    if (!name) throw refusal('SETUP_STAYS_VARIABLE', { reference })
    return optionalVariable(name)
  },
  startsInProject: true,
}

const folder = (env: Env): string => join(configHome(env), 'opencode')
const block = (...path: string[]): Block => ({ path: join(...path), keys: ['mcp'] })
const blocksIn = (path: string): [Block, Block] => [
  block(path, 'opencode.json'),
  block(path, 'opencode.jsonc'),
]
const prefixOf = (name: string): string => `${name.replace(/[^\w-]/g, '_')}_`

/** In the order in which opencode merges them. */
function settingsOf({ env, read }: Surroundings): Fields[] {
  return [block(folder(env), 'config.json'), ...blocksIn(folder(env)), ...customBlocks(env)].map(({ path }) =>
    read(path),
  )
}

function customBlocks(env: Env): Block[] {
  return [
    ...(env.OPENCODE_CONFIG ? [block(folderFrom(env.OPENCODE_CONFIG, ''))] : []),
    ...(env.OPENCODE_CONFIG_DIR ? blocksIn(folderFrom(env.OPENCODE_CONFIG_DIR, '')) : []),
  ]
}

/** `tools` is the older way to write `permission`. Of the rules that match a tool, the last wins. */
function toolRules(name: string, layers: readonly Fields[]): Rule[] {
  const written = new Map([
    ...layers.flatMap(({ tools }) =>
      Object.entries(fieldsOf(tools)).map(([pattern, on]): [string, unknown] => [
        pattern,
        on ? 'allow' : 'deny',
      ]),
    ),
    ...layers.flatMap(({ permission }) =>
      Object.entries(typeof permission === 'string' ? { '*': permission } : fieldsOf(permission)),
    ),
  ])
  const rules = [...written].flatMap(([pattern, value]): Rule[] => {
    const actions = isFields(value) ? Object.values(value) : [value]
    const policy = strictest(actions.map(action => toolPolicySchema.safeParse(action).data))
    // Oda has no `?`. As `*` it matches more, which is safe only for a restriction.
    return !policy || (policy === 'allow' && pattern.includes('?'))
      ? []
      : [[pattern.replaceAll('?', '*'), policy]]
  })
  return rulesUnder(prefixOf(name), rules)
}

/** An agent, project or administrator with rules for the server's tools. Oda cannot tell one agent or project from another. */
function placeRestricting(name: string, around: Surroundings): string | undefined {
  // A rule for every tool binds Oda's `run_code` as well, so it is not lost.
  const restrictions = (server: string, settings: Fields): number =>
    toolRules(server, [settings]).filter(isRestriction).length
  const restricts = (settings: Fields): boolean =>
    restrictions(name, settings) > restrictions('oda', settings)
  const agentsIn = ({ agent, mode }: Fields): [string, unknown][] =>
    Object.entries({ ...fieldsOf(mode), ...fieldsOf(agent) })
  const [agent] =
    settingsOf(around)
      .flatMap(agentsIn)
      .find(([, one]) => restricts(fieldsOf(one))) ?? []
  if (agent) return `agent.${agent}`
  const system = systemFolder({ linux: 'opencode', darwin: 'opencode', win32: 'C:\\ProgramData\\opencode' })
  const other = [...projectBlocks(around), ...blocksIn(system)].find(({ path }) => {
    const settings = around.consult(path)
    return restricts(settings) || agentsIn(settings).some(([, one]) => restricts(fieldsOf(one)))
  })
  if (other) return other.path
  return ['agent', 'agents']
    .flatMap(one => filesIn(join(folder(around.env), one), '.md'))
    .filter(path => existsSync(path))
    .find(path => {
      const [, frontMatter = ''] = readFileSync(path, 'utf8').split(/^---\s*$/m)
      return [prefixOf(name), `${name}*`].some(start => frontMatter.includes(start))
    })
}

function projectBlocks({ project }: Surroundings): Block[] {
  return [...blocksIn(project), ...blocksIn(join(project, '.opencode'))]
}

export const opencode: Client = {
  name: 'opencode',
  title: 'opencode',
  canAsk: false,
  sharesVariables: true,
  blocks: env => [
    ...blocksIn(folder(env)),
    { ...block(folder(env), 'config.json'), isOutdated: true },
    ...customBlocks(env),
  ],
  traces: env => [folder(env), ...customBlocks(env).map(({ path }) => path)],
  secrets: env =>
    ['auth.json', 'mcp-auth.json'].map(name =>
      join(folderFrom(env.XDG_DATA_HOME, inHome('.local', 'share')), 'opencode', name),
    ),
  projectBlocks,

  translate(name, written, around) {
    const place = placeRestricting(name, around)
    if (place) throw refusal('SETUP_STAYS_RESTRICTED', { place })
    const { read, dropped } = readEntry(keys, written)
    const [command, ...args] = read.command ?? []
    return {
      entry: odaEntry({ ...read, command, args, env: read.environment }, dialect),
      rules: asPolicy(toolRules(name, settingsOf(around)), 'last'),
      dropped,
    }
  },

  forbids: (name, around) => decide(toolRules(name, settingsOf(around)), 'run_code', 'last') === 'deny',

  ownDenials: around =>
    [...settingsOf(around), ...projectBlocks(around).map(({ path }) => around.consult(path))]
      .flatMap(({ tools, permission }) => Object.entries({ ...fieldsOf(tools), ...fieldsOf(permission) }))
      .filter(([tool]) => OWN_TOOL.test(tool))
      .flatMap(([tool, rule]) =>
        rule === 'deny' || rule === false
          ? tool
          : Object.entries(fieldsOf(rule)).flatMap(([what, one]) =>
              one === 'deny' ? `${tool} ${what}` : [],
            ),
      ),

  register: (launch, entry) => ({
    type: 'local',
    command: [launch.command, ...launch.args],
    environment: entryVariables(launch, entry.environment),
    timeout: atLeast(launch.timeoutMs, entry.timeout),
  }),
}
