import type { CallRecord } from '@oda/protocol'
import type { EndedRunRecord } from '@oda/protocol/internal'

/** One call in a trace. The span of a `run_code` call is also that of its run. */
export interface CallSpan {
  /** Makes this the active span for `work` and for what it awaits. */
  within<T>(work: () => T): T
  runEnded(run: EndedRunRecord): void
  end(record: CallRecord, error?: unknown): void
}

export interface SpanStart {
  readonly chatId: string
  readonly name: string
  /** The model's own id for a direct call, if the caller passed it on. */
  readonly toolCallId?: string | undefined
  /** The span of the run whose program makes the call. Default: the caller's active span. */
  readonly parent?: CallSpan | undefined
}

/** Never throws. */
export interface CallTracer {
  start(call: SpanStart): CallSpan | undefined
  /** A whole span, for a call that was refused before it had a record. */
  refused(call: SpanStart, error: unknown): void
}
