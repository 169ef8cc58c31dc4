import type { JobControls } from '@oda/protocol'
import { allowedByNames } from '@oda/protocol/internal'
import { endOf } from '@oda/util/internal'
import type { activityMethods, Clipped } from '../../wire.js'
import { callsMatching, linesMatching, shownLine } from '../run-filter.js'
import { picturedValue, shownValue } from '../shown-value.js'
import { failureText, pageOf, shownResult, summarizeCall } from '../summaries.js'
import { found, type HandlersOf, nullAfter, type Parts } from './parts.js'

const CALLS_PER_PAGE = 50
const LINES_PER_PAGE = 200
const JOB_CHARACTERS = 20_000
const FAILURE_CHARACTERS = 100_000

export function activityHandlers({ chats, records, catalog }: Parts): HandlersOf<typeof activityMethods> {
  const jobsOf = (chatId: string): JobControls => found(chats.get(chatId).chat.controls.jobs, 'job', catalog)
  return {
    program: async ({ chatId, runId }) => (await records.run(chatId, runId)).program,
    async runFacts({ chatId, runId }) {
      const { reason, queuedMs, shortened, end } = await records.run(chatId, runId)
      return { reason, queuedMs: end?.queuedMs ?? queuedMs, shortened }
    },
    async calls({ chatId, runId, page, ...filter }) {
      const { calls, callCount } = await records.run(chatId, runId)
      const shown = pageOf(callsMatching(calls, filter), CALLS_PER_PAGE, page)
      const items = shown.items.map(call => summarizeCall(chatId, call))
      return { ...shown, items, unrecorded: callCount - calls.length }
    },
    async call({ chatId, runId, callId }) {
      const call =
        runId === undefined
          ? await records.directCall(chatId, callId)
          : (await records.run(chatId, runId)).calls.find(made => made.callId === callId)
      const record = found(call, 'call', catalog)
      return {
        ...record,
        shownResult: shownResult(record),
        allower: record.allowedBy && allowedByNames[record.allowedBy],
      }
    },
    async lines({ chatId, runId, page, ...filter }) {
      const lines = (await records.run(chatId, runId)).end?.outcome.logs ?? []
      const shown = pageOf(linesMatching(lines, filter), LINES_PER_PAGE, page)
      return { ...shown, items: shown.items.map(line => shownLine(line, filter)) }
    },
    async ending({ chatId, runId }) {
      const {
        value,
        failure,
        sandbox,
        abortedCalls = [],
        logs,
      } = found((await records.run(chatId, runId)).end, 'output', catalog).outcome
      return {
        value: value === undefined ? undefined : shownValue(value),
        pictured: value === undefined ? undefined : picturedValue(value),
        failure: failure && failureText(failure, FAILURE_CHARACTERS, catalog),
        sandbox,
        abortedCalls,
        lineCount: logs.length,
      }
    },
    stopRun: ({ chatId, runId }) => chats.get(chatId).chat.controls.stopRun(runId),
    jobOutput({ chatId, jobId }) {
      const { stdout, stderr } = jobsOf(chatId).output(jobId)
      const end = (text: string): Clipped => ({ text: endOf(text, JOB_CHARACTERS), length: text.length })
      return { stdout: end(stdout), stderr: end(stderr) }
    },
    stopJob: ({ chatId, jobId }) => nullAfter(jobsOf(chatId).stop(jobId)),
  }
}
