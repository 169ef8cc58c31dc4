import type { CallSummary, Input, JobSummary, RunSummary } from '../../wire.js'

export type Card = RunSummary | CallSummary | JobSummary
export type Filter = Input<'recorded'>['filter']

export const OUTCOMES = [
  ['', 'Any outcome'],
  ['running', 'Running'],
  ['done', 'Done'],
  ['failed', 'Failed'],
  ['aborted', 'Stopped'],
  ['interrupted', 'Outcome unknown'],
] as const

/** Each with the days ago on which it begins, and before which it ends. */
export const PERIODS = [
  ['', 'Any time'],
  ['today', 'Today', 0],
  ['yesterday', 'Yesterday', 1, 0],
  ['week', 'Last 7 days', 6],
] as const

/** The filter that the page's address holds, as in `#activity?outcome=failed`. */
export function filterOf(query: URLSearchParams, workspace: string): Filter {
  const [, , from, to] = PERIODS.find(([name]) => name === query.get('time')) ?? []
  const now = new Date()
  const startOf = (daysAgo: number | undefined): number | undefined =>
    daysAgo === undefined
      ? undefined
      : new Date(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo).getTime()
  return {
    text: query.get('text')?.trim() || undefined,
    tool: query.get('tool')?.trim() || undefined,
    outcome: OUTCOMES.find(([name]) => name === query.get('outcome'))?.[0] || undefined,
    since: startOf(from),
    until: startOf(to),
    workspace: query.get('workspace') === 'this' ? workspace : undefined,
  }
}

/** Judges by what the card shows. The record also finds the cards whose program, calls or output match. */
export function passes(
  card: Card,
  { text = '', tool, outcome, since = 0, until = Infinity }: Filter,
): boolean {
  return (
    card.startedAt >= since &&
    card.startedAt < until &&
    (!outcome || outcomeOf(card) === outcome) &&
    (!tool || ('name' in card && card.name === tool)) &&
    textOf(card).toLowerCase().includes(text.toLowerCase())
  )
}

function textOf(card: Card): string {
  if ('jobId' in card) return `${card.jobId} ${card.command}`
  return 'title' in card
    ? `${card.title} ${card.failure?.headline ?? ''}`
    : `${card.name} ${card.args} ${card.pluginId ?? ''}`
}

function outcomeOf(card: Card): string {
  if (card.durationMs === undefined) return 'running'
  if ('jobId' in card) return card.state === 'stopped' ? 'aborted' : card.exitCode === 0 ? 'done' : 'failed'
  if ('name' in card) return card.state
  return card.failure?.kind === 'abort' ? 'aborted' : card.failure ? 'failed' : 'done'
}
