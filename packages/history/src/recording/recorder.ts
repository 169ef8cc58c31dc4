import { randomBytes } from 'node:crypto'
import { type Catalog, messageOf } from '@oda/error-catalog'
import type { Json } from '@oda/lossless-json'
import type { CallRecord, Chat, ChatEvent, Redact } from '@oda/protocol'
import { FORMAT_VERSION, type HistoryEntry, itemIdOf, type RecordedCall } from '../entries.js'
import type { HistoryStore } from '../store.js'
import { Answers } from './answers.js'
import { Cuts, headline, type Shorten } from './cuts.js'
import { headOf, type Item, Items } from './items.js'
import { Outbox, PATIENCE_MS } from './outbox.js'
import { PackageStarts } from './package-starts.js'

/** Past these, a run's calls are only counted unless they may have effects, so that a loop cannot crowd out the record. */
const MOST_CALLS = 10_000
const MOST_FAILURES = 1000

export interface RecorderParts {
  readonly store: HistoryStore
  readonly catalog: Catalog
  readonly workspace: string
  readonly label: string | undefined
  readonly redact: Redact
  readonly shorten: Shorten
  /** Says that something is not on record. */
  report(problem: string): void
}

type EventOf<Type extends ChatEvent['type']> = Extract<ChatEvent, { type: Type }>

/** A call that has not ended. One that only reads and ends quickly is written once, at its end. */
interface LiveCall {
  readonly item: Item
  readonly call: CallRecord
  /** Whether it began the item. */
  readonly isRoot: boolean
  isWritten: boolean
}

/** Turns one chat's events into entries. */
export class Recorder {
  /** The start of its items' ids. A chat's own id is any text, and may come again after a restart. */
  readonly key = randomBytes(6).toString('hex')
  readonly #outbox: Outbox
  readonly #items: Items
  readonly #cuts: Cuts
  readonly #answers: Answers
  readonly #calls = new Map<string, LiveCall>()
  /** By the id of their run. */
  readonly #runs = new Map<string, Item>()

