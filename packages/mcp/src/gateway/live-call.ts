import { setTimeout as delay } from 'node:timers/promises'
import type { CallToolResult, ServerContext } from '@modelcontextprotocol/server'
import type { Answer, Chat, ChatEvent, Question } from '@oda/protocol'
import { onAbort } from '@oda/util/internal'
import type { ClientNeeds } from './clients.js'
import { withoutExtras } from './extra-arguments.js'
import { Progress } from './progress.js'
import { isInRun } from './question-form.js'
import type { Settings } from './settings.js'
import { ownName } from './tool-list.js'
import { toolResult } from './tool-result.js'

/** Questions that come this close together share a round. */
const GATHER_MS = 20
/** Past this many questions about a tool, the first is put alone: "allow for this run" may spare the person the rest. */
const FEW_QUESTIONS = 3
const ROUND_QUESTIONS = 64
/** A result shows the earliest notices, so these are enough to find where its notices start. */
const NOTICES_KEPT = 100

export interface OpenQuestion {
  /** Its signal aborts once it is settled, here or elsewhere. */
  readonly question: Question & { readonly signal: AbortSignal }
  answer(answer: Answer): void
  /** The client could not put it to the person. */
  fail(error: unknown): void
}

export interface CallRequest {
  readonly name: string
  readonly args: Record<string, unknown>
  /** Whether the client can put a question to the person. */
  readonly canAsk: boolean
  readonly client: ClientNeeds
}

export type Step = { readonly result: CallToolResult } | { readonly questions: readonly OpenQuestion[] }

/** One `chat.call`. It is made once, however many requests it takes to bring the answers and fetch the result. */
export class LiveCall {
  readonly result: Promise<CallToolResult>
  readonly #abort = new AbortController()
  readonly #progress: Progress
  readonly #asked = new Set<string>()
  readonly #open = new Set<OpenQuestion>()
  readonly #toolsAskedAbout = new Set<string>()
  #wake = (): void => {}
  #ended = false
  #requests = 0

  constructor(
    chat: Chat,
    readonly request: CallRequest,
    settings: Settings,
  ) {
    this.#progress = new Progress(settings.heartbeatMs)
    this.result = this.#call(chat, settings).finally(() => {
      this.#ended = true
      this.#wake()
    })
  }

  owns(question: Question): boolean {
    return this.#asked.has(question.questionId)
  }

  put(open: OpenQuestion): void {
    this.#open.add(open)
    onAbort(open.question.signal, () => this.#open.delete(open))
    this.#wake()
  }

  /** Takes a question out of later rounds. Returns whether it was still open. */
  take(open: OpenQuestion): boolean {
    return this.#open.delete(open)
  }

  /** Waits for the result, or for the next round of questions. One wait at a time. */
  async next(): Promise<Step> {
    while (!this.#ended) {
      if (this.#open.size === 0) {
        await new Promise<void>(resolve => (this.#wake = resolve))
        continue
      }
      await delay(GATHER_MS)
      if (this.#open.size > 0) return { questions: this.#round() }
    }
    return { result: await this.result }
  }

  /** While `work` lasts the request gets progress, and cancelling the last such request aborts the call. */
  async during<T>(context: ServerContext, work: () => Promise<T>): Promise<T> {
    const { signal } = context.mcpReq
    const stopReporting = this.#progress.reportTo(context)
    const cancel = (): void => {
      stopReporting()
      if (--this.#requests === 0) this.abort()
    }
    this.#requests++
    const stopListening = onAbort(signal, cancel)
    try {
      return await work()
    } finally {
      stopListening()
      stopReporting()
      if (!signal.aborted) this.#requests--
    }
  }

  abort(): void {
    this.#abort.abort()
  }

  async #call(chat: Chat, settings: Settings): Promise<CallToolResult> {
    let runId: string | undefined
    let keptText: string | undefined
    let mayBeDenied = false
    const notices: string[] = []
    const onEvent = (event: ChatEvent): void => {
      if (event.type === 'run-started') runId = event.runId
      if (event.type === 'run-ended') keptText = event.text
      if (event.type === 'question-asked') this.#asked.add(event.question.questionId)
      if (event.type === 'question-settled') this.#asked.delete(event.questionId)
      if (event.type === 'call-ended' && notices.length < NOTICES_KEPT)
        notices.push(...(event.call.notices ?? []))
      mayBeDenied ||= mayTellOfDenial(event)
      this.#progress.hear(event)
    }
    const name = await ownName(chat, this.request.name)
    const { args, remarks } = withoutExtras(chat, { ...this.request, name }, settings.catalog)
    const result = await chat.call(name, args, { signal: this.#abort.signal, onEvent })
    if (settings.accessNote && mayBeDenied) remarks.push(settings.accessNote)
    const { client } = this.request
    return toolResult(
      result,
      { toolMode: chat.toolMode, runId, keptText, notices, remarks, client },
      settings,
    )
  }

  #round(): OpenQuestion[] {
    const round: OpenQuestion[] = []
    const byTool = new Map<string, OpenQuestion[]>()
    for (const open of this.#open) {
      if (!isInRun(open.question)) round.push(open)
      else byTool.set(open.question.toolName, [...(byTool.get(open.question.toolName) ?? []), open])
    }
    for (const [toolName, questions] of byTool) {
      const firstAlone = questions.length > FEW_QUESTIONS && !this.#toolsAskedAbout.has(toolName)
      this.#toolsAskedAbout.add(toolName)
      round.push(...(firstAlone ? questions.slice(0, 1) : questions))
    }
    return round.slice(0, ROUND_QUESTIONS)
  }
}

/** The sandbox's denial of a program is in its outcome, a file tool's is a failure, and a command's is a notice. */
function mayTellOfDenial(event: ChatEvent): boolean {
  if (event.type === 'run-ended') return event.outcome.sandbox.denied
  return event.type === 'call-ended' && (event.call.state === 'failed' || event.call.notices !== undefined)
}
