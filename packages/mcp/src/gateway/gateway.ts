import type { Catalog } from '@oda/error-catalog'
import type { Approve, Chat } from '@oda/protocol'

export interface GatewayOptions {
  /** Makes a chat whose `approve` is `ask`, which puts a question to the client. The gateway closes the chat. */
  openChat(ask: Approve): Promise<Chat>
  /** The names of the servers behind the chat, for the `instructions`. Default: those whose tools have arrived. */
  readonly servers?: readonly string[] | undefined
  /** The most text in one result. Default 50,000; more than 1,000,000 counts as that. */
  readonly maxResultCharacters?: number | undefined
  /** A question that the client cannot be asked stays open for `chat.controls.answer`, instead of being refused. */
  readonly waitElsewhere?: boolean | undefined
  /** The command line that allows a tool without a restart, for the agent to pass on. Default: `oda allow NAME`. */
  readonly allowCommand?: ((toolName: string) => string) | undefined
  /** How long the client has to answer a question. Default 15 minutes. A run's own deadline may come first. */
  readonly answerTimeoutMs?: number | undefined
  /** The longest silence between progress notifications. Default 10 seconds. */
  readonly heartbeatMs?: number | undefined
  /** The app log. */
  readonly log?: ((line: string) => void) | undefined
  readonly catalog?: Catalog | undefined
}

export interface Gateway {
  /** Resolves when the gateway and its chats have closed: after `close()`, or when a stdio client has gone. */
  readonly closed: Promise<void>
  close(): Promise<void>
}
