import type { ClientLimits } from '@oda/chat/internal'

/** What a client needs that others do not. */
export interface ClientNeeds extends ClientLimits {
  /** It rejects a result whose first text is JSON, but not an object. */
  readonly rejectsBareJson?: boolean
  /** When a handshake fails it does not say why, and with the entry that `oda setup` writes it does not start at all. */
  readonly hidesHandshakeErrors?: boolean
  /** Arguments that it adds to every tool's schema for its own use, and sends on. */
  readonly addedArguments?: readonly string[]
}

const bytes = (text: string): number => Buffer.byteLength(text)

/**
 * By the name that a client gives itself. The sizes were measured with Codex 0.177, Gemini CLI 0.72 and opencode 1.19,
 * and leave a little room for what each puts around a result.
 */
const CLIENTS = new Map<string | undefined, ClientNeeds>([
  [
    'codex-mcp-client',
    {
      // Its own models read a result as JSON, with the escapes.
      showsWhole: text => bytes(JSON.stringify(text)) <= 39_500,
      alwaysShowsWhole: text => bytes(text) <= 11_500,
      hidesHandshakeErrors: true,
    },
  ],
  [
    'gemini-cli-mcp-client',
    {
      showsWhole: text => text.length <= 39_500 && bytes(text) <= 64_000,
      rejectsBareJson: true,
      addedArguments: ['wait_for_previous'],
    },
  ],
  ['opencode', { showsWhole: text => bytes(text) <= 51_000 && text.split('\n').length <= 1_990 }],
])

export const needsOf = (clientName: string | undefined): ClientNeeds => CLIENTS.get(clientName) ?? {}

export const isAddedByAClient = (argument: string): boolean =>
  [...CLIENTS.values()].some(client => client.addedArguments?.includes(argument))
