import { type Catalog, defaultCatalog, Refusal } from '@oda/error-catalog'
import type { Approve, Chat } from '@oda/protocol'

export interface GatewayOptions {
  /** Makes a chat whose `approve` is `ask`, which puts a question to the client. The gateway closes the chat. */
  openChat(ask: Approve): Promise<Chat>
  /** The most text in one result. Default 50,000; more than 1,000,000 counts as that. */
  readonly maxResultCharacters?: number | undefined
  /** A question that the client cannot be asked stays open for `chat.controls.answer`, instead of being refused. */
  readonly waitElsewhere?: boolean | undefined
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

export type Settings = { readonly [Key in keyof GatewayOptions]-?: NonNullable<GatewayOptions[Key]> }

/** Room for the largest program, however much of it JSON has to escape. */
export const MAX_REQUEST_BYTES = 32 * 1024 * 1024

/** Even with every character escaped, this much text fits in one message. */
const MOST_CHARACTERS = 1_000_000
const LONGEST_TIMER_MS = 2 ** 31 - 1

export function settingsOf(options: GatewayOptions): Settings {
  const { catalog = defaultCatalog, maxResultCharacters = 50_000 } = options
  const { answerTimeoutMs = 15 * 60_000, heartbeatMs = 10_000 } = options
  return {
    openChat: ask => options.openChat(ask),
    maxResultCharacters: Math.min(
      amount(catalog, 'maxResultCharacters', maxResultCharacters),
      MOST_CHARACTERS,
    ),
    waitElsewhere: options.waitElsewhere ?? false,
    answerTimeoutMs: amount(catalog, 'answerTimeoutMs', answerTimeoutMs),
    heartbeatMs: amount(catalog, 'heartbeatMs', heartbeatMs),
    log: options.log ?? ((): void => {}),
    catalog,
  }
}

/** A positive whole number, brought down to what a timer can hold. */
export function amount(catalog: Catalog, name: string, value: number): number {
  if (Number.isInteger(value) && value > 0) return Math.min(value, LONGEST_TIMER_MS)
  const problems = `${name}: expected a positive whole number`
  throw new Refusal(catalog, 'OPTIONS_INVALID', { caller: 'the MCP gateway', problems })
}
