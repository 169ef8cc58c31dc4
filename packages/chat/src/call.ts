import type { Json } from '@oda/lossless-json'
import type { CallRecord, Redact, ToolContext } from '@oda/protocol'
import type { Origin } from './origin.js'
import { shorten, shortenText } from './shorten.js'

export interface Ending {
  readonly state: 'done' | 'failed' | 'aborted'
  readonly result?: Json | undefined
  readonly text?: string | undefined
  readonly meta?: Json | undefined
}

/** One call from its start to its end: its record, its events and its cancellation. */
export class Call {
  /** What the tool is given. */
  readonly context: ToolContext
  readonly #started = performance.now()
  #record: CallRecord
  #controller: AbortController | undefined
  #cancelled = false
  #onCancel: (() => void) | undefined

  constructor(
    callId: string,
    readonly name: string,
    args: Json,
    readonly origin: Origin,
    private readonly redact: Redact | undefined,
  ) {
    const { runId } = origin
    const signal = (): AbortSignal => this.#signal()
    this.context = {
      callId,
      runId,
      get signal(): AbortSignal {
        return signal()
      },
    }
    const room = origin.room()
    const budget = { left: room, redact }
    this.#record = { callId, name, args: shorten(args, budget), startedAt: Date.now(), state: 'running' }
    if (runId !== undefined) this.#record.runId = runId
    origin.live.add(this)
    origin.keep(this.#record, room - budget.left)
    origin.emit({ type: 'call-started', call: this.#record })
  }

  get cancelled(): boolean {
    return this.#cancelled
  }

  whenCancelled(action: () => void): void {
    if (this.#cancelled) action()
    else this.#onCancel = action
  }

  cancel(): void {
    if (this.#cancelled || this.#record.state !== 'running') return
    this.#cancelled = true
    this.#controller?.abort()
    this.#onCancel?.()
  }

  /** Only the first ending counts. */
  end({ state, result, text, meta }: Ending): void {
    if (this.#record.state !== 'running') return
    const room = this.origin.room()
    const { redact } = this
    const budgets = [
      { left: room, redact },
      { left: room, redact },
      { left: room, redact },
    ] as const
    const record: CallRecord = { ...this.#record, state, durationMs: performance.now() - this.#started }
    if (result !== undefined) record.result = shorten(result, budgets[0])
    if (text !== undefined) record.text = shortenText(text, budgets[1])
    if (meta !== undefined) record.meta = shorten(meta, budgets[2])
    this.#record = record
    this.origin.live.delete(this)
    this.origin.keep(record, 3 * room - budgets[0].left - budgets[1].left - budgets[2].left)
    this.origin.emit({ type: 'call-ended', call: record })
  }

  /** Made on demand: a signal costs more than the rest of a quick call, and most quick tools never look at it. */
  #signal(): AbortSignal {
    this.#controller ??= new AbortController()
    if (this.#cancelled) this.#controller.abort()
    return this.#controller.signal
  }
}
