import type { ToolPolicy } from '@oda/protocol'
import type { ListedServer, ServedTool } from './wire/servers.js'

/** A server with its tools. The one without a `name` holds the built-in tools. */
export type ServerListing = Readonly<ListedServer> & { readonly tools: readonly Readonly<ServedTool>[] }

/** What the Servers view shows and changes. */
export interface ServerControls {
  /** All of it goes to the page as it is, so take secrets out. */
  list(): readonly ServerListing[] | Promise<readonly ServerListing[]>
  /** Calls `listener` whenever `list` would give something else. Returns a function that unsubscribes. */
  subscribe?(listener: () => void): () => void
  /**
   * Sets one tool's policy, or without `policy` removes the tool's own rule. The page shows what it throws, and the notes
   * that it resolves to. Without this the view changes nothing.
   */
  setPolicy?(change: {
    readonly server?: string | undefined
    readonly tool: string
    readonly policy?: ToolPolicy | undefined
  }): Promise<readonly string[] | undefined>
  /** Starts to connect to a server that is down. */
  reconnect?(server: string): void
}
