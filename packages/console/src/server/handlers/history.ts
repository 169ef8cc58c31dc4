import type { Catalog } from '@oda/error-catalog'
import type { HistoryItem, HistorySummary } from '@oda/history'
import { type Question, subjectOf } from '@oda/protocol'
import { startOf } from '@oda/util/internal'
import type { historyMethods, Recorded, RecordedQuestion } from '../../wire.js'
import { headlineOf, pageOf } from '../summaries.js'
import type { HandlersOf, Parts } from './parts.js'

const QUESTIONS_PER_PAGE = 20
const DETAIL_CHARACTERS = 300

export function historyHandlers({
  options: { history },
  records,
  catalog,
}: Parts): HandlersOf<typeof historyMethods> {
  return {
    async recorded({ filter, limit }) {
      const summaries: HistorySummary[] = []
      for await (const summary of history?.list?.(filter) ?? []) if (summaries.push(summary) > limit) break
      return {
        items: summaries.slice(0, limit).map(summary => recordedOf(summary, catalog)),
        hasMore: summaries.length > limit,
      }
    },
    async recordedItem({ id }) {
      const item = await records.item(id)
      return item && item.kind !== 'package' ? recordedOf(item, catalog) : null
    },
    async recordedQuestions({ id, page }) {
      const shown = pageOf((await records.item(id))?.questions ?? [], QUESTIONS_PER_PAGE, page)
      return { ...shown, items: shown.items.map(recordedQuestion) }
    },
  }
}

function recordedOf(summary: HistorySummary, catalog: Catalog): Recorded {
  const { id, title, outcome, failure, startedAt, durationMs, by, label, workspace } = summary
  const hasEnd = outcome !== 'running' && outcome !== 'interrupted'
  // Nothing here can follow or stop work that is under way in another Oda.
  const common = { id, chatId: id, startedAt, durationMs, by, ...(!hasEnd && { interrupted: true as const }) }
  const card: Recorded['card'] =
    summary.kind === 'run'
      ? {
          ...common,
          runId: id,
          title,
          mode: summary.mode,
          callCount: summary.callCount,
          failedCalls: summary.failedCalls,
          revision: summary.callCount + Number(hasEnd),
          failure: failure?.kind && {
            kind: failure.kind,
            headline: headlineOf({ ...failure, kind: failure.kind }, catalog),
          },
        }
      : {
          ...common,
          callId: id,
          name: title,
          state: hasEnd ? outcome : 'running',
          pluginId: summary.pluginId,
          args: summary.glimpse ?? '',
          result: failure?.message ?? '',
        }
  const { allowed, declined, widerMode } = summary
  return { card, label, workspace, allowed, declined, widerMode, isElsewhere: outcome === 'running' }
}

function recordedQuestion({ question, askedAt, answer }: HistoryItem['questions'][number]): RecordedQuestion {
  const { content: _, ...settlement } = answer ?? { at: askedAt, content: undefined }
  return {
    ...settlement,
    questionId: question.questionId,
    subject: subjectOf(question),
    detail: startOf(detailOf(question), DETAIL_CHARACTERS),
  }
}

function detailOf(question: Question): string {
  if (question.kind === 'tool') return question.form?.message ?? JSON.stringify(question.args)
  return question.kind === 'package' ? question.purpose : question.reason
}
