import { type Catalog, Refusal } from '@oda/error-catalog'
import { itemIdOf } from '@oda/history/internal'
import type { Chat, ChatEvent, RunRecord } from '@oda/runtime'
import type { Snapshot } from '../wire.js'
import { summarizeCall, summarizeRun } from './summaries.js'

/** Of the agent's, and apart from them of the packages', so that one that polls pushes out none of the agent's. */
const MOST_DIRECT_CALLS = 200

/** One chat on the page. Its listener only counts, so that watching never slows a run. */
export class WatchedChat {
  readonly stop: () => void
  readonly attachedAt = Date.now()
  /** By run or plugin id. */
  #revisions = new Map<string, number>()
  /** The `run_code` calls that became runs, which the page shows as runs alone. */
  #callsOfRuns = new Set<string>()

  constructor(
    readonly chat: Chat,
    readonly label: string,
    private readonly catalog: Catalog,
    onEvent: (event: ChatEvent) => void,
  ) {
    this.stop = chat.subscribe(event => {
      const id = changedBy(event)
      if (id) this.#revisions.set(id, (this.#revisions.get(id) ?? 0) + 1)
      onEvent(event)
    })
  }

  run(runId: string): RunRecord {
    const run = this.chat.controls.history().runs.find(kept => kept.runId === runId)
    if (!run) throw new Refusal(this.catalog, 'RUN_NOT_KEPT', { runId })
    return run
  }

  summarize(): Pick<Snapshot, 'runs' | 'calls' | 'jobs' | 'questions' | 'plugins'> {
    const { id: chatId, controls } = this.chat
    const { runs, calls } = controls.history()
    const plugins = controls.packages.list()
    // Rebuilt from what the chat still keeps, so that neither grows.
    const kept = [...runs.map(run => run.runId), ...plugins.map(plugin => plugin.pluginId)]
    this.#revisions = new Map(kept.map(id => [id, this.#revisions.get(id) ?? 0]))
    const earlier = calls.map(call => call.callId).filter(callId => this.#callsOfRuns.has(callId))
    this.#callsOfRuns = new Set([...earlier, ...runs.map(run => run.callId)])
    const direct = [
      calls.filter(call => !call.pluginId && !this.#callsOfRuns.has(call.callId)),
      calls.filter(call => call.pluginId),
    ].flatMap(ofKind =>
      ofKind.filter((call, at) => call.state === 'running' || at >= ofKind.length - MOST_DIRECT_CALLS),
    )
    const questions = controls.questions()
    const asking = new Set(questions.map(({ runId, callId }) => runId ?? callId))
    const idOf = ({ callId }: { callId: string }): string => itemIdOf(controls.historyKey ?? chatId, callId)
    return {
      runs: runs.map(run => ({
        ...summarizeRun(chatId, run, this.#revisions.get(run.runId) ?? 0, this.catalog),
        id: idOf(run),
        asks: asking.has(run.runId),
      })),
      calls: direct.map(call => ({
        ...summarizeCall(chatId, call),
        id: idOf(call),
        asks: asking.has(call.callId),
      })),
      jobs: (controls.jobs?.list() ?? []).map(job => ({ ...job, chatId })),
      questions: questions.map(({ questionId }) => ({ chatId, questionId })),
      plugins: plugins.map(plugin => ({
        ...plugin,
        chatId,
        revision: this.#revisions.get(plugin.pluginId) ?? 0,
      })),
    }
  }
}

/** The run or plugin whose details an event changes. */
function changedBy(event: ChatEvent): string | undefined {
  if ('call' in event) return event.call.runId
  if ('status' in event) return event.status.pluginId
  if ('pluginId' in event) return event.pluginId
  return 'runId' in event ? event.runId : undefined
}
