import { join } from 'node:path'
import { type Config, loadConfig } from '@oda/config'
import { makeUserFolder, userConfigFolder, userConfigPath } from '@oda/config/internal'
import { defaultCatalog, messageOf } from '@oda/error-catalog'
import type { Servers } from '@oda/mcp'
import type { AccessMode, Approve, PolicyRules, StartReceipt } from '@oda/protocol'
import { type Chat, type ChatOptions, createOda, type Oda, readPackageFolder } from '@oda/runtime'
import type { SavedPackage } from '@oda/services'
import { CredentialFile } from '@oda/services/internal'
import { UsageError } from './exit.js'
import type { SharedFlags } from './flags.js'
import type { LivePolicy } from './policy/live-policy.js'
import { appLog } from './terminal/output.js'
import { notingTools, type ToolNames, unmatchedPolicies } from './unmatched-policies.js'

export interface Session {
  readonly oda: Oda
  readonly config: Config
  readonly mode: AccessMode
  /** The config's MCP servers, if it has any. They connect in the background. */
  readonly servers: Servers | undefined
  /** The app log, with secrets taken out. */
  readonly log: (line: string) => void
  /** A new chat in which the person's packages have started. Its `approve` gets what `--yes` does not answer. */
  readonly openChat: (options: ChatOptions, signal?: AbortSignal) => Promise<Chat>
  /** Warns of the policies that match no tool, once the servers have connected. The first chat starts it. */
  readonly checkPolicy: () => Promise<void>
}

export interface SessionOptions {
  /** Paths to hide, besides the config's. */
  readonly hidden?: readonly string[]
  /** For a command that knows how many programs it runs, so that no spare process goes unused. */
  readonly mostSpares?: number
  /** For a command that keeps running: changes to the config's policy take effect without a restart. */
  readonly followsPolicy?: boolean
  /** Changes the config once it is read. */
  readonly adjust?: ((config: Config) => Promise<Config>) | undefined
  /** Gets the warnings about the config. Default: the app log. */
  readonly warn?: (warning: string) => void
}

function logWarning(warning: string): void {
  appLog(`warning: ${warning}`)
}

export async function configFor(
  flags: SharedFlags,
  warn = logWarning,
  adjust?: SessionOptions['adjust'],
): Promise<Config> {
  const { config: path, workspace, mode, allowNetwork } = flags
  const loaded = await loadConfig({ path, workspace, mode, network: allowNetwork ? 'allow' : undefined })
  const config = (await adjust?.(loaded)) ?? loaded
  for (const warning of config.warnings) warn(config.secrets.redact(warning))
  return config
}

