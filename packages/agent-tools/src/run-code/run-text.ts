import type { Catalog } from '@oda/error-catalog'
import type { CallCount, LogLine, RunOutcome, SandboxFacts } from '@oda/protocol'
import type { LiveRun } from '@oda/protocol/internal'

const BLOCK_LINES = 4096

type EndedCalls = ReturnType<LiveRun['endCalls']>

/** A run's result as the agent reads it. */
export function runText(
  outcome: RunOutcome,
  valueText: string | undefined,
  calls: EndedCalls,
  catalog: Catalog,
): string {
  const { failure, logs, sandbox } = outcome
  const printed = inBlocks(logs)
  const unfinished = unfinishedLines(outcome, calls, catalog)
  if (failure) {
    return [
      `Error: ${catalog.message('RUN_FAILED', failure)}`,
      ...(printed.length > 0 ? ['Captured output:', ...printed] : []),
      ...countLine('Calls that had completed', calls.completed),
      ...countLine('Calls that had failed', calls.failed),
      ...unfinished,
      `File sandbox: ${sandbox.mode}`,
      ...sandboxLines(sandbox, catalog),
    ].join('\n')
  }
  const output = valueText === undefined ? printed : [...printed, valueText]
  if (output.length === 0) output.push(catalog.message('RESULT_EMPTY', {}))
  return [...output, ...unfinished, ...sandboxLines(sandbox, catalog)].join('\n')
}

/** The calls that the run's end cut short. Beside an open question, those that never started are set apart. */
function unfinishedLines(
  { failure, abortedCalls = [], queuedCalls = [] }: RunOutcome,
  { cutShort, completed, unapproved = [], unanswered = [] }: EndedCalls,
  catalog: Catalog,
): string[] {
  const queued = unapproved.length > 0 ? queuedCalls : []
  const countIn = (counts: readonly CallCount[], name: string): number =>
    counts.find(calls => calls.name === name)?.count ?? 0
  // A call may complete after the program has ended and before its calls are stopped. A failure lists it as completed.
  const unfinished = ({ name, count }: CallCount): CallCount =>
    failure && cutShort && countIn(completed, name) > 0
      ? { name, count: Math.min(count, countIn(cutShort, name) + countIn(queuedCalls, name)) }
      : { name, count }
  const aborted = abortedCalls
    .map(unfinished)
    .map(({ name, count }) => ({ name, count: count - countIn(unapproved, name) - countIn(queued, name) }))
    .filter(({ count }) => count > 0)
  return [
    ...countLine('Calls aborted because the run ended first', aborted),
    ...unanswered.map(calls => catalog.message('RESULT_FORM_OPEN', calls)),
    ...unapproved.map(calls => catalog.message('RESULT_APPROVAL_OPEN', calls)),
    ...countLine('Calls that were still queued, and did not run', queued),
  ]
}

/** The lines, joined a block at a time: one list of millions of them would take more memory than their text. */
function inBlocks(logs: readonly LogLine[]): string[] {
  return Array.from({ length: Math.ceil(logs.length / BLOCK_LINES) }, (_, block) =>
    logs
      .slice(block * BLOCK_LINES, (block + 1) * BLOCK_LINES)
      .map(line => line.text)
      .join('\n'),
  )
}

function countLine(label: string, counts: readonly CallCount[]): string[] {
  return counts.length > 0
    ? [`${label}: ${counts.map(({ name, count }) => `${name} (${count})`).join(', ')}`]
    : []
}

function sandboxLines({ enforcement }: SandboxFacts, catalog: Catalog): string[] {
  return enforcement === 'partial' ? [catalog.message('RESULT_PARTLY_ENFORCED', {})] : []
}
