import { existsSync, lstatSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { type Catalog, defaultCatalog, Refusal } from '@oda/error-catalog'
import { type AccessMode, accessModeSchema, type Network } from '@oda/protocol'
import { withDefaultReserve } from '@oda/protocol/internal'
import { decodeText, isWebAddress } from '@oda/util/internal'
import { readAccessLists } from './access-lists.js'
import type { Config } from './config.js'
import { readApis } from './read-apis.js'
import { readCredentials } from './credentials.js'
import { warnOfFileKeys } from './ignored-keys.js'
import { isComment, valueAt } from './keys.js'
import { readServers } from './read-servers.js'
import { isNotUnicode, readSavedBytes } from './saved-text.js'
import { type FileEntry, fileSchema } from './schema.js'
import { createSecrets } from './secrets.js'
import { SettingsFile } from './settings.js'
import { makeUserFolder, userConfigFolder, userConfigPath } from './user-folder.js'
import { type Reading, ValueReader } from './value-reader.js'
import type { VariableSources } from './variables.js'
import { Warnings } from './warnings.js'

export interface ConfigOptions {
  /** Default: `config.json` in the user's config folder, if it is there. Never a file found in the workspace. */
  readonly path?: string | undefined
  /** What `${workspaceFolder}` stands for. Default: the current folder. */
  readonly workspace?: string | undefined
  readonly env?: VariableSources['env'] | undefined
  readonly catalog?: Catalog | undefined
  /** Wins over the file's `mode`, as `--mode` does, with a warning if it lifts a restriction that is written there. */
  readonly mode?: AccessMode | undefined
  /** The same for `network`. */
  readonly network?: Network | undefined
}

/** Tells a server which configs are already open above it. People point Oda at a client's config that lists Oda itself. */
const OPEN_CONFIGS = 'ODA_OPEN_CONFIGS'
/** As in `mcpServers.NAME.env.NAME`. */
const DEEPEST_KEY = 4

/** Rejects with a refusal that gives the line and column of each mistake. A mistake in a server loses only that server. */
export async function loadConfig(options: ConfigOptions = {}): Promise<Config> {
  const { env = process.env, catalog = defaultCatalog } = options
  const userFolder = userConfigFolder(env)
  const path = resolve(options.path ?? userConfigPath(env))
  const bytes = readSavedBytes(path, catalog)
  if (!bytes && options.path !== undefined) {
    throw new Refusal(catalog, 'SAVED_FILE_UNREADABLE', { path, problem: 'there is no such file' })
  }
  const open = env[OPEN_CONFIGS]?.split('\n') ?? []
  if (open.includes(path)) throw new Refusal(catalog, 'CONFIG_STARTS_ITSELF', { path })

  const text = bytes ? decodeText(bytes) : ''
  const file = new SettingsFile(text.trim() ? text : '{}', path, catalog)
  const settings = file.parse(fileSchema)
  const secrets = createSecrets()
  const warnings = new Warnings(file)
  const reading: Reading = { env, workspace: resolve(options.workspace ?? '.'), file, secrets, warnings }

  const reader = new ValueReader(reading)
  const packages = settings.packages.map((folder, index) => reader.path(folder, ['packages', index]))
  if (reader.problems.length > 0) throw file.refusal(reader.problems)

  if (!bytes) warnOfUnreadConfig(path, warnings)
  else if (!text.trim()) warnings.in(path, 'CONFIG_FILE_EMPTY', {})
  else if (isNotUnicode(bytes)) warnings.in(path, 'CONFIG_NOT_UNICODE', {})
  const { hidden, ...lists } = readAccessLists(reading)
  const credentials = readCredentials(reading)
  warnOfOverridden(settings, options, reading)
  for (const keys of file.repeatedKeys(DEEPEST_KEY)) {
    if (!isComment(keys.at(-1))) warnings.atKey(keys, 'CONFIG_KEY_REPEATED', { key: String(keys.at(-1)) })
  }
  const marker = { [OPEN_CONFIGS]: [...open, path].join('\n') }
  const { servers, unavailableServers, envFiles } = readServers(settings, marker, reading)
  const serverNames = [...Object.keys(servers), ...unavailableServers.map(({ name }) => name)]
  const { apis, unavailableApis } = readApis(settings, serverNames, reading)
  warnOfFileKeys(settings, warnings)

  // A sandbox can hide only what exists when it starts, and a login may come later.
  if (Object.values(servers).some(server => 'url' in server)) makeUserFolder(userFolder)
  // The usual config may be a link out of its folder, and another Oda may read it.
  const ownPaths = [
    ...[userFolder, path].filter(own => existsSync(own)),
    ...[userConfigPath(env)].filter(isLink),
  ]
  const { backend, limits, policy, maxResultCharacters, typeCheck, halves } = settings
  const losses = [
    ...unavailableServers.map(({ name, problem }) =>
      catalog.message('SERVER_UNAVAILABLE', { server: name, cause: problem }),
    ),
    ...unavailableApis.map(({ name, problem }) =>
      catalog.message('API_UNAVAILABLE', { api: name, cause: problem }),
    ),
  ]
  // A description says where the API's secrets go.
  const descriptions = Object.values(apis).flatMap(({ spec }) => (isWebAddress(spec) ? [] : spec))
  return {
    servers,
    unavailableServers,
    apis,
    unavailableApis,
    mode: options.mode ?? settings.mode,
    network: options.network ?? settings.network,
    reads: settings.reads,
    backend,
    limits: withDefaultReserve(limits, valueAt(file.value, ['limits', 'concurrentRuns']) !== undefined),
    packages,
    policy,
    maxResultCharacters,
    typeCheck,
    halves,
    history: settings.history,
    path: bytes && path,
    tokenFile: join(userFolder, 'tokens.json'),
    hidden: [...new Set([...ownPaths, ...envFiles, ...hidden])],
    ...lists,
    ...(descriptions.length > 0 && { readOnly: [...(lists.readOnly ?? []), ...descriptions] }),
    credentials,
    secrets,
    warnings: [...losses, ...warnings.list()],
  }
}

/** The user has no config at `path`, but may think so: a link there is broken, or the file has another ending. */
function warnOfUnreadConfig(path: string, warnings: Warnings): void {
  for (const candidate of [path, `${path}c`, `${path}5`, `${path}.txt`]) {
    try {
      lstatSync(candidate)
      warnings.in(candidate, 'CONFIG_FILE_NOT_READ', { isBrokenLink: candidate === path })
    } catch {
      // Nothing is there, as expected.
    }
  }
}

/** Settings that are written down, but that an option or another setting leaves without effect. */
function warnOfOverridden(settings: FileEntry, options: ConfigOptions, { file, warnings }: Reading): void {
  const { mode = settings.mode, network = settings.network } = options
  const modes = accessModeSchema.options
  if (mode && settings.mode && modes.indexOf(mode) > modes.indexOf(settings.mode))
    warnings.at(['mode'], 'CONFIG_OVERRIDDEN', { written: settings.mode, used: mode })
  if (settings.network === 'deny' && network === 'allow')
    warnings.at(['network'], 'CONFIG_OVERRIDDEN', { written: 'deny', used: network })
  if (mode === 'full-access') {
    const guards = ['hidden', 'readOnly', 'allowHosts'].filter(key => [settings[key] ?? []].flat().length > 0)
    for (const key of network === 'deny' ? [...guards, 'network'] : guards)
      warnings.atKey([key], 'CONFIG_FULL_ACCESS', { key })
  }
  const { timeoutMs, maxTimeoutMs } = settings.limits
  if (valueAt(file.value, ['limits', 'timeoutMs']) !== undefined && timeoutMs > maxTimeoutMs)
    warnings.at(['limits', 'timeoutMs'], 'CONFIG_TIMEOUT_CAPPED', { timeoutMs, maxTimeoutMs })
}

function isLink(path: string): boolean {
  try {
    return lstatSync(path).isSymbolicLink()
  } catch {
    return false
  }
}
