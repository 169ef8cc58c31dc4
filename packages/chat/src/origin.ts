import type { AsyncResource } from 'node:async_hooks'
import type { CallRecord, ChatEvent } from '@oda/protocol'
import type { Call } from './call.js'
import type { CallSpan } from './call-span.js'
import type { Notices } from './notices.js'

/** Who makes a call: the agent directly, a program or a package. It owns the call's record and hears its events. */
export interface Origin {
  readonly runId: string | undefined
  readonly by?: CallRecord['by']
  readonly pluginId?: string | undefined
  readonly parentCallId?: string | undefined
  /** The call that waits for a package's: its parent, or the `package_run` that is starting the package. */
  readonly outer?: Call | undefined
  /**
   * The async context of the `chat.call` that it all began with. The embedder's code runs in this one, not in that of
   * the process or queue that served the call, so that an `AsyncLocalStorage` names the right user.
   */
  readonly caller: AsyncResource
  /** The span of the run or the outer call, if calls are traced. */
  readonly span?: CallSpan | undefined
  readonly notices: Notices
  /** The calls that have not ended. */
  readonly live: Set<Call>
  /** Tools that the person has allowed for the rest of the run. */
  readonly allowed: Set<string>
  emit(event: ChatEvent): void
  /** How many characters the next such part of a record may take. */
  room(part: Part): number
  /** Takes the record when the call starts and again when it ends, with the characters that it added. */
  keep(record: CallRecord, spent: Spent): void
}

/** A `value` is a call's arguments, result or text. */
export type Part = 'value' | 'error' | 'images'
export type Spent = Record<Part, number>

/** Characters kept of each part of one call. */
export const ROOMS: Readonly<Spent> = { value: 8000, error: 64 * 1024, images: 2 * 1024 * 1024 }
/** The same for the arguments, text and meta of a package's tool, from which its view draws the call. */
export const VIEW_ROOM = 256 * 1024

export function noteOrigin(record: CallRecord, { runId, by, pluginId, parentCallId }: Origin): void {
  if (runId !== undefined) record.runId = runId
  if (by !== undefined) record.by = by
  if (pluginId !== undefined) record.pluginId = pluginId
  if (parentCallId !== undefined) record.parentCallId = parentCallId
}