/** Opens the runtime that the flags and the config describe, for as long as `work` takes. A flag wins over the config. */
export async function withSession<T>(
  flags: SharedFlags,
  work: (session: Session) => Promise<T>,
  { hidden = [], mostSpares, followsPolicy, adjust, warn = logWarning }: SessionOptions = {},
): Promise<T> {
  // A sandbox can hide only what exists, and a config, a login or a console's address may be put there at any time.
  makeUserFolder(userConfigFolder())
  const config = await configFor(flags, warn, adjust)
  const credentialStore = new CredentialFile(join(userConfigFolder(), 'credentials.json'), defaultCatalog)
  // What earlier sessions set is secret from the start.
  await credentialStore.read().catch((error: unknown) => warn(messageOf(error)))
  const secrets: Config['secrets'] = {
    add: secret => config.secrets.add(secret),
    redact: text => config.secrets.redact(credentialStore.redact(text)),
  }
  const { tokenFile, mode = 'read-only', unavailableServers = [], readOnly = [] } = config
  const log = (line: string): void => appLog(secrets.redact(line))
  const folders = [...new Set([...config.packages, ...(flags.package ?? [])])]
  const packages = await Promise.all(
    folders.map(async folder => ({ folder, saved: await readPackageFolder(folder) })),
  )
  const path = config.path ?? userConfigPath()
  const oda: Oda = await createOda({
    workspace: flags.workspace,
    mode,
    network: config.network,
    backend: flags.backend ?? config.backend,
    limits: withFewerSpares(config.limits, mostSpares),
    policy: config.policy,
    tracing: 'off',
    allowAlways: async name => (await livePolicy()).allowAlways(name),
    // A config that is followed may be made later.
    hidden: [...new Set([...config.hidden, ...(followsPolicy ? [userConfigFolder(), path] : []), ...hidden])],
    readOnly: [...readOnly, ...folders],
    writable: config.writable,
    reads: config.reads,
    readable: config.readable,
    allowHosts: config.allowHosts,
    commandEnv: config.commandEnv,
    credentials: config.credentials,
    credentialStore,
    halves: config.halves ?? 'process',
    typeCheck: config.typeCheck ?? 'explain',
    redact: secrets.redact,
    log: appLog,
  })

  const toolNames: ToolNames = new Map()
  let servers: Servers | undefined
  let policyChecked: Promise<void> | undefined

  async function warnOfPolicy(rules: PolicyRules): Promise<void> {
    const statuses = (await servers?.settled()) ?? []
    const down = statuses.filter(({ problem }) => problem !== undefined).map(({ name }) => name)
    for (const warning of unmatchedPolicies(oda, rules, toolNames, down)) warn(`${path}: ${warning}`)
  }
  const checkPolicy = (): Promise<void> => (policyChecked ??= warnOfPolicy(config.policy))

  let loading: Promise<LivePolicy> | undefined
  function livePolicy(): Promise<LivePolicy> {
    const onFollowed = (rules: PolicyRules): void => void policyChecked?.then(() => warnOfPolicy(rules))
    return (loading ??= import('./policy/live-policy.js').then(
      ({ LivePolicy }) => new LivePolicy({ oda, config, path, mode, log, onFollowed }),
    ))
  }
  let followed: LivePolicy | undefined

  async function openChat(options: ChatOptions, signal?: AbortSignal): Promise<Chat> {
    const { approve } = options
    const chat = oda.chat(flags.yes && approve ? { ...options, approve: withYes(approve) } : options)
    followed?.observe(chat)
    for (const { folder, saved } of packages) {
      const { tools } = await startPackage(chat, saved, signal).catch(async (error: unknown) => {
        await chat.close()
        throw new UsageError(`the package in ${folder} did not start: ${messageOf(error)}`)
      })
      toolNames.set(undefined, new Set([...(toolNames.get(undefined) ?? []), ...tools]))
    }
    for (const { name, state, waitingFor, hints = [] } of chat.controls.packages.list()) {
      if (state === 'parked')
        log([`package "${name}" waits for: ${waitingFor.join(', ')}.`, ...hints].join(' '))
    }
    void checkPolicy()
    return chat
  }

  try {
    followed = followsPolicy ? await livePolicy() : undefined
    followed?.follow()
    if (Object.keys(config.servers).length + unavailableServers.length > 0) {
      // The MCP SDK takes longer to load than a short program takes to run.
      const { connectServers } = await import('@oda/mcp')
      servers = connectServers(notingTools(oda, toolNames), config.servers, {
        tokenFile,
        secrets,
        log,
        unavailableServers,
      })
    }
    return await work({ oda, config, mode, servers, log, openChat, checkPolicy })
  } finally {
    followed?.close()
    await oda.close().finally(() => servers?.close())
  }
}

function withYes(approve: Approve): Approve {
  return question => {
    const needsPerson = question.kind === 'wider-access' || (question.kind === 'tool' && question.form)
    return needsPerson ? approve(question) : true
  }
}

function withFewerSpares(limits: Config['limits'], most: number | undefined): Config['limits'] {
  return most === undefined ? limits : { ...limits, spares: Math.min(limits?.spares ?? most, most) }
}

export async function startPackage(
  chat: Chat,
  saved: SavedPackage,
  signal?: AbortSignal,
): Promise<StartReceipt> {
  const { packages } = chat.controls
  return packages.run({ ...(await packages.define(saved)), mode: 'run' }, signal)
}
