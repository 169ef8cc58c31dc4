import type { Catalog } from '@oda/error-catalog'
import type { Json } from '@oda/lossless-json'
import type { CallRecord, RunFailure, RunRecord } from '@oda/protocol'
import { clipEnd, startOf } from '@oda/util/internal'
import type { CallSummary, Clipped, RunSummary } from '../wire.js'

const GLIMPSE_CHARACTERS = 160
const HEADLINE_CHARACTERS = 300
const VALUE_CHARACTERS = 50_000

export function clip(text: string, most: number): Clipped {
  return { text: startOf(text, most), length: text.length }
}

/** Indented if it is small enough to be read that way. */
function valueText(value: Json): string {
  if (typeof value === 'string') return value
  const compact = JSON.stringify(value)
  return compact.length > VALUE_CHARACTERS / 2 ? compact : JSON.stringify(value, null, 2)
}

const shownValues = new WeakMap<object, Clipped>()

/** A large value is turned into text once, however often its card is opened. */
export function shownValue(value: Json): Clipped {
  if (typeof value !== 'object' || value === null) return clip(valueText(value), VALUE_CHARACTERS)
  // A copy, because a slice keeps the whole text alive.
  const shown = shownValues.get(value) ?? structuredClone(clip(valueText(value), VALUE_CHARACTERS))
  shownValues.set(value, shown)
  return shown
}

/** The message is cut before it is joined to anything, since joining would copy all of it. */
export function failureText(failure: RunFailure, most: number, catalog: Catalog): string {
  const message = clipEnd(
    failure.message,
    most,
    missing => ` … and ${missing} more characters in the download`,
  )
  return `Error: ${catalog.message('RUN_FAILED', { ...failure, message })}`
}

export function summarizeCall(chatId: string, call: CallRecord): CallSummary {
  const { callId, name, state, startedAt, durationMs, pluginId } = call
  const result = call.text ?? JSON.stringify(call.result) ?? ''
  const args = JSON.stringify(call.args)
  return {
    chatId,
    callId,
    name,
    state,
    startedAt,
    durationMs,
    pluginId,
    args: startOf(args, GLIMPSE_CHARACTERS),
    result: startOf(result, GLIMPSE_CHARACTERS),
  }
}

function headlineOf(failure: RunFailure, catalog: Catalog): string {
  const text = startOf(failureText(failure, HEADLINE_CHARACTERS, catalog), HEADLINE_CHARACTERS)
  return text.split('\n', 1)[0] ?? ''
}

export function summarizeRun(chatId: string, run: RunRecord, revision: number, catalog: Catalog): RunSummary {
  const { runId, title, mode, startedAt, callCount, end } = run
  const failure = end?.outcome.failure
  return {
    chatId,
    runId,
    title,
    mode,
    startedAt,
    callCount,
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
