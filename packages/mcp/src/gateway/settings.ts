import { type Catalog, defaultCatalog, Refusal } from '@oda/error-catalog'
import { LONGEST_TIMER_MS } from '@oda/util/internal'
import type { GatewayOptions } from './gateway.js'
import { plainAllowCommand } from './how-to-allow.js'

export interface ServingOptions extends GatewayOptions {
  /** Why the chat has less access than the person chose. The agent reads it at the start and after a failed write. */
  readonly accessNote?: string | undefined
  /** What the person should know before they let a run change the workspace. */
  readonly writeCaution?: string | undefined
}

/** A gateway's options, checked and with their defaults. */
export type Settings = Pick<ServingOptions, 'servers' | 'accessNote' | 'writeCaution'> & {
  readonly [Key in Exclude<keyof GatewayOptions, 'servers'>]-?: NonNullable<GatewayOptions[Key]>
}

/** Room for the largest program, however much of it JSON has to escape. */
export const MAX_REQUEST_BYTES = 32 * 1024 * 1024

/** Even with every character escaped, this much text fits in one message. */
const MOST_CHARACTERS = 1_000_000

export function settingsOf(options: ServingOptions): Settings {
  const { catalog = defaultCatalog, maxResultCharacters = 50_000 } = options
  const { answerTimeoutMs = 15 * 60_000, heartbeatMs = 10_000 } = options
  return {
    openChat: ask => options.openChat(ask),
    servers: options.servers,
    accessNote: options.accessNote,
    writeCaution: options.writeCaution,
    maxResultCharacters: Math.min(
      checkedAmount(catalog, 'maxResultCharacters', maxResultCharacters),
      MOST_CHARACTERS,
    ),
    waitElsewhere: options.waitElsewhere ?? false,
    allowCommand: options.allowCommand ?? plainAllowCommand,
    answerTimeoutMs: checkedAmount(catalog, 'answerTimeoutMs', answerTimeoutMs),
    heartbeatMs: checkedAmount(catalog, 'heartbeatMs', heartbeatMs),
    log: options.log ?? ((): void => {}),
    catalog,
  }
}

/** A positive whole number, brought down to what a timer can hold. */
export function checkedAmount(catalog: Catalog, name: string, value: number): number {
  if (Number.isInteger(value) && value > 0) return Math.min(value, LONGEST_TIMER_MS)
  const problems = `${name}: expected a positive whole number`
  throw new Refusal(catalog, 'OPTIONS_INVALID', { caller: 'the MCP gateway', problems })
}
