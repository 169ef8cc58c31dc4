import type { AsyncResource } from 'node:async_hooks'
import { Refusal } from '@oda/error-catalog'
import type { Json } from '@oda/lossless-json'
import type {
  BindingPath,
  BindingTable,
  CallCount,
  CallFlow,
  CallRecord,
  ChatEvent,
  RunOutcome,
  RunRecord,
  RunStart,
  TableEntry,
} from '@oda/protocol'
import type { EndedRunRecord, LiveRun } from '@oda/protocol/internal'
import type { Call } from './call.js'
import type { Completed } from './call-path.js'
import type { CallSpan } from './call-span.js'
import type { ChatCore } from './chat-core.js'
import { ENTRY_COST } from './lighten.js'
import type { Notices } from './notices.js'
import { optionalPlaces } from './optional-argument.js'
import type { Origin, Part, Spent } from './origin.js'
import { redactedOutcome } from './redacted.js'
import { RunCalls } from './run-calls.js'

/** A chat's side of one run: the tools its program reaches, the calls it makes, and its record. */
export class ChatRun implements LiveRun, Origin {
  readonly runId: string
  readonly signal: AbortSignal
  readonly caller: AsyncResource
  readonly span: CallSpan | undefined
  readonly notices: Notices
  readonly live = new Set<Call>()
  readonly allowed = new Set<string>()
  readonly table: BindingTable = { paths: () => this.parts.tools.index.paths, find: path => this.#find(path) }
  readonly #record: RunRecord
  readonly #started = performance.now()
  readonly #calls: RunCalls
  readonly #counts = { done: new Map<string, number>(), failed: new Map<string, number>() }

  constructor(
    start: RunStart,
    private readonly call: Call,
    private readonly parts: ChatCore,
    private readonly onEnd: () => void,
  ) {
    this.runId = start.runId
    this.signal = call.context.signal
    this.caller = call.origin.caller
    this.span = call.span
    call.runId = start.runId
    this.notices = call.origin.notices
    this.#record = { ...start, calls: [], callCount: 0 }
    this.#calls = new RunCalls(this.#record)
    parts.history.keepRun(this.#record)
  }

  stop(): void {
    this.call.cancel()
  }

  emit(event: ChatEvent): void {
    this.call.origin.emit(event)
  }

  room(part: Part): number {
    return this.#calls.room(part)
  }

  keep(record: CallRecord, spent: Spent): void {
    const { name, state } = record
    if (state === 'done' || state === 'failed') countOne(this.#counts[state], name)
    this.#calls.keep(record, spent)
  }

  recorded(): Promise<void> | undefined {
    return this.parts.settings.recorder?.flush()
  }

  setQueued(queued: boolean): void {
    if (queued) this.#record.queued = true
    else this.#leaveQueue()
    this.emit({ type: 'run-queue-changed', runId: this.runId, queued })
  }

  endCalls(): ReturnType<LiveRun['endCalls']> {
    // The `run_code` call itself may have been stopped while it asked for wider access.
    const calls = [this.call, ...this.live]
    for (const call of this.live) call.cancel()
    const counted = (some: readonly Call[]): CallCount[] => {
      const counts = new Map<string, number>()
      for (const { name } of some) countOne(counts, name)
      return listed(counts)
    }
    return {
      completed: listed(this.#counts.done),
      failed: listed(this.#counts.failed),
      cutShort: counted(calls.slice(1)),
      unapproved: counted(calls.filter(call => call.notRun)),
      unanswered: counted(calls.filter(call => call.leftFormOpen)),
    }
  }

  noticeLines(): string[] {
    return this.notices.lines(this.parts.settings.catalog)
  }

  end(outcome: RunOutcome, text: string, unshown = 0): EndedRunRecord {
    this.#leaveQueue()
    const { queuedMs } = this.#record
    const { redact } = this.parts.settings
    const safe = redact?.(text) ?? text
    const record = Object.assign(this.#record, {
      end: {
        outcome: redact && safe !== text ? redactedOutcome(outcome, redact) : outcome,
        text: safe,
        durationMs: performance.now() - this.#started,
        ...(queuedMs !== undefined && { queuedMs }),
      },
    })
    const output = 2 * text.length + unshown + outcome.logs.length * ENTRY_COST
    this.parts.history.runEnded(this.runId, record.program.length + output + this.#calls.characters)
    this.onEnd()
    this.span?.runEnded(record)
    this.emit({ type: 'run-ended', runId: this.runId, ...record.end })
    return record
  }

  #leaveQueue(): void {
    if (!this.#record.queued) return
    delete this.#record.queued
    this.#record.queuedMs = performance.now() - this.#started
  }

  #find(bindingPath: BindingPath): TableEntry | undefined {
    const { settings, tools, path } = this.parts
    const name = bindingPath.join('.')
    if (name === this.call.name) {
      return {
        name,
        call: () => Promise.reject(new Refusal(settings.catalog, 'PROGRAM_CANNOT_RUN_CODE', {})),
      }
    }
    const target = tools.find(name)
    if (!target) return undefined
    const tool = typeof target === 'function' ? undefined : target
    const perform = (args: Json, flow: CallFlow | undefined): Promise<Completed> =>
      this.caller.runInAsyncScope(() => {
        const call = path.begin(tool?.name ?? name, args, this)
        call.flow = flow
        return path.perform(target, args, call)
      })
    const callEncoded: TableEntry['callEncoded'] = (args, context) =>
      perform(args, context?.flow).then(({ value, encoded }) => {
        const encode = (): string => settings.json.encodeJson(value)
        return encoded ?? context?.flow?.encode(encode) ?? encode()
      })
    let places: ReturnType<typeof optionalPlaces> | undefined
    const isOptionalAt: TableEntry['isOptionalAt'] = place =>
      (places ??= optionalPlaces(tool?.inputSchema))(place)
    const entry: TableEntry = {
      name: tool?.name ?? name,
      isOptional: argument => isOptionalAt([argument]),
      isOptionalAt,
      call: (args, context) => perform(args, context?.flow).then(completed => completed.value),
    }
    // A runner has no check to save on a string, and can send a long one without ever holding its JSON.
    if (tool?.outputSchema?.type !== 'string') entry.callEncoded = callEncoded
    return entry
  }
}

function countOne(counts: Map<string, number>, name: string): void {
  counts.set(name, (counts.get(name) ?? 0) + 1)
}

function listed(counts: Map<string, number>): CallCount[] {
  return [...counts].map(([name, count]) => ({ name, count }))
}
