import type { CallToolResult, ServerContext } from '@modelcontextprotocol/server'
import type { Chat, ChatEvent } from '@oda/protocol'
import { onAbort } from '@oda/util/internal'
import type { ClientNeeds } from './clients.js'
import { withoutExtras } from './extra-arguments.js'
import { type OpenQuestion, OpenQuestions } from './open-questions.js'
import { Progress } from './progress.js'
import type { Settings } from './settings.js'
import { ownName } from './tool-list.js'
import { toolResult } from './tool-result.js'

/** A result shows the earliest notices, so these are enough to find where its notices start. */
const NOTICES_KEPT = 100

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
  readonly questions = new OpenQuestions()
  readonly #abort = new AbortController()
  readonly #progress: Progress
  #requests = 0

  constructor(
    chat: Chat,
    readonly request: CallRequest,
    settings: Settings,
  ) {
    this.#progress = new Progress(settings.heartbeatMs)
    this.result = this.#call(chat, settings).finally(() => this.questions.end())
  }

  /** Waits for the result, or for the next round of questions. One wait at a time. */
  async next(): Promise<Step> {
    const questions = await this.questions.nextRound()
    return questions ? { questions } : { result: await this.result }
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
    let hasFailedWrite = false
    const notices: string[] = []
    const onEvent = (event: ChatEvent): void => {
      if (event.type === 'run-started') runId = event.runId
      if (event.type === 'run-ended') keptText = event.text
      if (event.type === 'call-ended' && notices.length < NOTICES_KEPT)
        notices.push(...(event.call.notices ?? []))
      hasFailedWrite ||= isFailedWrite(event)
      this.questions.hear(event)
      this.#progress.hear(event)
    }
    const name = await ownName(chat, this.request.name)
    const { args, remarks } = withoutExtras(chat, { ...this.request, name }, settings.catalog)
    // The one cut is made below, where the client's limits and the remarks are known.
    const options = { signal: this.#abort.signal, onEvent, maxResultCharacters: Infinity }
    const maxResultCharacters = Math.min(settings.maxResultCharacters, chat.maxResultCharacters ?? Infinity)
    const result = await chat.call(name, args, options)
    if (settings.accessNote && hasFailedWrite) remarks.push(settings.accessNote)
    remarks.push(...this.questions.unanswered.linesAfter(result, settings.catalog))
    const { client } = this.request
    return toolResult(
      result,
      { toolMode: chat.toolMode, runId, keptText, notices, remarks, client },
      { ...settings, maxResultCharacters },
    )
  }
}

/** A program's denied write is in its outcome, a file tool's is a failure, and a command's is a notice. */
function isFailedWrite(event: ChatEvent): boolean {
  if (event.type === 'run-ended') return event.outcome.sandbox.denied
  if (event.type !== 'call-ended') return false
  const { name, state, notices } = event.call
  if (name === 'bash') return notices !== undefined
  return (name === 'write_file' || name === 'edit_file') && state === 'failed'
}
