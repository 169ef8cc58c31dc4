import type { ModelEvent, ModelServer } from './model-server.js'

export const MADE_UP_KEY = 'made-up-key'
export const COMMENT = 'The books are kept here.'

/** A tool's result, as the client hands it to the model. */
export interface Received {
  readonly text: string
  /** Each as a `data:` address. */
  readonly images: readonly string[]
  /** Absent where the client's request has no place to say so. */
  readonly failed?: boolean
}

export interface Setting {
  /** The `node_modules` folder that has the clients. */
  readonly modules: string
  readonly modelAddress: string
  readonly project: string
  /** The ledger server's command and arguments. */
  readonly ledger: readonly [string, ...string[]]
}

export interface Launch {
  /** The client's config before `oda setup`: a model provider, `COMMENT` and the ledger server. */
  readonly config: string
  /** Other files beside the config. */
  readonly files?: Record<string, object>
  readonly argv: readonly [string, ...string[]]
  readonly env: Record<string, string>
}

/** How to start one real client, and how to be the model that it talks to. */
export interface Client {
  /** Its name for `oda setup`. */
  readonly name: string
  readonly title: string
  /** From the home folder. */
  readonly configPath: string
  /** Matches the address of the conversation's requests. */
  readonly modelPath: RegExp
  launch(setting: Setting): Launch
  /** The model's answer that calls `run_code`. */
  callRunCode(callId: string, args: object): ModelEvent[]
  /** The last tool result in a request. */
  received(request: unknown): Received
  /** As much of Oda's instructions as the first request shows. */
  instructions(first: unknown): string | undefined
  /** The description of `run_code`, got as the model would get it. */
  description(first: unknown, model: ModelServer): Promise<string | undefined> | string | undefined
}
