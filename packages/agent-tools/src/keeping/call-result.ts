import { type Catalog, Refusal } from '@oda/error-catalog'
import type { Tool } from '@oda/protocol'
import type { ChatInside } from '@oda/protocol/internal'
import * as z from 'zod'
import { READS } from '../annotations.js'
import type { Results } from './results.js'

const inputSchema = z.strictObject({
  runId: z.string(),
  callId: z.string().describe("From the run's failure, or from the calls of run_output."),
})

type Ids = z.infer<typeof inputSchema>

export function callResultTool(chat: ChatInside, results: Results, catalog: Catalog): Tool<Ids> {
  function whyAbsent(ids: Ids): Refusal {
    const { runId, callId } = ids
    const run = chat.findRun(runId)
    if (!run) return new Refusal(catalog, 'RUN_NOT_KEPT', { runId })
    const call = run.calls.find(record => record.callId === callId)
    if (!call && run.calls.length === run.callCount) return new Refusal(catalog, 'KEPT_CALL_UNKNOWN', ids)
    if (call && call.state !== 'done')
      return new Refusal(catalog, 'KEPT_CALL_INCOMPLETE', { ...ids, state: call.state })
    if (call && results.isRelay(chat.findTool(call.name)))
      return new Refusal(catalog, 'KEPT_ELSEWHERE', { callId, name: call.name })
    return new Refusal(catalog, 'KEPT_RESULT_GONE', ids)
  }

  return {
    name: 'call_result',
    annotations: READS,
    description:
      'Get the whole value that a completed call of an earlier run gave, without making the call again.',
    inputSchema,
    execute(ids): unknown {
      const value = results.kept(ids.runId, ids.callId)
      if (value === undefined) throw whyAbsent(ids)
      return value
    },
  }
}
