import type { CallRecord, RunFailure, RunRecord } from '@oda/protocol'
import type { Catalog } from '@oda/error-catalog'
import type { CallSummary, Clipped, RunSummary } from '../wire.js'

const GLIMPSE = 160
const HEADLINE = 300

export function clip(text: string, most: number): Clipped {
  return { text: text.slice(0, most), length: text.length }
}

/** The message is cut before it is joined to anything, since joining would copy all of it. */
export function failureText(failure: RunFailure, most: number, catalog: Catalog): string {
  const rest = failure.message.length - most
  const message =
    failure.message.slice(0, most) + (rest > 0 ? ` … and ${rest} more characters in the download` : '')
  return `Error: ${catalog.message('RUN_FAILED', { ...failure, message })}`
}

export function summarizeCall(chatId: string, call: CallRecord): CallSummary {
  const { callId, name, state, startedAt, durationMs } = call
  const result = call.text ?? JSON.stringify(call.result) ?? ''
  const args = JSON.stringify(call.args)
  return {
    chatId,
    callId,
    name,
    state,
    startedAt,
    durationMs,
    args: args.slice(0, GLIMPSE),
    result: result.slice(0, GLIMPSE),
  }
}

export function summarizeRun(chatId: string, run: RunRecord, revision: number, catalog: Catalog): RunSummary {
  const { runId, title, mode, startedAt, callCount, end } = run
  const failure = end?.outcome.failure
  const headline =
    failure && (failureText(failure, HEADLINE, catalog).slice(0, HEADLINE).split('\n', 1)[0] ?? '')
  return {
    chatId,
    runId,
    title,
    mode,
    startedAt,
    callCount,
    revision,
    durationMs: end?.durationMs,
    failure: failure && { kind: failure.kind, headline: headline ?? '' },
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
