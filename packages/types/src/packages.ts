import type { LogLevel } from './log.js'

// Aliases and not interfaces, because only an alias is assignable to `Json`.

/** One object type in place of an intersection, which is how zod infers an extended schema. */
type Merged<Parts> = { [Key in keyof Parts]: Parts[Key] }

export type PackageCode = { host?: string | undefined; browser?: string | undefined }

/** A plugin is a line of versions, and a package is one of them. */
export type PackageIds = { pluginId: string; packageId: string }

export type PackageVersion = {
  packageId: string
  name: string
  purpose: string
  code: PackageCode
  definedAt: number
}

export type StartMode = 'run' | 'update'

type Live = {
  tools: string[]
  handlers: string[]
  /** The declared services that nobody provides. */
  waitingFor: string[]
  /** For a name in `waitingFor` that is near a known one, the suggestion. */
  hints?: string[] | undefined
}

export type StartReceipt = Merged<{ state: 'running' | 'parked' } & Live>

export type PackageState = 'defined' | 'starting' | 'running' | 'parked' | 'stopping' | 'stopped' | 'failed'

export type PluginStatus = Merged<
  {
    pluginId: string
    /** Of the current version, or else the newest; likewise `purpose`. */
    name: string
    purpose: string
    state: PackageState
    /** The last version that started successfully. */
    current?: string | undefined
    /** Differs for each start. Present while the package is running or parked. */
    startId?: string | undefined
    /** Oldest first. */
    packageIds: string[]
  } & Live
>

export type PackageError = {
  packageId: string
  at: number
  half: 'host' | 'browser'
  message: string
  stack?: string | undefined
}

export type PackageLogLine = { packageId: string; at: number; level: LogLevel; text: string }

export type PluginDetails = Merged<
  PluginStatus & {
    versions: PackageVersion[]
    /** The recent ones, oldest first; likewise `log`. */
    errors: PackageError[]
    log: PackageLogLine[]
  }
>

/** How a plugin has fared, for the person who looks after it. */
export type PluginHealth = {
  /** How many starts have been asked for and begun. */
  starts: number
  /** The version that the last of them was of. */
  lastStarted?: string | undefined
  /** Each version that has been started, with why its last start or run failed, if it did. */
  tried: { packageId: string; failure?: string | undefined }[]
  /** The recent errors, each once with its count and its latest time. Oldest first. */
  errors: Merged<PackageError & { count: number }>[]
  /** How many are no longer kept. */
  dropped: { errors: number; log: number }
}

export type PackageEvent =
  | { type: 'package-changed'; status: PluginStatus }
  | { type: 'package-removed'; pluginId: string }
  | { type: 'package-logged'; pluginId: string; line: PackageLogLine }
  | { type: 'package-errored'; pluginId: string; error: PackageError }
