import { existsSync, mkdirSync } from 'node:fs'
import { dirname, isAbsolute, join, resolve } from 'node:path'
import { type Catalog, defaultCatalog, nearestName, Refusal } from '@oda/error-catalog'
import type * as z from 'zod'
import type { Config, ServerConfig } from './config.js'
import { homeFolder } from './home-folder.js'
import { readSavedText } from './saved-text.js'
import { configSchema } from './schema.js'
import { createSecrets } from './secrets.js'
import { parseSettings } from './settings.js'
import { ValueReader } from './value-reader.js'
import type { Surroundings } from './variables.js'

export interface ConfigOptions {
  /** Default: `config.json` in the user's config folder, if it is there. Never a file found in the workspace. */
  readonly path?: string | undefined
  /** What `${workspaceFolder}` stands for. Default: the current folder. */
  readonly workspace?: string | undefined
  readonly env?: Surroundings['env'] | undefined
  readonly catalog?: Catalog | undefined
}

/** Tells a server which configs are already open above it. People point Oda at a client's config that lists Oda itself. */
const OPEN_CONFIGS = 'ODA_OPEN_CONFIGS'

/** Rejects with a refusal that gives the line and column of each mistake. */
export async function loadConfig(options: ConfigOptions = {}): Promise<Config> {
  const { env = process.env, catalog = defaultCatalog } = options
  const home =
    env.XDG_CONFIG_HOME && isAbsolute(env.XDG_CONFIG_HOME)
      ? env.XDG_CONFIG_HOME
      : join(homeFolder(), '.config')
  const userFolder = join(home, 'oda')
  const path = resolve(options.path ?? join(userFolder, 'config.json'))
  const text = await readSavedText(path, catalog)
  if (text === undefined && options.path !== undefined) {
    throw new Refusal(catalog, 'SAVED_FILE_UNREADABLE', { path, problem: 'there is no such file' })
  }
  const open = env[OPEN_CONFIGS]?.split('\n') ?? []
  if (open.includes(path)) throw new Refusal(catalog, 'CONFIG_STARTS_ITSELF', { path })

  const surroundings = { env, workspace: resolve(options.workspace ?? '.'), secrets: createSecrets() }
  const schema = configSchema.transform((file, context) => {
    const report = (keys: (string | number)[], message: string): void =>
      context.addIssue({ code: 'custom', path: keys, message })
    const reader = new ValueReader(dirname(path), surroundings, report)
    const servers = readServers(file, reader, report, { [OPEN_CONFIGS]: [...open, path].join('\n') })
    const packages = file.packages.map((folder, index) => reader.path(folder, ['packages', index]))
    return { file, servers, packages, envFiles: reader.envFiles }
  })
  const { file, servers, packages, envFiles } = parseSettings(
    text?.trim() ? text : '{}',
    schema,
    path,
    catalog,
  )

  if (Object.values(servers).some(server => 'url' in server)) makeTokenFolder(userFolder)
  const { mode, network, backend, limits, policy, maxResultCharacters } = file
  return {
    servers,
    mode,
    network,
    backend,
    limits,
    packages,
    policy,
    maxResultCharacters,
    path: text === undefined ? undefined : path,
    tokenFile: join(userFolder, 'tokens.json'),
    hidden: [userFolder, path, ...envFiles].filter(secret => existsSync(secret)),
    secrets: surroundings.secrets,
    warnings: slipsIn(file).map(slip => `${path}: ${slip}`),
  }
}

function readServers(
  file: z.infer<typeof configSchema>,
  reader: ValueReader,
  report: (keys: string[], problem: string) => void,
  marker: Record<string, string>,
): Record<string, ServerConfig> {
  const servers = new Map<string, ServerConfig>()
  for (const block of ['mcpServers', 'servers'] as const) {
    for (const [name, entry] of Object.entries(file[block] ?? {})) {
      const server = reader.server(entry, [block, name])
      if (!server) continue
      if (servers.has(name)) report([block, name], 'mcpServers already has a server of this name')
      servers.set(name, 'command' in server ? { ...server, env: { ...server.env, ...marker } } : server)
    }
  }
  return Object.fromEntries(servers)
}

/** A sandbox can hide only what exists when it starts, and a login may come later. */
function makeTokenFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 })
  } catch {
    // Then no token can be saved there either, and the login says so.
  }
}

/** Unknown keys are other apps' and are ignored, which would also silently drop a misspelt `policy`. */
function slipsIn(file: object): string[] {
  const known = Object.keys(configSchema.shape)
  return Object.keys(file).flatMap(key => {
    const meant = known.includes(key) ? undefined : nearestName(key, known)
    const isSlip = meant !== undefined && Math.abs(meant.length - key.length) <= 2
    return isSlip ? [`"${key}" is ignored. Did you mean "${meant}"?`] : []
  })
}
