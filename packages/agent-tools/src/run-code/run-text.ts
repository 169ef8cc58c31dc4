import type { Catalog } from '@oda/error-catalog'
import type { CallCount, LogLine, RunOutcome, SandboxFacts } from '@oda/protocol'

const BLOCK_LINES = 4096

export interface EndedCalls {
  readonly completed: readonly CallCount[]
  readonly failed: readonly CallCount[]
}

/** A run's result as the agent reads it. */
export function runText(
  outcome: RunOutcome,
  valueText: string | undefined,
  calls: EndedCalls,
  catalog: Catalog,
): string {
  const { failure, logs, sandbox, abortedCalls = [] } = outcome
  const printed = inBlocks(logs)
  const aborted = countLine('Calls aborted because the run ended first', abortedCalls)
  if (failure) {
    return [
      `Error: ${catalog.message('RUN_FAILED', failure)}`,
      ...(printed.length > 0 ? ['Captured output:', ...printed] : []),
      ...countLine('Calls that had completed', calls.completed),
      ...countLine('Calls that had failed', calls.failed),
      ...aborted,
      `File sandbox: ${sandbox.mode}`,
      ...sandboxLines(sandbox, catalog),
    ].join('\n')
  }
  const output = valueText === undefined ? printed : [...printed, valueText]
  if (output.length === 0) output.push(catalog.message('RESULT_EMPTY', {}))
  return [...output, ...aborted, ...sandboxLines(sandbox, catalog)].join('\n')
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

function sandboxLines({ mode, enforcement, denied }: SandboxFacts, catalog: Catalog): string[] {
  const wider = mode === 'read-only' ? 'workspace-write' : 'full-access'
  return [
    ...(enforcement === 'partial' ? [catalog.message('RESULT_PARTLY_ENFORCED', {})] : []),
    ...(denied ? [catalog.message('RESULT_SANDBOX_DENIAL', { mode, wider })] : []),
  ]
}
