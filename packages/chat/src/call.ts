import { isRefusal, messageOf, type Refusal } from '@oda/error-catalog'
import type { Json } from '@oda/lossless-json'
import { mapStrings } from '@oda/lossless-json/internal'
import type { CallFlow, CallRecord, ContentBlock, Form, FormAnswer, Redact, ToolContext } from '@oda/protocol'
import type { AllowedBy } from '@oda/protocol/internal'
import { onAbort } from '@oda/util/internal'
import type { CallSpan } from './call-span.js'
import type { ChatRecorder } from './chat-settings.js'
import { noteOrigin, type Origin, ROOMS, type Spent, VIEW_ROOM } from './origin.js'
import { shorten, shortenImages, shortenMiddle, shortenText } from './shorten.js'

const NOTICE_CHARACTERS = 500
const MOST_NOTICES_ON_RECORD = 10

export type AskForm = (form: Form, call: Call, signal?: AbortSignal) => Promise<FormAnswer>

/** Whose calls they are. */
export interface Caller {
  readonly chatId: string
  readonly context: unknown
}

export interface Ending {
  readonly state: 'done' | 'failed' | 'aborted'
  readonly result?: Json | undefined
  readonly text?: string | undefined
  readonly meta?: Json | undefined
  readonly error?: unknown
}

