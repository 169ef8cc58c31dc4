import type { CallRecord, Question } from '@oda/protocol'
import type { Settlement } from '@oda/protocol/internal'
import type { EntryOf, HistoryEntry, HistorySummary, RecordedCall } from './entries.js'
import type { HistoryStore } from './store.js'

/** All that is on record of one run, call or package start. */
export interface HistoryItem extends HistorySummary {
  readonly run?: (EntryOf<'run-started'>['run'] & { readonly end?: EntryOf<'run-ended'>['end'] }) | undefined
  /** In the order they started. An item of the kind `call` has its own first. */
  readonly calls: RecordedCall[]
  readonly questions: RecordedQuestion[]
  readonly package?: Omit<EntryOf<'package'>, 'version' | 'id' | 'type'> | undefined
}

interface RecordedQuestion {
  readonly question: Question
  readonly askedAt: number
  readonly answer?: Settlement & { readonly at: number }
}

const UNANSWERED = 'Oda ended while the call waited for an answer, so it did not go ahead.'

/** Puts an item together from its entries. Nothing, if the store has no such item. */
export async function readItem(store: HistoryStore, id: string): Promise<HistoryItem | undefined> {
  const entries = (await store.read?.(id)) ?? []
  const all = <Type extends HistoryEntry['type']>(...types: Type[]): EntryOf<Type>[] =>
    entries.filter((entry): entry is EntryOf<Type> => types.some(type => type === entry.type))
  const summary = all('opened', 'summary').at(-1)?.summary
  if (!summary) return undefined

  const calls = new Map<string, RecordedCall>(all('call').map(({ call }) => [call.callId, call]))
  const amend = (callId: string, news: Partial<RecordedCall>): void => {
    const call = calls.get(callId)
    if (call) calls.set(callId, { ...call, ...news })
  }
  for (const { call } of all('call-ended')) amend(call.callId, call)
  const [end, starts] = [all('run-ended')[0]?.end, all('package')]
  const [firstOfPackage, lastOfPackage] = [starts[0], starts.at(-1)]
  const start = all('run-started')[0]?.run ?? (summary.kind === 'run' ? lostStart(summary) : undefined)
  if (start) calls.delete(start.callId)
  const answers = new Map(all('answer').map(({ answer, at }) => [answer.questionId, { ...answer, at }]))
  // A tool asks for wider access, or to start a package, only after the policy has let it begin.
  for (const { question } of all('question')) {
    if (question.kind === 'tool' && question.form) continue
    const answer = answers.get(question.questionId)?.answer
    const isCutOff = !answer && summary.outcome === 'interrupted'
    if (question.kind !== 'tool' || isCutOff)
      amend(question.callId, { allowedBy: answer === 'allowed' ? 'answer' : undefined })
    if (isCutOff) amend(question.callId, { state: 'aborted', text: UNANSWERED })
  }
  const numberOf = ({ callId }: CallRecord): number => Number(callId.replace(/\D/g, ''))
  return {
    ...summary,
    // The last summary of an item without an end may be older than its calls.
    callCount: Math.max(calls.size - Number(summary.kind === 'call'), summary.callCount),
    run: start && { ...start, ...(end && { end }) },
    calls: [...calls.values()].sort((a, b) => numberOf(a) - numberOf(b)),
    questions: all('question').map(({ question, at }) => {
      const answer = answers.get(question.questionId)
      return { question, askedAt: at, ...(answer && { answer }) }
    }),
    package: lastOfPackage && {
      status: lastOfPackage.status,
      started: firstOfPackage?.started,
      error: lastOfPackage.error,
    },
  }
}

/** For a run whose start could not be written, or has been removed. */
function lostStart({ title, mode, startedAt }: HistorySummary): EntryOf<'run-started'>['run'] {
  return { runId: '', callId: '', title, mode, startedAt, program: '… (the program is not on record) …' }
}
