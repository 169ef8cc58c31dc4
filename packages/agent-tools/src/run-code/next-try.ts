import type { Catalog } from '@oda/error-catalog'
import type { CallCount, CallRecord, RunOutcome, RunRequest } from '@oda/protocol'
import type { ChatInside, LiveRun } from '@oda/protocol/internal'
import { clipEnd } from '@oda/util/internal'
import type { CallsOfTool, Results } from '../keeping/results.js'
import { oneLine } from '../rendering.js'
import { shapeText } from '../shapes/write-shape.js'

const MOST_TOOLS = 12
/** Characters that the types of one failure share, and the most that one of them takes. */
const TYPE_ROOM = { all: 1800, one: 700 }
const MOST_AWAITED = 3
const ARGUMENT_CHARACTERS = 80

export type Unreturned = Parameters<NonNullable<RunRequest['onUnreturned']>>[0]

interface EndedRun {
  readonly runId: string
  readonly outcome: RunOutcome
  readonly ended: ReturnType<LiveRun['endCalls']>
  readonly completed: readonly CallsOfTool[]
  readonly unreturned: Unreturned | undefined
}

/** What the agent's next program needs to know of this one. A run that went as meant has nothing of the kind. */
export function nextTryLines(
  { runId, outcome, ended, completed, unreturned }: EndedRun,
  { chat, results, catalog }: { chat: ChatInside; results: Results; catalog: Catalog },
): string[] {
  const { failure, value, logs } = outcome
  if (!failure) {
    if (!unreturned || value !== undefined) return []
    // A final call may have been made for its effect, unless the run had none and showed nothing.
    const wasInVain = logs.length === 0 && completed.length > 0 && completed.every(calls => calls.isReadOnly)
    return !unreturned.isToolCall || wasInVain ? [catalog.message('RESULT_UNRETURNED', unreturned)] : []
  }
  const records = failure.kind === 'timeout' ? (chat.findRun(runId)?.calls ?? []) : []
  // The tool may be denied, or have given way to another of its name.
  const canFetch = results.isRelay(chat.findTool('call_result'))
  return [
    ...awaitedLines(records, ended.unapproved ?? [], catalog),
    ...completedLines(runId, completed, canFetch, catalog),
  ]
}

/** What a failed run's calls gave, so that the next program neither guesses their types nor repeats their effects. */
function completedLines(
  runId: string,
  completed: readonly CallsOfTool[],
  canFetch: boolean,
  catalog: Catalog,
): string[] {
  if (completed.length === 0) return []
  // Where there are too many to show, the ones that must not be repeated stay.
  const shown = completed.toSorted((a, b) => Number(a.isReadOnly) - Number(b.isReadOnly)).slice(0, MOST_TOOLS)
  const room = Math.min(TYPE_ROOM.one, TYPE_ROOM.all / shown.length)
  const lines = shown.map(({ name, isReadOnly, observed, callIds }) =>
    catalog.message('RESULT_COMPLETED_CALLS', {
      name: oneLine(name),
      callIds,
      more: callIds.length > 0 ? observed.calls - callIds.length : 0,
      isReadOnly,
      type: shapeText(observed.shape, room),
    }),
  )
  const isWhole = shown.length === completed.length && shown.every(isListedWhole)
  return [
    catalog.message('RESULT_COMPLETED', { runId, canFetch }),
    ...lines,
    ...(isWhole ? [] : [catalog.message('RESULT_COMPLETED_MORE', { runId })]),
  ]
}

const isListedWhole = ({ callIds, observed }: CallsOfTool): boolean =>
  callIds.length === 0 || callIds.length === observed.calls

/** The calls that a deadline cut short, longest wait first. Those that waited for approval have a line of their own. */
function awaitedLines(
  calls: readonly CallRecord[],
  unapproved: readonly CallCount[],
  catalog: Catalog,
): string[] {
  const awaited = calls.filter(
    ({ name, state }) => state === 'aborted' && !unapproved.some(other => other.name === name),
  )
  if (awaited.length === 0) return []
  const shown = awaited.slice(0, MOST_AWAITED).map(({ name, args, durationMs = 0 }) => ({
    call: `${oneLine(name)}(${clipEnd(JSON.stringify(args), ARGUMENT_CHARACTERS)})`,
    seconds: Math.round(durationMs / 100) / 10,
  }))
  return [catalog.message('RESULT_AWAITED', { calls: shown, more: awaited.length - shown.length })]
}
