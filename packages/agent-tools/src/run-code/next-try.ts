import type { Catalog } from '@oda/error-catalog'
import {
  type CallCount,
  type CallRecord,
  callExpression,
  type RunOutcome,
  type RunRequest,
} from '@oda/protocol'
import type { LiveRun } from '@oda/protocol/internal'
import { clipEnd } from '@oda/util/internal'
import type { CallsOfTool } from '../keeping/results.js'
import { oneLine } from '../rendering.js'
import { completedLines, type RunContext } from './completed-lines.js'

const READING_VERB = /^(?:get|list|read|search|find|query|fetch|lookup|count)(?![a-z])/
/** A last line that returns something. */
const ENDS_IN_RETURN = /\breturn +[^\s;}].*[^\s}]$/
const LAST_LINE = 500
/** In a longer output, the word `undefined` is more likely to be data. */
const FEW_LINES = 20
const MOST_AWAITED = 3
const ARGUMENT_CHARACTERS = 80

export type Unreturned = Parameters<NonNullable<RunRequest['onUnreturned']>>[0]

interface EndedRun {
  readonly runId: string
  readonly program: string
  readonly outcome: RunOutcome
  readonly ended: ReturnType<LiveRun['endCalls']>
  readonly completed: readonly CallsOfTool[]
  readonly unreturned: Unreturned | undefined
}

/** What the agent's next program needs to know of this one. A run that went as meant has nothing of the kind. */
export function nextTryLines(run: EndedRun, context: RunContext): string[] {
  const { runId, outcome, ended, completed, unreturned } = run
  const { chat, catalog } = context
  const results = (): string[] => completedLines(runId, completed, context)
  if (outcome.failure) {
    const records = outcome.failure.kind === 'timeout' ? (chat.findRun(runId)?.calls ?? []) : []
    return [
      ...dashLines(run, context),
      ...awaitedLines(records, ended.unapproved ?? [], catalog),
      ...results(),
    ]
  }
  if (outcome.value !== undefined || !unreturned) return hasMissed(run) ? results() : []
  // A final call may have been made for its effect alone.
  const wasInVain = outcome.logs.length === 0 && completed.length > 0 && completed.every(isForItsValue)
  if (unreturned.isToolCall && !wasInVain) return []
  const isSafeToRepeat = completed.every(calls => calls.isReadOnly)
  return [catalog.message('RESULT_UNRETURNED', unreturned), ...(isSafeToRepeat ? [] : results())]
}

/** Whether a run that did not fail showed `undefined` where it meant to show a part of a result. */
function hasMissed({ program, outcome: { value, logs }, completed }: EndedRun): boolean {
  if (logs.length === 0)
    return value === undefined && ENDS_IN_RETURN.test(program.trimEnd().slice(-LAST_LINE))
  const printedUndefined =
    logs.length <= FEW_LINES && logs.some(({ text }) => /\bundefined$/.test(text.slice(-16)))
  return printedUndefined && completed.some(({ tool }) => !tool.outputSchema)
}

/** `tools.my-shop.list-orders()` is a subtraction, and fails on a name that is not defined. */
function dashLines({ program, outcome }: EndedRun, { chat, catalog }: RunContext): string[] {
  const word = /^ReferenceError: (\w+) is not defined/.exec(outcome.failure?.message ?? '')?.[1]
  if (word === undefined) return []
  const isDotted = (name: string): boolean => name.includes(`-${word}`) && program.includes(`.${name}`)
  const meant = chat.tools().find(({ path }) => path.some(isDotted) && program.includes(path.at(-1) ?? ''))
  return meant
    ? [
        catalog.message('PROGRAM_TOOL_WITHOUT_GLOBAL', {
          call: callExpression(meant.plainPath ?? meant.path),
        }),
      ]
    : []
}

function isForItsValue({ tool, isReadOnly }: CallsOfTool): boolean {
  const saysNothing = tool.tool?.annotations?.readOnlyHint === undefined
  return isReadOnly || tool.name === 'bash' || (saysNothing && READING_VERB.test(tool.path.at(-1) ?? ''))
}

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
