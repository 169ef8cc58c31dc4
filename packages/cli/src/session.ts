import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { type Config, loadConfig } from '@oda/config'
import { makeUserFolder, userConfigFolder, userConfigPath } from '@oda/config/internal'
import { defaultCatalog, messageOf } from '@oda/error-catalog'
import { fileHistory } from '@oda/history'
import type { AccessMode, PolicyRules } from '@oda/protocol'
import { type Chat, type ChatOptions, createOda, type Oda } from '@oda/runtime'
import { CredentialFile } from '@oda/services/internal'
import { userStateFolder } from '@oda/util/internal'
import { answeredIn } from './answered-in.js'
import type { SharedFlags } from './flags.js'
import type { LivePolicy } from './policy/live-policy.js'
import { readPackages, type SessionPackages } from './session-packages.js'
import { appLog } from './terminal/output.js'
import { connectSources, type ToolSources } from './tool-sources.js'
import { notingTools, type ToolNames, unmatchedPolicies } from './unmatched-policies.js'

export interface Session {
  readonly oda: Oda
  readonly config: Config
  readonly mode: AccessMode
  readonly sources: ToolSources
  /** The app log, with secrets taken out. */
  readonly log: (line: string) => void
  /** A new chat in which the person's packages have started. Its `approve` gets what `--yes` does not answer. */
  readonly openChat: (options: SessionChat, signal?: AbortSignal) => Promise<Chat>
  /** The same without packages. */
  readonly openBareChat: (options: SessionChat) => Chat
  readonly packages: SessionPackages
  readonly livePolicy: () => Promise<LivePolicy>
  /** Warns of the policies that match no tool, once the servers have connected. The first chat starts it. */
  readonly checkPolicy: () => Promise<void>
}

interface SessionChat extends ChatOptions {
  /** Where `approve` gets its answers, for the record. */
  readonly place?: string
}

export interface SessionOptions {
  /** Paths to hide, besides the config's. */
  readonly hidden?: readonly string[]
  /** For a command that knows how many programs it runs, so that no spare process goes unused. */
  readonly mostSpares?: number
  /** For a command that keeps running: changes to the config's policy take effect without a restart. */
  readonly followsPolicy?: boolean
  /** For a command that does work. One that only looks, as `oda tools` does, leaves nothing on record. */
  readonly records?: boolean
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
  { hidden = [], mostSpares, followsPolicy, records, adjust, warn = logWarning }: SessionOptions = {},
): Promise<T> {
  // A sandbox can hide only what exists, and a config, a login or a console's address may be put there at any time.
  for (const folder of [userConfigFolder(), ...(records ? [userStateFolder()] : [])]) makeUserFolder(folder)
  const config = await configFor(flags, warn, adjust)
  const credentialStore = new CredentialFile(join(userConfigFolder(), 'credentials.json'), defaultCatalog)
  // What earlier sessions set is secret from the start.
  await credentialStore.read().catch((error: unknown) => warn(messageOf(error)))
  const secrets: Config['secrets'] = {
    add: secret => config.secrets.add(secret),
    redact: text => config.secrets.redact(credentialStore.redact(text)),
  }
  const { mode = 'read-only', readOnly = [], history = true } = config
  const log = (line: string): void => appLog(secrets.redact(line))
  const packages = await readPackages(config, flags, log)
  const path = config.path ?? userConfigPath()
  const store =
    history &&
    (records || existsSync(userStateFolder())) &&
    fileHistory({ ...(history !== true && history), warn: line => log(`warning: ${line}`) })
  if (store && existsSync(store.folder)) void store.prune()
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
    hidden: [
      ...new Set([
        ...config.hidden,
        // A client may start its Oda without this one's XDG_STATE_HOME.
        ...[userStateFolder(), userStateFolder({})].filter(folder => existsSync(folder)),
        ...(followsPolicy ? [userConfigFolder(), path] : []),
        ...hidden,
      ]),
    ],
    readOnly: [...readOnly, ...packages.folders],
    writable: config.writable,
    reads: config.reads,
    readable: config.readable,
    allowHosts: config.allowHosts,
    commandEnv: config.commandEnv,
    credentials: config.credentials,
    credentialStore,
    halves: config.halves ?? 'process',
    typeCheck: config.typeCheck ?? 'explain',
    history: store && (records ? store : { ...store, append() {} }),
    redact: secrets.redact,
    log: appLog,
  })

  const toolNames: ToolNames = new Map()
  let sources: ToolSources | undefined
  let policyChecked: Promise<void> | undefined

  async function warnOfPolicy(rules: PolicyRules): Promise<void> {
    const statuses = (await sources?.settled()) ?? []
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

  function openBareChat({ place = 'console', approve, ...options }: SessionChat): Chat {
    const chat: Chat = oda.chat({
      ...options,
      approve: approve && answeredIn(place, approve, () => chat.controls, flags.yes),
    })
    followed?.observe(chat)
    return chat
  }

  async function openChat(options: SessionChat, signal?: AbortSignal): Promise<Chat> {
    const chat = openBareChat(options)
    const tools = await packages.startIn(chat, signal)
    toolNames.set(undefined, new Set([...(toolNames.get(undefined) ?? []), ...tools]))
    void checkPolicy()
    return chat
  }

  try {
    followed = followsPolicy ? await livePolicy() : undefined
    followed?.follow()
    sources = await connectSources(notingTools(oda, toolNames), config, { secrets, log })
    return await work({
      oda,
      config,
      mode,
      sources,
      log,
      openChat,
      openBareChat,
      checkPolicy,
      livePolicy,
      packages,
    })
  } finally {
    followed?.close()
    await oda.close().finally(() => sources?.close())
  }
}

function withFewerSpares(limits: Config['limits'], most: number | undefined): Config['limits'] {
  return most === undefined ? limits : { ...limits, spares: Math.min(limits?.spares ?? most, most) }
}