/** `signal` and the functions are own properties, so that `{ ...context }` has them. All calls share the signal's getter. */
class Context implements ToolContext {
  static readonly #signal: PropertyDescriptor = {
    enumerable: true,
    get(this: Context): AbortSignal {
      return this.#call.signal
    },
  }
  declare readonly signal: AbortSignal
  declare readonly pluginId?: string
  declare readonly outerCallIds?: readonly string[]
  readonly state = {}
  readonly notice = (text: string): void => this.#call.notice(text)
  readonly ask = (form: Form, signal?: AbortSignal): Promise<FormAnswer> =>
    this.#call.askForm(form, this.#call, signal)
  readonly reserve = async (bytes: number): Promise<void> =>
    this.#call.flow?.reserve(bytes).catch((error: unknown) => this.#call.failOnceCancelled(error))
  readonly timeLeftMs = (): number => (this.#call.flow?.deadline ?? Infinity) - performance.now()
  readonly #call: Call

  constructor(
    readonly callId: string,
    readonly runId: string | undefined,
    readonly chatId: string,
    readonly context: unknown,
    call: Call,
  ) {
    this.#call = call
    Object.defineProperty(this, 'signal', Context.#signal)
    if (call.origin.pluginId === undefined) return
    this.pluginId = call.origin.pluginId
    this.outerCallIds = call.outerCalls.map(outer => outer.context.callId)
  }

  static callOf(context: ToolContext): Call | undefined {
    return #call in context ? context.#call : undefined
  }
}

/** One call from its start to its end: its record, its events and its cancellation. */
export class Call {
  /** What the tool is given. */
  readonly context: ToolContext
  /** Set if the call was cancelled while it waited for approval. It takes the place of "may have had effects". */
  notRun: Refusal | undefined
  /** Whether the call was cancelled while a form of its tool's was open. */
  leftFormOpen = false
  span: CallSpan | undefined
  /** The run that this call began, if it is one to `run_code`. */
  runId: string | undefined
  /** Set if a program made the call, and its runner offers one. */
  flow: CallFlow | undefined
  /** What the tool's `render` gave, for the images in it. */
  rendered: readonly ContentBlock[] | undefined
  readonly #started = performance.now()
  #record: CallRecord
  #controller: AbortController | undefined
  #ending: AbortController | undefined
  #cancelled = false
  /** Characters that the values last put on the record take. */
  #spent: Spent = { value: 0, error: 0, images: 0 }
  #onCancel: (() => void) | undefined
  readonly #areArgsCut: boolean
  #notices: Set<string> | undefined

  constructor(
    { chatId, context, callId }: Caller & { callId: string },
    readonly name: string,
    args: Json,
    readonly origin: Origin,
    private readonly redact: Redact | undefined,
    readonly askForm: AskForm,
    private readonly mayHaveView: boolean,
  ) {
    const { runId } = origin
    this.context = new Context(callId, runId, chatId, context, this)
    const room = this.#room('value', mayHaveView)
    this.#record = {
      callId,
      name,
      args: this.#shorten(args, this.mayHaveView),
      startedAt: Date.now(),
      state: 'running',
    }
    this.#areArgsCut = this.#spent.value >= room
    noteOrigin(this.#record, origin)
    origin.live.add(this)
    origin.keep(this.#record, this.#spent)
    origin.emit({ type: 'call-started', call: this.#record })
  }

  /** The call that `context` was made for, unless it has ended. */
  static live(context: ToolContext): Call | undefined {
    const call = Context.callOf(context)
    return call?.origin.live.has(call) ? call : undefined
  }

  /** Shortened, as on the record. */
  get args(): Json {
    return this.#record.args
  }

  /** Resolves once the call is on record as one that may have effects. */
  recordEffect(recorder: ChatRecorder, allowedBy: AllowedBy, args: Json): Promise<void> {
    this.#record.allowedBy = allowedBy
    return recorder.beforeEffect(this.#record, this.#areArgsCut ? args : undefined)
  }

  /** Its tool asked for more than the policy had allowed. */
  noteAnswer(isYes: boolean): void {
    if (this.#record.allowedBy) this.#record.allowedBy = isYes ? 'answer' : undefined
  }

  /** For a question. A package's call may hold a secret that the model and its client never had. */
  withoutCredentials<Value>(value: Value): Value {
    const { redact } = this
    if (!redact || this.origin.pluginId === undefined) return value
    return mapStrings(value as Json, redact) as Value
  }

  /** The calls that wait for this one, nearest first. */
  get outerCalls(): Call[] {
    const { outer } = this.origin
    return outer ? [outer, ...outer.outerCalls] : []
  }

  get cancelled(): boolean {
    return this.#cancelled
  }

  /** Made on demand: a signal costs more than the rest of a quick call, and most quick tools never look at it. */
  get signal(): AbortSignal {
    this.#controller ??= new AbortController()
    if (this.#cancelled) this.#controller.abort()
    return this.#controller.signal
  }

  /** Aborts when the call has ended in any way. A tool may return while a form of its own is open. */
  get ended(): AbortSignal {
    this.#ending ??= new AbortController()
    if (this.#record.state !== 'running') this.#ending.abort()
    return this.#ending.signal
  }

  /** Does `work` under the call's span, so that the spans that a tool starts are its children. */
  traced<T>(work: () => T): T {
    return this.span ? this.span.within(work) : work()
  }

  /** A wait for room ends with the run, a little before the call is cancelled. That is no failure of the tool's. */
  async failOnceCancelled(error: unknown): Promise<never> {
    if (!isRefusal(error)) await new Promise<void>(resolve => onAbort(this.signal, resolve))
    throw error
  }

  whenCancelled(action: () => void): void {
    if (this.#cancelled) action()
    else this.#onCancel = action
  }

  cancel(): void {
    if (this.#cancelled || this.#record.state !== 'running') return
    this.#cancelled = true
    this.origin.caller.runInAsyncScope(() => {
      this.#controller?.abort()
      this.#onCancel?.()
    })
  }

  /** Kept to one line, so that a notice cannot pass for other lines of the result. */
  notice(given: string): void {
    const short = shortenText(messageOf(given), { left: NOTICE_CHARACTERS, redact: this.redact })
    const text = short.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ').trim()
    if (text === '') return
    this.origin.notices.add(this.name, text)
    this.#notices ??= new Set()
    if (this.#notices.size < MOST_NOTICES_ON_RECORD) this.#notices.add(text)
  }

  fail(error: unknown): void {
    this.end({ state: this.#cancelled ? 'aborted' : 'failed', text: messageOf(this.notRun ?? error), error })
  }

  /** Only the first ending counts. */
  end({ state, result, text, meta, error }: Ending): void {
    if (this.#record.state !== 'running') return
    const { callId, name, args, startedAt, allowedBy } = this.#record
    const record: CallRecord = {
      callId,
      name,
      args,
      startedAt,
      state,
      durationMs: performance.now() - this.#started,
    }
    noteOrigin(record, this.origin)
    if (allowedBy) record.allowedBy = allowedBy
    this.#spent = { value: 0, error: 0, images: 0 }
    if (result !== undefined) record.result = this.#shorten(result)
    if (text !== undefined)
      record.text = state === 'done' ? (this.#shorten(text, this.mayHaveView) as string) : this.#error(text)
    const images = shortenImages([this.rendered, result], this.origin.room('images'), this.redact)
    if (images.length > 0) record.images = images
    for (const { data = '' } of images) this.#spent.images += data.length
    if (meta !== undefined) record.meta = this.#shorten(meta, this.mayHaveView)
    if (this.#notices) record.notices = this.#shorten([...this.#notices]) as string[]
    this.#record = record
    this.#ending?.abort()
    this.origin.live.delete(this)
    this.origin.keep(record, this.#spent)
    this.span?.end(record, error)
    this.origin.emit({ type: 'call-ended', call: record })
  }

  #room(part: 'value' | 'error', isForView: boolean): number {
    const usual = this.origin.room(part)
    return isForView && usual === ROOMS[part] ? VIEW_ROOM : usual
  }

  #error(text: string): string {
    const short = shortenMiddle(text, this.#room('error', this.mayHaveView), this.redact)
    this.#spent.error += short.length
    return short
  }

  #shorten(value: Json, isForView = false): Json {
    const room = this.#room('value', isForView)
    const budget = { left: room, redact: this.redact }
    const short = shorten(value, budget)
    this.#spent.value += room - budget.left
    return short
  }
}
