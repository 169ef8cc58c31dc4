import type { BindingPath } from '@oda/protocol'
import type { HostFrame } from '../wire/frames.js'
import { encodeArguments } from './values.js'

// Taken before the program runs, since it may replace any of them.
const { parse, stringify } = JSON
const { Promise } = globalThis
const captureStackTrace = Error.captureStackTrace.bind(Error)

/**
 * Capturing a stack costs more than the rest of a call, so only this many calls of a run capture one. When a later
 * call fails, its error points at the `await` that was waiting for it instead.
 */
const NOTED_CALLS = 100

/** How a call rejects. */
export class ToolCallError extends Error {
  readonly toolName: string
  declare readonly data?: unknown

  constructor(toolName: string, message: string, data?: unknown) {
    super(message)
    this.toolName = toolName
    if (data !== undefined) this.data = data
  }
}
Object.defineProperty(ToolCallError.prototype, 'name', {
  value: 'ToolCallError',
  writable: true,
  configurable: true,
})

interface PendingCall {
  readonly resolve: (value: unknown) => void
  readonly reject: (error: unknown) => void
  /** Where the program made the call. V8 turns it into text only if it is read. */
  readonly site: { stack?: unknown } | undefined
}

/** The calls that wait for the host's answer. */
export class Calls {
  readonly #send: (head: string, body?: string) => void
  readonly #pending = Object.create(null) as Record<number, PendingCall>
  #lastId = 0

  constructor(send: (head: string, body?: string) => void) {
    this.#send = send
  }

  callerOf(global: string, path: BindingPath): (args?: unknown) => Promise<unknown> {
    const route = `"global":${stringify(global)},"path":[${path.map(name => stringify(name)).join()}]`
    const caller = (args: unknown = {}): Promise<unknown> => {
      const site = this.#lastId < NOTED_CALLS ? {} : undefined
      if (site) captureStackTrace(site, caller)
      return new Promise((resolve, reject) => {
        // Encoding may run a getter that makes a call, and ids must leave in order.
        const { body, fields = '' } = encodeArguments(args)
        const id = ++this.#lastId
        this.#pending[id] = { resolve, reject, site }
        this.#send(`{"type":"call","id":${id},${route}${fields}}`, body)
      })
    }
    return Object.defineProperty(caller, 'name', { value: path.at(-1) })
  }

  answer(frame: Extract<HostFrame, { id: number }>, body: Buffer): void {
    const call = this.#pending[frame.id]
    if (!call) return
    delete this.#pending[frame.id]
    const value: unknown = body.length === 0 ? undefined : parse(body.toString())
    if (frame.type === 'result') return call.resolve(value)
    const makeError = (): ToolCallError => new ToolCallError(frame.toolName, frame.message, value)
    if (!call.site) return call.resolve(rejectUnderAwait(makeError))
    const error = makeError()
    const { stack } = call.site
    const frames = typeof stack === 'string' ? stack.replace(/^.*/, '') : ''
    error.stack = `ToolCallError: ${frame.message}${frames}`
    call.reject(error)
  }
}

/** Makes the error once the call's promise follows this one, so that its stack leads to the program's `await`. */
async function rejectUnderAwait(makeError: () => Error): Promise<never> {
  await Promise.resolve()
  await Promise.resolve()
  throw makeError()
}
