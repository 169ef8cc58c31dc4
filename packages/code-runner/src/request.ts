import { resolve } from 'node:path'
import { type Catalog, Refusal } from '@oda/error-catalog'
import { type Access, accessModeSchema, networkSchema, readsSchema, type RunRequest } from '@oda/protocol'
import * as z from 'zod'
import { type Tables, tablesOf } from './calls/binding-table.js'
import type { RunLimits } from './limits.js'

const positive = { error: 'must be a positive number' }
const paths = z.array(z.string({ error: 'must be a path' }), { error: 'must be a list of paths' }).optional()
const whole = { error: 'must be a positive whole number' }
const cap = z.int(whole).positive(whole).optional()
const byName = z
  .custom(value => typeof value === 'object' && value !== null, { error: 'must be an object' })
  .optional()

const requestSchema = z.object(
  {
    program: z.string({ error: 'must be a string' }),
    mode: z
      .enum(accessModeSchema.options, { error: `must be one of ${accessModeSchema.options.join(', ')}` })
      .optional(),
    network: z.enum(networkSchema.options, { error: 'must be deny or allow' }).optional(),
    workspace: z.string({ error: 'must be the path of a folder' }).optional(),
    hidden: paths,
    readOnly: paths,
    writable: paths,
    reads: z.enum(readsSchema.options, { error: 'must be all or workspace' }).optional(),
    readable: paths,
    memoryMiB: cap,
    processes: cap,
    allowHosts: z
      .array(z.string({ error: 'must be a host' }), { error: 'must be a list of hosts' })
      .optional(),
    chatId: z.string({ error: 'must be a string' }).optional(),
    owner: z.string({ error: 'must be a string' }).optional(),
    bindings: byName,
    tables: byName,
    // `Infinity` is a positive number, and is capped like any other.
    timeoutMs: z.custom(value => typeof value === 'number' && value > 0, positive).nullish(),
    signal: z.instanceof(AbortSignal, { error: 'must be an AbortSignal' }).optional(),
  },
  { error: 'must be an object' },
)

/** A request that has been accepted, with its defaults filled in. */
export interface RunPlan {
  readonly source: string
  readonly access: Access
  readonly owner: string | undefined
  readonly tables: Tables
  readonly timeoutMs: number | null
  readonly onQueued: RunRequest['onQueued']
  readonly onValueText: RunRequest['onValueText']
  readonly onDenied: RunRequest['onDenied']
  readonly onUnreturned: RunRequest['onUnreturned']
}

export function checkRequest(request: RunRequest, limits: RunLimits, catalog: Catalog): RunPlan {
  const issue = requestSchema.safeParse(request).error?.issues[0]
  if (issue) {
    const field = issue.path.join('.') || 'the request'
    throw new Refusal(catalog, 'RUN_REQUEST_INVALID', { field, reason: issue.message })
  }
  const { timeoutMs = limits.timeoutMs } = request
  return {
    source: request.program,
    onQueued: request.onQueued,
    onValueText: request.onValueText,
    onDenied: request.onDenied,
    onUnreturned: request.onUnreturned,
    access: accessOf(request),
    owner: request.owner ?? request.chatId,
    tables: tablesOf(request, catalog),
    timeoutMs: timeoutMs === null ? null : Math.min(timeoutMs, limits.maxTimeoutMs),
  }
}

/** Equal accesses come out with the same JSON text. */
export function accessOf(given: Partial<Access>): Access {
  const { mode, workspace, network, hidden, readOnly, writable = [], allowHosts = [], chatId } = given
  const { reads, readable = [], memoryMiB, processes } = given
  return {
    mode: mode ?? 'read-only',
    workspace: resolve(workspace ?? '.'),
    network: network ?? 'deny',
    hidden: [...(hidden ?? [])],
    readOnly: [...(readOnly ?? [])],
    ...(writable.length > 0 && { writable: [...writable] }),
    ...(reads === 'workspace' && { reads, readable: [...readable] }),
    ...(memoryMiB !== undefined && { memoryMiB }),
    ...(processes !== undefined && { processes }),
    ...(allowHosts.length > 0 && { allowHosts: [...allowHosts] }),
    // All that a chat's runs share is a loopback. Without one, a process started ahead serves any chat.
    ...(chatId !== undefined && mode !== 'full-access' && network !== 'allow' && { chatId }),
  }
}
