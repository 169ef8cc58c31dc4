import type { Duplex, Readable, Writable } from 'node:stream'
import type { Access, Enforcement } from './access.js'
import type { Restriction } from './restrictions.js'

/** Starts processes under an access mode. */
export interface Confinement {
  /** The restrictions that it upholds. It is given no access that has another. */
  readonly enforces?: readonly Restriction[] | undefined
  /**
   * Picks a backend that a probe has seen deny a write. Rejects with the refusal `SANDBOX_UNAVAILABLE` if
   * there is none; Full access needs none. Probes are remembered, so only the first call is slow.
   */
  prepare(access: Access): Promise<Sandbox>
  /** Probes every backend of this platform. No program inside `workspace` (default: the current folder) or `writable` is tried. */
  survey(workspace?: string, writable?: readonly string[]): Promise<BackendReport[]>
  /** Removes what the processes with this `Access.chatId` shared. Call it once they have ended. */
  release?(chatId: string): Promise<void>
  /** The hosts that this chat's processes were refused under `Access.allowHosts`, since the last call. */
  takeRefusedHosts?(chatId: string): RefusedHost[]
}

export interface RefusedHost {
  /** With its port, as an entry of `allowHosts` would have it. */
  readonly host: string
  /** Set if the host is listed, but resolves to this private address, which is not. With its port too. */
  readonly address?: string
}

export interface Sandbox {
  /** `none` in Full access. */
  readonly backend: string
  readonly enforcement: Enforcement
  /** What this backend cannot hold of the access it was prepared for, a sentence each. */
  readonly gaps: readonly string[]
  /** What still works while the network is denied. Absent if nothing does, and where the network is allowed. */
  readonly offers?: SandboxOffers | undefined
  /** Starts a process. May be called many times; each process gets a sandbox of its own. */
  start(command: Command): ConfinedProcess
}

export interface SandboxOffers {
  /** Processes can listen and connect on a loopback that only their chat shares. */
  readonly loopback: boolean
  /** Processes can listen and connect on Unix sockets in their workspace and temp folder. */
  readonly unixSockets: boolean
  /** `Access.allowHosts` is enforced. If not, the listed hosts are as unreachable as all others. */
  readonly allowHosts: boolean
}

export interface Command {
  readonly argv: readonly [string, ...string[]]
  /** Default: the workspace. */
  readonly cwd?: string
  /** Added to the few system variables that every process gets. Seen by the command, never by what confines it. */
  readonly env?: Readonly<Record<string, string>>
  /** Gives it what a developer's tools expect: `HOME`, the access's `commandEnv`, a cache and its chat's temp folder. */
  readonly toolchain?: boolean
  /** Default: `ignore`. */
  readonly stdin?: 'ignore' | 'pipe'
  /** Opens a duplex byte stream on descriptor 3. */
  readonly channel?: boolean
  /** How many of its processes only carry its input and output. They do not count against `Access.processes`. */
  readonly helpers?: number
  /** It does nothing between `keepHostAlive(false)` and `keepHostAlive(true)`, so its caps need no watching then. */
  readonly standby?: boolean
}

export interface ProcessExit {
  readonly exitCode: number | null
  /** A backend that only learns the status 128+n reports it as `exitCode`, and signal n here as well. */
  readonly signal: NodeJS.Signals | null
  /** Set if the process could not be started. */
  readonly error?: Error
  /** Set if it was killed because it passed this cap of its access. */
  readonly passed?: { readonly name: 'memoryMiB' | 'processes'; readonly value: number }
}

/** A started process. Its streams never raise an unhandled `error` event, and stay open until read to the end or destroyed. */
export interface ConfinedProcess {
  readonly pid: number | undefined
  readonly stdin: Writable | undefined
  readonly stdout: Readable
  readonly stderr: Readable
  readonly channel: Duplex | undefined
  /** Resolves when the command has exited, and never rejects. Whatever the command started is then ended. */
  readonly exited: Promise<ProcessExit>
  /** Asks the command and what it started to stop, with SIGTERM. */
  terminate(): void
  /**
   * Kills the command and all that it started. Resolves once they are gone and the temp folder is removed, and
   * rejects if that could not be done. What they had written can still be read. Calling it again is harmless.
   */
  end(): Promise<void>
  /** Whether nothing that the command started still runs. Without it, nothing outlives a package's command. */
  isAlone?(): Promise<boolean>
  /** Whether the process and its streams keep the host from exiting. They do at first. */
  keepHostAlive(keep: boolean): void
}

export interface BackendReport {
  readonly backend: string
  readonly usable: boolean
  /** What the probe saw; for a backend that is not usable, also the fix. */
  readonly detail: string
}
