import type { Secrets, UnavailableServer } from '@oda/config'
import type { Catalog } from '@oda/error-catalog'

export interface Apis {
  /** Resolves when each description has been read or has failed. Never rejects, and starts nothing. */
  settled(): Promise<ApiReport[]>
  /** Each API as it is at this moment. */
  reports(): ApiReport[]
  /** Hears of each change to `reports`. Returns a function that unsubscribes. */
  subscribe(listener: () => void): () => void
  /** Fetches the description of an API that has `failed` again, as a call to it would. */
  reconnect(name: string): void
  /** Removes the APIs' tools, and aborts their requests. */
  close(): void
}

/** Secrets are taken out of all its text. */
export interface ApiReport {
  readonly name: string
  /** A description that could not be fetched has `failed`. A fault in a file or in the config makes an API `unusable`. */
  readonly state: 'loading' | 'ready' | 'failed' | 'unusable'
  /** Why it has no tools. */
  readonly problem?: { readonly message: string; readonly at: number } | undefined
  /** Where its requests go. */
  readonly baseUrl?: string | undefined
  /** What is wrong with parts of its description. */
  readonly warnings: readonly string[]
  readonly tools: readonly {
    readonly name: string
    readonly description: string
    /** What holds where no rule does. */
    readonly policy: 'allow' | 'ask'
  }[]
}

export interface ApisOptions {
  /** APIs whose entries in the config cannot be used. Their report, and every call to them, gives the problem. */
  readonly unavailableApis?: readonly UnavailableServer[] | undefined
  /** Taken out of every message and log line, as the secrets in an API's own entry always are. */
  readonly secrets?: Secrets | undefined
  /** Gets a line when something is wrong with an API. Default: stderr. */
  readonly log?: ((line: string) => void) | undefined
  /** Default: the runtime's. */
  readonly catalog?: Catalog | undefined
}
