import type { Catalog } from '@oda/error-catalog'
import type { Json } from '@oda/lossless-json'
import type { CallRecord, RunFailure, RunRecord } from '@oda/protocol'
import { clipMiddle, startOf } from '@oda/util/internal'
import { withoutImageData } from './image-data.js'
import type { CallSummary, Clipped, RunSummary } from '../wire.js'

const GLIMPSE_CHARACTERS = 160
const HEADLINE_CHARACTERS = 300

export function clip(text: string, most: number): Clipped {
  return { text: startOf(text, most), length: text.length }
}

/** The message is cut before it is joined to anything, since joining would copy all of it. */
export function failureText(failure: RunFailure, most: number, catalog: Catalog): string {
  const message = clipMiddle(
    failure.message,
    most,
    missing => ` … ${missing} more characters in the download … `,
  )
  return `Error: ${catalog.message('RUN_FAILED', { ...failure, message })}`
}

export const shownResult = ({ images, result }: CallRecord): Json | undefined =>
  images && result ? withoutImageData(result) : undefined

export function summarizeCall(chatId: string, call: CallRecord): CallSummary {
  const { callId, name, state, startedAt, durationMs, pluginId, by } = call
  const result = call.text ?? JSON.stringify(shownResult(call) ?? call.result) ?? ''
  const args = JSON.stringify(call.args)
  return {
    chatId,
    callId,
    name,
    state,
    startedAt,
    durationMs,
    pluginId,
    by,
    args: startOf(args, GLIMPSE_CHARACTERS),
    result: startOf(result, GLIMPSE_CHARACTERS),
  }
}

export function headlineOf(failure: RunFailure, catalog: Catalog): string {
  const text = startOf(failureText(failure, 2 * HEADLINE_CHARACTERS, catalog), HEADLINE_CHARACTERS)
  return text.split('\n', 1)[0] ?? ''
}

export function summarizeRun(chatId: string, run: RunRecord, revision: number, catalog: Catalog): RunSummary {
  const { runId, title, mode, startedAt, callCount, by, queued, end } = run
  const failure = end?.outcome.failure
  return {
    chatId,
    runId,
    title,
    mode,
    startedAt,
    callCount,
    failedCalls: run.failedCalls,
    by,
    queued,
    queuedMs: end?.queuedMs ?? run.queuedMs,
    revision,
    durationMs: end?.durationMs,
    failure: failure && { kind: failure.kind, headline: headlineOf(failure, catalog) },
  }
}

/** One page of `all`; the last, if none is asked for. */
export function pageOf<T>(
  all: readonly T[],
  size: number,
  asked: number | undefined,
): { page: number; pages: number; first: number; total: number; items: T[] } {
  const pages = Math.max(Math.ceil(all.length / size), 1)
  const page = Math.min(asked ?? pages, pages - 1)
  return {
    page,
    pages,
    first: page * size,
    total: all.length,
    items: all.slice(page * size, (page + 1) * size),
  }
}
