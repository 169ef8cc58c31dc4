import type { Secrets, UnavailableServer } from '@oda/config'
import type { Catalog } from '@oda/error-catalog'
import type { ToolPolicy } from '@oda/protocol'

export interface Servers {
  /** Resolves when each server has connected or failed. Never rejects, and starts nothing. */
  settled(): Promise<ServerStatus[]>
  /** Each server as it is at this moment, with secrets taken out. */
  reports?(): ServerReport[]
  /** Hears of each change to `reports`. Returns a function that unsubscribes. */
  subscribe?(listener: () => void): () => void
  /** Connects to a server that is down, as a call to it would. Its report tells how that goes. */
  reconnect?(name: string): void
  /** Removes the servers' tools, and ends their sessions and processes. */
  close(): Promise<void>
}

export interface ServerStatus {
  readonly name: string
  /** How many tools it offers. */
  readonly tools: number
  /** Why it is not connected. */
  readonly problem?: string
}

export interface ServerReport {
  readonly name: string
  /** `lost` was connected, and `failed` did not get that far. `unusable` has an entry that cannot be used. */
  readonly state: 'connecting' | 'connected' | 'needs-login' | 'lost' | 'failed' | 'unusable'
  /** Why it was last down. It stays after a recovery. */
  readonly lastError?: { readonly message: string; readonly at: number } | undefined
  /** The last other problem that was logged since it began to connect. */
  readonly warning?: string | undefined
  readonly tools: readonly {
    readonly name: string
    readonly description: string
    /** What holds where no rule does, and why. No rule lifts a `filter`, which is the config's list of tools. */
    readonly policy: ToolPolicy
    readonly because: 'read-only-hint' | 'no-hint' | 'resources' | 'filter'
  }[]
}

export interface ServersOptions {
  /** Servers whose entries in the config cannot be used. Their status, and every call to them, gives the problem. */
  readonly unavailableServers?: readonly UnavailableServer[] | undefined
  /** Where `oda login` keeps its tokens. Without it, no server gets OAuth. */
  readonly tokenFile?: string | undefined
  /** Taken out of every message, status and log line. */
  readonly secrets?: Secrets | undefined
  /** Gets a line when something is wrong with a server. Default: stderr. */
  readonly log?: ((line: string) => void) | undefined
  /** Default: the runtime's. */
  readonly catalog?: Catalog | undefined
  /** How long a server has for its handshake, and then for each listing of its tools. Default: 30,000. */
  readonly handshakeMs?: number | undefined
}
