import type { HistorySummary } from '@oda/history'
import { printableLine } from '../terminal/printable.js'
import { durationText, timeText } from './times.js'

const WHAT_CHARACTERS = 200

/** A line for each item. What a model or a tool wrote comes last, so that it cannot pass for another column. */
export function listText(summaries: readonly HistorySummary[]): string {
  const rows = [
    ['ID', 'STARTED', 'OUTCOME', 'TOOK', 'CALLS', 'QUESTIONS', 'MODE', 'BY', 'WORKSPACE', 'WHAT'],
    ...summaries.map(row),
  ]
  const widths = rows.reduce<number[]>(
    (most, cells) => cells.map((cell, at) => Math.max(cell.length, most[at] ?? 0)),
    [],
  )
  return rows
    .map(cells =>
      cells
        .map((cell, at) => cell.padEnd(widths[at] ?? 0))
        .join('  ')
        .trimEnd(),
    )
    .join('\n')
}

function row(summary: HistorySummary): string[] {
  const {
    id,
    startedAt,
    outcome,
    failure,
    durationMs,
    callCount,
    failedCalls,
    allowed,
    declined,
    workspace,
  } = summary
  const answers = [allowed > 0 && `${allowed} allowed`, declined > 0 && `${declined} declined`].filter(
    Boolean,
  )
  return [
    id,
    timeText(startedAt),
    outcome === 'failed' && failure?.kind ? `failed (${failure.kind})` : outcome,
    durationMs === undefined ? '-' : durationText(durationMs),
    // The count of an item without an end is the last that was written.
    `${callCount}${durationMs === undefined ? '+' : ''}${failedCalls > 0 ? ` (${failedCalls} failed)` : ''}`,
    answers.join(', ') || '-',
    summary.widerMode ?? summary.mode,
    printableLine(summary.by ? 'You' : (summary.label ?? '-'), 16),
    printableLine(workspace.split('/').at(-1) || '/', 24),
    printableLine(what(summary), WHAT_CHARACTERS),
  ]
}

function what({ kind, title, glimpse }: HistorySummary): string {
  if (kind === 'package') return `start of package "${title}"`
  return kind === 'call' ? `${title} ${glimpse ?? ''}` : title
}
