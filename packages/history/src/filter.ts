import { failureKindSchema } from '@oda/protocol'
import { isWithin, matchesWildcards } from '@oda/util/internal'
import * as z from 'zod'
import { type EntryOf, type HistoryEntry, type HistorySummary, historyOutcomeSchema } from './entries.js'
import type { HistoryFilter } from './store.js'

export const historyFilterSchema = z.object({
  since: z.number().optional(),
  until: z.number().optional(),
  workspace: z.string().optional(),
  tool: z.string().optional(),
  outcome: z.enum([...historyOutcomeSchema.options, ...failureKindSchema.options]).optional(),
  text: z.string().optional(),
  all: z.boolean().optional(),
}) satisfies z.ZodType<HistoryFilter>

/** Tests all of a filter but its text, which is not in the summary. */
export function summaryTest(filter: HistoryFilter): (summary: HistorySummary) => boolean {
  const { since = 0, until = Infinity, workspace, tool, outcome, all } = filter
  const patterns = [`${tool}`, `${tool}.*`, `*.${tool}`]
  // Few names come again and again.
  const verdicts = new Map<string, boolean>()
  const isTheTool = (name: string): boolean => {
    const verdict = verdicts.get(name) ?? patterns.some(pattern => matchesWildcards(pattern, name))
    verdicts.set(name, verdict)
    return verdict
  }
  return summary =>
    summary.startedAt >= since &&
    summary.startedAt < until &&
    (all === true || summary.pluginId === undefined) &&
    (!outcome || summary.outcome === outcome || summary.failure?.kind === outcome) &&
    (!workspace || isWithin(summary.workspace, workspace)) &&
    (!tool || summary.tools.some(isTheTool))
}

/** Whether people or tools wrote the text in this entry. The format's own words do not count. */
export function holdsText(entry: HistoryEntry, pattern: RegExp): boolean {
  return pattern.test(JSON.stringify(contentOf(entry)))
}

/** Finds a text, in any case, as it stands inside a JSON string. */
export function textPattern(text: string): RegExp {
  return new RegExp(
    JSON.stringify(text)
      .slice(1, -1)
      .replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'),
    'i',
  )
}

function contentOf(entry: HistoryEntry): unknown[] {
  switch (entry.type) {
    case 'opened':
    case 'summary':
      return [entry.id, entry.summary.title]
    case 'run-started':
      return [entry.run.program]
    case 'run-ended':
      return [entry.end.text]
    case 'call':
      return [entry.call.name, entry.call.args, endingOf(entry.call)]
    case 'call-ended':
      return endingOf(entry.call)
    case 'question': {
      const { question } = entry
      if (question.kind === 'tool') return [question.args, question.form?.message ?? '']
      return question.kind === 'package' ? Object.values(question.code) : [question.reason, question.program]
    }
    case 'answer':
      return [entry.answer.where ?? '', entry.answer.content ?? '']
    case 'package':
      return [entry.status.purpose, entry.error ?? '', ...Object.values(entry.started?.code ?? {})]
  }
}

const endingOf = ({ result = '', text = '', notices = [] }: EntryOf<'call-ended'>['call']): unknown[] => [
  result,
  text,
  notices,
]
