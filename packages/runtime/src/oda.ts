import type { SandboxReport } from '@oda/confinement'
import type { HistoryStore } from '@oda/history'
import type { AccessMode, Approve, Network, OdaChat, PolicyRules, Reads, ToolMode } from '@oda/protocol'
import type { Layers } from './layers.js'
import type { GivenTool } from './options.js'

export interface Oda {
  /** The workspace's absolute path. */
  readonly workspace: string
  /** The real paths of the other folders that Workspace Write may change. */
  readonly writable?: readonly string[] | undefined
  /** Where the record goes, if one is kept. */
  readonly history?: HistoryStore | undefined
  /** The layers in use, replaced or standard, for adapters that should follow them. */
  readonly layers: Layers
  /**
   * Adds tools to every chat, at once, and returns a function that removes them. If a name is refused or taken,
   * none is added. Under a namespace a program calls `tools.<namespace>.<name>`, and any name is accepted.
   */
  addTools(
    tools: readonly GivenTool[],
    options?: {
      readonly namespace?: string | undefined
      /** What holds for all tools of the namespace. The agent reads it once, with their declarations. */
      readonly instructions?: string | undefined
      /**
       * For tools that many namespaces have alike. An agent that calls tools directly is offered one tool of each
       * name, which takes the namespace as its argument `server`.
       */
      readonly grouped?: boolean | undefined
    },
  ): () => void
  /**
   * Announces a namespace whose tools are added once their source has connected. A call to a tool that is not there
   * awaits `ready`, and fails with what it throws. Discovery waits for the first `ready` for a few seconds at most.
   * `vet` first gets the name that was called, and may throw to say why there will be no such tool.
   */
  expectTools(namespace: string, ready: () => Promise<void>, vet?: (name: string) => void): () => void
  /** Replaces the policy rules, in every chat and at once. An open question that they answer is settled. */
  setPolicy(policy: PolicyRules): void
  /** Provides a service to the packages of every chat, and returns a function that withdraws it. */
  provide(name: string, service: unknown, about?: ServiceAbout): () => void
  chat(options?: ChatOptions): OdaChat
  /** Probes this computer's sandbox backends, and says what a run in `mode` would get. */
  inspectSandbox(mode?: AccessMode): Promise<SandboxReport>
  /** Closes every chat and ends every process. */
  close(): Promise<void>
}

/** What the agent is told about a service. Without it, the agent sees the names of the service's members. */
export interface ServiceAbout {
  /** One line, for the service list. */
  readonly description?: string | undefined
  /** Method signatures with their documentation. */
  readonly docs?: string | undefined
}

/** A chat can narrow what the runtime denies or hides. A setting that would undo it is refused. */
export interface ChatOptions {
  /** `chat.id`, and `call.chatId` for tools. No two open chats have the same. Default: a random one. */
  readonly id?: string | undefined
  /** Says on the record whose chat it is, in at most 200 characters. */
  readonly label?: string | undefined
  /** Any value, such as the user. Tools get it as `call.context`, and it never reaches a program. */
  readonly context?: unknown
  /** A folder that exists. Default: the runtime's. */
  readonly workspace?: string | undefined
  /** Tools for this chat alone, beside the runtime's. */
  readonly tools?: readonly GivenTool[] | undefined
  /** Rules for this chat alone. Of these and the policy that a tool has anyway, the stricter holds. */
  readonly policy?: PolicyRules | undefined
  /** Default: the runtime's. */
  readonly network?: Network | undefined
  /** More paths to hide, beside the runtime's. */
  readonly hidden?: readonly string[] | undefined
  /** Default: the runtime's. */
  readonly reads?: Reads | undefined
  /** Default: the runtime's. */
  readonly mode?: AccessMode | undefined
  /** Default: `both`. */
  readonly toolMode?: ToolMode | undefined
  /** Default: the runtime's. */
  readonly approve?: Approve | undefined
}
