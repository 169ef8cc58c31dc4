import { type Catalog, Refusal } from '@oda/error-catalog'
import {
  type Access,
  type AccessMode,
  accessModeSchema,
  type QuestionDraft,
  type ToolContext,
} from '@oda/protocol'
import type { ChatInside } from '@oda/protocol/internal'
import * as z from 'zod'

/** The arguments with which a tool asks for one call. */
export const widerArguments = {
  access: accessModeSchema
    .optional()
    .describe('A wider mode for this one call, after a denial. Needs reason.'),
  reason: z.string().optional().describe('One sentence that tells the user why.'),
}

export interface WiderRequest {
  readonly access?: AccessMode | undefined
  readonly reason?: string | undefined
}

/** What the person is shown of the work. */
type Subject = Omit<Extract<QuestionDraft, { kind: 'wider-access' }>, 'kind' | 'access' | 'reason'>

/** The mode of one call or run. */
export type ModeFor = (
  request: WiderRequest,
  subject: () => Subject,
  call: ToolContext,
) => Promise<AccessMode>

/** A mode wider than the chat's needs a yes before anything starts. No standing answer or policy rule gives it. */
export function askingForMode(chat: ChatInside, catalog: Catalog): ModeFor {
  return async ({ access = chat.access.mode, reason }, subject, call) => {
    if (!isWider(access, chat.access.mode)) return access
    if (access === 'full-access' && chat.barsFullAccess)
      throw new Refusal(catalog, 'CHAT_FULL_ACCESS_BARRED', {})
    if (!reason?.trim()) throw new Refusal(catalog, 'WIDER_ACCESS_NEEDS_REASON', { access })
    await chat.ask({ kind: 'wider-access', access, reason, ...subject() }, call)
    return access
  }
}

/** Keeps one of something for each mode in which a chat's tools have worked. */
export function perMode<T>(access: Access, make: (access: Access) => T): (mode: AccessMode) => T {
  const made: Partial<Record<AccessMode, T>> = {}
  return mode => (made[mode] ??= make({ ...access, mode }))
}

export const isWider = (mode: AccessMode, than: AccessMode): boolean =>
  accessModeSchema.options.indexOf(mode) > accessModeSchema.options.indexOf(than)
