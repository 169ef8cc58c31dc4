import { join } from 'node:path'
import type { Client, Env } from '../client.js'
import { appsFolder } from '../folders.js'
import { entryVariables, networkVariablesIn } from '../oda-entry.js'
import { odaEntry, readEntry, usualKeys } from '../translate.js'

const folder = (env: Env): string => join(appsFolder(env), 'Claude')

export const claudeDesktop: Client = {
  name: 'claude-desktop',
  title: 'Claude Desktop',
  canAsk: false,
  sharesVariables: false,
  passesNoVariables: true,
  hasOwnSwitches: true,
  blocks: env => [{ path: join(folder(env), 'claude_desktop_config.json'), keys: ['mcpServers'] }],
  traces: env => [folder(env)],
  secrets: env => [join(folder(env), 'config.json')],

  translate(_, written) {
    const { read, dropped } = readEntry(usualKeys, written)
    return { entry: odaEntry(read, { startsInProject: false }), dropped }
  },

  register: (launch, entry, { env }) => ({
    command: launch.command,
    args: launch.args,
    // It fills in no variables, so these are written out. The config's are not: they are secrets.
    env: entryVariables(launch, entry.env, networkVariablesIn(env), name => env[name]),
  }),
}
