import type { Fields, Keys } from '@oda/config/internal'
import type { PolicyRules } from '@oda/protocol'
import type { Edit } from './settings-text.js'

export type Env = Readonly<Record<string, string | undefined>>

/** A place where a client lists servers by name. */
export interface Block {
  readonly path: string
  readonly keys: Keys
  /** The client still reads it, but Oda is not added here. */
  readonly isOutdated?: boolean
}

/** What an adapter may look at. */
export interface Surroundings {
  readonly env: Env
  /** The settings in a JSON or TOML file. A file that is not there has none. */
  readonly read: (path: string) => Fields
  /** The same for a project's or an administrator's file. If it cannot be read, the plan says so and setup goes on. */
  readonly consult: (path: string) => Fields
  /** The folder of the project that setup is run in. */
  readonly project: string
}

/** A client's server in Oda's words. */
export interface Translation {
  readonly entry: Fields
  /** By a pattern for the tool's name, without the server's. */
  readonly rules?: PolicyRules
  /** Keys that only tuned the client, and that Oda has no use for. */
  readonly dropped?: readonly string[]
}

/** How the client is to start Oda. */
export interface Launch {
  readonly command: string
  readonly args: readonly string[]
  /** Variables with fixed values. */
  readonly env: Readonly<Record<string, string>>
  /** The variables that Oda's config uses. */
  readonly variables: readonly string[]
  /** Long enough for the longest run. */
  readonly timeoutMs: number
  /** Whether Oda asks before it lets anything change, so that the client need not. */
  readonly isGuarded: boolean
}

/** What setup knows of one MCP client. */
export interface Client {
  readonly name: string
  readonly title: string
  /** Whether it can put Oda's questions to the person. */
  readonly canAsk: boolean
  /** Whether its stdio servers get its own variables without naming them. */
  readonly sharesVariables: boolean
  /** Whether it has no way to pass one of the person's variables on to Oda. */
  readonly passesNoVariables?: boolean
  /** Whether servers and tools can be switched off in the app, which keeps that outside its config files. */
  readonly hasOwnSwitches?: boolean
  /** The setting that stops the client asking before each call to Oda. */
  readonly trustSetting?: readonly [key: string, value: unknown]
  /** The user's own servers. Oda is registered in the first whose file exists, or else in the first. */
  blocks(env: Env): readonly [Block, ...Block[]]
  /** Files and folders of which one exists if the client is in use. */
  traces(env: Env): readonly string[]
  /** Its files with credentials, besides those of `blocks`. */
  secrets?(env: Env): readonly string[]
  /** The servers that belong to a project: the current one, and those that the client remembers. */
  projectBlocks?(around: Surroundings): readonly Block[]
  /** Throws a refusal with the reason if the server has to stay in the client. */
  translate(name: string, entry: Fields, around: Surroundings): Translation
  /** Whether settings outside a server's entry keep the client from calling the `run_code` of the server `name`. */
  forbids?(name: string, around: Surroundings): boolean
  /** What the person has denied its own tools for files, the shell and the web, in the client's spelling. */
  ownDenials?(around: Surroundings): readonly string[]
  /** Its files with a hook that checks every call to a server. */
  generalHooks?(around: Surroundings): readonly string[]
  /** The keys to set in Oda's entry, which is empty if it is new. */
  register(launch: Launch, entry: Fields, around: Surroundings): Fields
  /** What else has to change in the same file for the client to start the server `name`. */
  admit?(name: string, settings: Fields): readonly Edit[]
}
