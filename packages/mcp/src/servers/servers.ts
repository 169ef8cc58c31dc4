import type { Secrets, UnavailableServer } from '@oda/config'
import type { Catalog } from '@oda/error-catalog'

export interface Servers {
  /** Resolves when each server has connected or failed. Never rejects, and starts nothing. */
  settled(): Promise<ServerStatus[]>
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
