import type { AccessMode, BackendChoice, Network, PolicyRules, Reads, Redact, TypeCheck } from '@oda/protocol'
import type { Limits } from '@oda/protocol/internal'

/** A config file, read and checked, with its variables filled in and its paths absolute. */
export interface Config {
  /** Absent if no file was named and the user has none. */
  readonly path: string | undefined
  readonly servers: Readonly<Record<string, ServerConfig>>
  /** The servers whose entries could not be read, for `connectServers`, so that calls to them say why. */
  readonly unavailableServers?: readonly UnavailableServer[] | undefined
  /** The REST APIs, for `connectApis`. */
  readonly apis?: Readonly<Record<string, ApiConfig>> | undefined
  /** The APIs whose entries could not be read. */
  readonly unavailableApis?: readonly UnavailableServer[] | undefined
  readonly mode: AccessMode | undefined
  readonly network: Network | undefined
  readonly backend: BackendChoice | undefined
  readonly limits: Limits
  /** Package folders. */
  readonly packages: readonly string[]
  readonly policy: PolicyRules
  readonly maxResultCharacters: number
  readonly typeCheck?: TypeCheck | undefined
  readonly halves?: 'host' | 'process' | undefined
  readonly history?: boolean | { readonly days: number; readonly maxMiB: number } | undefined
  readonly tokenFile: string
  /** The files and folders with Oda's secrets, and those that the file lists, for `createOda({ hidden })`. */
  readonly hidden: readonly string[]
  /** The paths that the file lists, and the APIs' descriptions, for `createOda({ readOnly })`. */
  readonly readOnly?: readonly string[] | undefined
  /** For `createOda({ writable })`. */
  readonly writable?: readonly string[] | undefined
  /** For `createOda({ reads })`. */
  readonly reads?: Reads | undefined
  /** For `createOda({ readable })`. */
  readonly readable?: readonly string[] | undefined
  /** For `createOda({ allowHosts })`. */
  readonly allowHosts?: readonly string[] | undefined
  /** For `createOda({ commandEnv })`. */
  readonly commandEnv?: readonly string[] | undefined
  /** For `createOda({ credentials })`. */
  readonly credentials?: Readonly<Record<string, string>> | undefined
  readonly secrets: Secrets
  /** What was ignored, left out or looks like a mistake. Show these to the person. */
  readonly warnings: readonly string[]
}

export type ServerConfig = StdioServerConfig | HttpServerConfig

export interface UnavailableServer {
  readonly name: string
  readonly problem: string
}

interface ServerSettings {
  /** If given, only the tools with these names are offered. */
  readonly includeTools?: readonly string[] | undefined
  /** Tools that are never offered, even if `includeTools` names them. */
  readonly excludeTools?: readonly string[] | undefined
  /** How many calls to the server overlap. A positive whole number. */
  readonly concurrency?: number | undefined
  /** The folders that answer its `roots/list`, counted from the workspace. Empty for none. */
  readonly roots?: readonly string[] | undefined
}

export interface StdioServerConfig extends ServerSettings {
  readonly command: string
  readonly args?: readonly string[] | undefined
  /** Added to the few variables that every server gets. */
  readonly env?: Readonly<Record<string, string>> | undefined
  readonly cwd?: string | undefined
}

export interface HttpServerConfig extends ServerSettings {
  readonly url: string
  /** `'sse'` tries the older HTTP+SSE transport first. Otherwise Streamable HTTP is tried first. */
  readonly type?: string | undefined
  readonly headers?: Readonly<Record<string, string>> | undefined
  /** For an authorization server that does not register clients by itself. */
  readonly oauth?: OAuthConfig | undefined
}

export interface ApiConfig {
  /** The OpenAPI description: a file's path, or an `http://` or `https://` address. */
  readonly spec: string
  /** Where the operations' paths begin. Default: what the description says. */
  readonly baseUrl?: string | undefined
  /** Sent with every request to the API's own origin. */
  readonly headers?: Readonly<Record<string, string>> | undefined
  /** The same for keys that travel in the address. */
  readonly query?: Readonly<Record<string, string>> | undefined
  /** For one call, redirects and waits included. Default: 60,000. */
  readonly timeoutMs?: number | undefined
}

export interface OAuthConfig {
  readonly clientId?: string | undefined
  readonly clientSecret?: string | undefined
  /** The scopes that a login asks for, with spaces between. A config's `oauth.scopes` is read into this. */
  readonly scope?: string | undefined
  readonly callbackPort?: number | undefined
  /** Where the browser returns: `http://` on `localhost`, `127.0.0.1` or `[::1]`. A port in it outranks `callbackPort`. */
  readonly redirectUri?: string | undefined
}

/** The secrets known so far: those of the config, and tokens as they are obtained. */
export interface Secrets {
  add(secret: string): void
  readonly redact: Redact
}