  constructor(parts: RecorderParts) {
    const { store, catalog, workspace, label } = parts
    this.#items = new Items({ workspace, ...(label && { label }) })
    this.#cuts = new Cuts(parts.redact, parts.shorten)
    this.#outbox = new Outbox({
      store,
      takeSummaries: () => this.#items.takeChanged(),
      takeRunningCalls: () => this.#takeRunningCalls(),
      onFailure: error => parts.report(catalog.message('HISTORY_NOT_WRITTEN', { problem: messageOf(error) })),
      onLate: () => parts.report(catalog.message('HISTORY_STORE_LATE', { ms: PATIENCE_MS })),
    })
    this.#answers = new Answers(this.#items, this.#outbox, this.#cuts)
  }

  follow(chat: Chat): void {
    const starts = new PackageStarts(this.key, this.#items, this.#outbox, this.#cuts)
    chat.subscribe(event => {
      if (event.type === 'call-started') this.#callStarted(event.call, chat)
      else if (event.type === 'call-ended') this.#callEnded(event.call)
      else if (event.type === 'run-started') this.#runStarted(event)
      else if (event.type === 'run-ended') this.#runEnded(event)
      else if (event.type === 'question-asked')
        this.#answers.asked(event.question, this.#calls.get(event.question.callId)?.item)
      else if (event.type === 'question-settled') this.#answers.settled(event)
      else if (event.type === 'package-changed') starts.hear(event.status, chat)
    })
  }

  /** Resolves once the record says that the call may have effects. `wholeArgs` are given if its own record cut them. */
  beforeEffect(call: CallRecord, wholeArgs?: Json): Promise<void> {
    const live = this.#calls.get(call.callId)
    if (!live) return this.#outbox.store()
    live.isWritten = true
    let begun: RecordedCall = call
    if (wholeArgs !== undefined) begun = { ...begun, args: this.#cuts.arguments(wholeArgs) }
    if (call.allowedBy === 'earlier-answer') begun = { ...begun, allowedIn: this.#answers.forChat(call.name) }
    return this.#outbox.store(callEntry(live.item, begun))
  }

  flush(): Promise<void> | undefined {
    return this.#outbox.flush()
  }

  #callStarted(call: CallRecord, chat: Chat): void {
    const { callId, name, pluginId, by, startedAt } = call
    const above = this.#runs.get(call.runId ?? '') ?? this.#calls.get(call.parentCallId ?? '')?.item
    const item =
      above ??
      this.#items.open(chat, {
        id: itemIdOf(this.key, callId),
        kind: 'call',
        title: name,
        glimpse: headline(JSON.stringify(call.args)),
        startedAt,
        ...(pluginId && { pluginId }),
        ...(by && { by }),
      })
    const { summary } = item
    if (above) summary.callCount++
    if (!summary.tools.includes(name)) this.#items.change(item, { tools: [...summary.tools, name] })
    this.#calls.set(callId, { item, call, isRoot: !above, isWritten: false })
    this.#outbox.gather()
  }

  #callEnded(call: CallRecord): void {
    const { callId, state, durationMs, text = '' } = call
    const live = this.#calls.get(callId)
    if (!live) return
    this.#calls.delete(callId)
    const { item, isRoot, isWritten } = live
    // The caller gets its result first.
    if (isRoot) setImmediate(() => void this.#outbox.flush())
    if (isOfRun(live)) return
    const isEarlyFailure = !isRoot && state === 'failed' && ++item.summary.failedCalls <= MOST_FAILURES
    if (isWritten) this.#outbox.gather(endEntry(item, call))
    else if (isRoot || isEarlyFailure || hasRoom(item)) this.#outbox.gather(callEntry(item, call))
    if (isRoot)
      this.#items.change(item, {
        outcome: state,
        durationMs,
        ...(state !== 'done' && { failure: { message: headline(text) } }),
      })
  }

  #runStarted({ type, ...start }: EventOf<'run-started'>): void {
    const item = this.#calls.get(start.callId)?.item
    if (!item) return
    const run = this.#cuts.members(start)
    this.#runs.set(run.runId, item)
    delete item.summary.glimpse
    this.#items.change(item, { kind: 'run', title: headline(run.title), mode: run.mode, tools: [] })
    this.#outbox.gather({ ...headOf(item), type, run })
  }

  #runEnded({ type, runId, ...end }: EventOf<'run-ended'>): void {
    const item = this.#runs.get(runId)
    if (!item) return
    this.#runs.delete(runId)
    const { failure } = end.outcome
    const failed = failure?.kind === 'abort' ? 'aborted' : 'failed'
    this.#items.change(item, {
      outcome: failure ? failed : 'done',
      durationMs: end.durationMs,
      ...(failure && { failure: { kind: failure.kind, message: headline(failure.message) } }),
    })
    this.#outbox.gather({ ...headOf(item), type, end: this.#cuts.end(end) })
  }

  #takeRunningCalls(): HistoryEntry[] {
    const unwritten = [...this.#calls.values()].filter(
      live => !live.isWritten && !isOfRun(live) && hasRoom(live.item),
    )
    for (const live of unwritten) live.isWritten = true
    return unwritten.map(({ item, call }) => callEntry(item, call))
  }
}

const callEntry = ({ summary }: Item, call: RecordedCall): HistoryEntry => ({
  version: FORMAT_VERSION,
  id: summary.id,
  type: 'call',
  call,
})

function endEntry({ summary }: Item, call: CallRecord): HistoryEntry {
  const { callId, state, durationMs, result, text, images, meta, notices } = call
  const ending = { callId, state, durationMs, result, text, images, meta, notices }
  return { version: FORMAT_VERSION, id: summary.id, type: 'call-ended', call: ending }
}

const hasRoom = ({ summary }: Item): boolean => summary.callCount <= MOST_CALLS

/** The run's own entries say all that its `run_code` call would. */
const isOfRun = ({ isRoot, item }: LiveCall): boolean => isRoot && item.summary.kind === 'run'
