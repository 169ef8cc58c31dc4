import { join } from 'node:path'
import { type Fields, valueAt } from '@oda/config/internal'
import * as z from 'zod'
import { covers } from '../../policy/wildcards.js'
import type { Client, Env, Launch, Surroundings } from '../client.js'
import { appsFolder, inHome } from '../folders.js'
import { entryVariables, networkVariablesIn } from '../oda-entry.js'
import { refusal } from '../refuse.js'
import { asPolicy, type Rule } from '../rules.js'
import { stringsOf } from '../settings-text.js'
import { type Dialect, odaEntry, optionalVariable, readEntry, shapes, usualKeys } from '../translate.js'

const keys = { ...usualKeys, envFile: shapes.text, gallery: shapes.unused, version: shapes.unused }

const cursorKeys = {
  ...keys,
  auth: z
    .strictObject({ CLIENT_ID: shapes.text, CLIENT_SECRET: shapes.text, scopes: shapes.words })
    .optional(),
}

/** Only the editor knows `${input:…}`, `${config:…}` and their kin. Oda gets its workspace from the editor's roots. */
const dialect: Dialect = {
  variable:
    /\$\{(?:env:([A-Za-z_]\w*)|(userHome|pathSeparator|workspaceFolder(?:Basename)?)|(\/)|[\w.:-]+)\}/g,
  respell([reference, name, shared, separator]) {
    if (name) return optionalVariable(name)
    if (separator) return '${pathSeparator}'
    if (!shared) throw refusal('SETUP_STAYS_VARIABLE', { reference })
    return reference
  },
  startsInProject: false,
}

function register(launch: Launch, entry: Fields, { env }: Surroundings): Fields {
  const passed = [...launch.variables, ...networkVariablesIn(env)]
  return {
    type: 'stdio',
    command: launch.command,
    args: launch.args,
    env: entryVariables(launch, entry.env, passed, name => `\${env:${name}}`),
  }
}

function cursorDenials({ read }: Surroundings): string[] {
  return stringsOf(valueAt(read(inHome('.cursor', 'cli-config.json')), ['permissions', 'deny']))
}

/** Cursor's command line agent denies tools as `Mcp(server:tool)`. */
function deniedInCursor(name: string, around: Surroundings): Rule[] {
  return cursorDenials(around).flatMap((written): Rule[] => {
    const [, server, tool] = /^Mcp\((.+):(.+)\)$/.exec(written) ?? []
    return server && tool && covers(server, name) ? [[tool, 'deny']] : []
  })
}

export const cursor: Client = {
  name: 'cursor',
  title: 'Cursor',
  canAsk: true,
  sharesVariables: true,
  hasOwnSwitches: true,
  blocks: () => [{ path: inHome('.cursor', 'mcp.json'), keys: ['mcpServers'] }],
  traces: () => [inHome('.cursor')],
  projectBlocks: ({ project }) => [{ path: join(project, '.cursor', 'mcp.json'), keys: ['mcpServers'] }],
  translate(name, written, around) {
    const { read, dropped } = readEntry(cursorKeys, written)
    const { CLIENT_ID: clientId, CLIENT_SECRET: clientSecret, scopes } = read.auth ?? {}
    const entry = odaEntry({ ...read, oauth: { clientId, clientSecret, scopes } }, dialect)
    return { entry, rules: asPolicy(deniedInCursor(name, around), 'strictest'), dropped }
  },
  ownDenials: around => cursorDenials(around).filter(rule => !rule.startsWith('Mcp(')),
  register,
}

const codeFolder = (env: Env): string => join(appsFolder(env), 'Code', 'User')

export const vscode: Client = {
  name: 'vscode',
  title: 'VS Code',
  canAsk: true,
  sharesVariables: true,
  hasOwnSwitches: true,
  blocks: env => [
    { path: join(codeFolder(env), 'mcp.json'), keys: ['servers'] },
    { path: join(codeFolder(env), 'settings.json'), keys: ['mcp', 'servers'], isOutdated: true },
  ],
  traces: env => [codeFolder(env)],
  projectBlocks: ({ project }) => [{ path: join(project, '.vscode', 'mcp.json'), keys: ['servers'] }],
  translate(_, written) {
    const { read, dropped } = readEntry(keys, written)
    return { entry: odaEntry(read, dialect), dropped }
  },
  register,
}
