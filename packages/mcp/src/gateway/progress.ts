import type { ServerContext } from '@modelcontextprotocol/server'
import { cutMiddle } from '@oda/chat/internal'
import { type ChatEvent, subjectOf } from '@oda/protocol'
import { formOf } from './question-form.js'

/** The first few steps are each reported. After them a busy run is summed up this often. */
const FIRST_STEPS = 10
const THROTTLE_MS = 100
const MESSAGE_CHARACTERS = 200
/** A question that nobody answered also settles as `declined`. */
const SETTLED = { allowed: 'answered yes', declined: 'closed without a yes', withdrawn: 'withdrawn' }

/** The progress of one call, over all the requests that carry it. */
export class Progress {
  #message = 'Working'
  #sent = 0
  #started = 0
  #ended = 0
  readonly #listeners = new Set<() => void>()

  constructor(private readonly heartbeatMs: number) {}

  hear(event: ChatEvent): void {
    const message = this.#describe(event)
    if (message === undefined) return
    this.#message = cutMiddle(message, MESSAGE_CHARACTERS, () => '…')
    for (const listener of this.#listeners) listener()
  }

  /** Reports to a request that asked for progress, until the returned function is called. */
  reportTo({ mcpReq }: ServerContext): () => void {
    const progressToken = mcpReq._meta?.progressToken
    if (progressToken === undefined) return () => {}
    let throttled: NodeJS.Timeout | undefined
    const send = (): void => {
      throttled = undefined
      heartbeat.refresh()
      const params = { progressToken, progress: ++this.#sent, message: this.#message }
      // A client that has gone is noticed by its transport.
      mcpReq.notify({ method: 'notifications/progress', params }).catch(() => {})
    }
    const heartbeat = setInterval(() => throttled ?? send(), this.heartbeatMs)
    const listener = (): void => {
      if (this.#sent < FIRST_STEPS) send()
      else throttled ??= setTimeout(send, THROTTLE_MS)
    }
    this.#listeners.add(listener)
    return () => {
      this.#listeners.delete(listener)
      clearInterval(heartbeat)
      clearTimeout(throttled)
    }
  }

  #describe(event: ChatEvent): string | undefined {
    if (event.type === 'question-asked')
      return `Waiting for ${formOf(event.question) ? 'an answer to' : 'approval of'} ${subjectOf(event.question)}`
    if (event.type === 'question-settled') return `The question was ${SETTLED[event.answer]}`
    if ((event.type !== 'call-started' && event.type !== 'call-ended') || !event.call.runId) return undefined
    const { name, state } = event.call
    if (event.type === 'call-started') this.#started++
    else this.#ended++
    return `${name}: ${state} (${this.#ended} of ${this.#started} calls ended)`
  }
}
