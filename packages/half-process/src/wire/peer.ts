import { encodeFrame } from '@oda/code-runner/internal'
import { onAbort } from '@oda/util/internal'
import type * as z from 'zod'
import { errorToWire } from './errors.js'
import type { Head, Message, Messages, WireError } from './frames.js'

export type Body<M extends Message> = z.infer<M['body']>
export type Answer<M> = M extends { answer: infer Schema } ? z.infer<Schema> : void

interface Received {
  /** Aborts if the sender cancels, or is gone. */
  readonly signal: AbortSignal
  /** The size of the body. */
  readonly bytes: number
}

export type Handlers<In extends Messages> = {
  readonly [Name in keyof In]: (
    body: Body<In[Name]>,
    received: Received,
  ) => Answer<In[Name]> | Promise<Answer<In[Name]>>
}

/** What the two ends do differently. */
export interface End {
  /** `isAwaited` marks the answer to a question that blocks. */
  write(frame: Buffer, isAwaited: boolean): void
  /** Throws a refusal if it is too large. */
  assertFits(body: Buffer): void
  /** These three throw for what does not follow the protocol. */
  readBody(name: string, body: unknown): unknown
  readAnswer(name: string, answer: unknown): unknown
  readError(error: unknown): Error
  bytes(stream: number, bytes: Buffer): void
  /** Throws a refusal if the questions that are being answered would be too large together, with this one. */
  assertRoom?(bytes: number, inAll: number): void
}

interface Question {
  readonly name: string
  resolve(answer: unknown): void
  reject(error: unknown): void
}

const NEVER = new AbortController().signal

export const parseBody = (body: Buffer): unknown =>
  body.length === 0 ? undefined : JSON.parse(body.toString())

/** One end of the conversation: it sends the messages `Out`, and handles `In`. */
export class Peer<Out extends Messages, In extends Messages> {
  readonly #end: End
  readonly #handlers: Partial<Handlers<In>> = {}
  readonly #asked = new Map<number, Question>()
  readonly #answering = new Map<number, AbortController>()
  #lastId = 0
  #bytesInQuestions = 0
  #gone: { readonly reason: unknown } | undefined

  constructor(end: End) {
    this.#end = end
  }

  get isClosed(): boolean {
    return this.#gone !== undefined
  }

  serve(handlers: Handlers<In>): void {
    Object.assign(this.#handlers, handlers)
  }

  tell<Name extends keyof Out & string>(name: Name, body: Body<Out[Name]>): void {
    this.send(this.frame({ type: 'tell', name }, body))
  }

  /** An abort of `signal` reaches the handler, which still decides the answer. */
  ask<Name extends keyof Out & string>(
    name: Name,
    body: Body<Out[Name]>,
    signal?: AbortSignal,
  ): Promise<Answer<Out[Name]>> {
    let stopListening = (): void => {}
    return new Promise<Answer<Out[Name]>>((resolve, reject) => {
      if (this.#gone) throw this.#gone.reason
      const id = this.nextId()
      const frame = this.frame({ type: 'ask', name, id }, body)
      this.#asked.set(id, { name, resolve, reject })
      this.send(frame)
      stopListening = onAbort(signal, () => this.send(this.#errorFrame('cancel', id, signal?.reason)))
    }).finally(() => stopListening())
  }

  nextId(): number {
    return ++this.#lastId
  }

  /** Throws a refusal if the body is too large. */
  frame(head: Head, body: unknown): Buffer {
    const text = JSON.stringify(head)
    const frame = encodeFrame(text, JSON.stringify(body))
    this.#end.assertFits(frame.subarray(frame.length - frame.readUInt32BE(4)))
    return frame
  }

  send(frame: Buffer, isAwaited = false): void {
    if (!this.#gone) this.#end.write(frame, isAwaited)
  }

  /** Throws for a frame that does not follow the protocol, and if a handler that gives no answer does. */
  receive(head: Head, bytes: Buffer): void {
    if (this.#gone) return
    if (head.type === 'bytes') return this.#end.bytes(head.stream, Buffer.from(bytes))
    const body = parseBody(bytes)
    if (head.type === 'tell') return void this.#handlerFor(head.name, body, bytes.length)(NEVER)
    if (head.type === 'ask')
      return void this.#answer(
        head.id,
        head.blocks === true,
        bytes.length,
        this.#handlerFor(head.name, body, bytes.length),
      )
    if (head.type === 'cancel') return this.#answering.get(head.id)?.abort(this.#end.readError(body))
    const question = this.#asked.get(head.id)
    if (head.type === 'error') question?.reject(this.#end.readError(body))
    else question?.resolve(this.#end.readAnswer(question.name, body))
    this.#asked.delete(head.id)
  }

  /** The other end is gone. What was asked of it fails, and what it asked is given up. */
  close(reason: unknown): void {
    this.#gone ??= { reason }
    for (const question of this.#asked.values()) question.reject(reason)
    this.#asked.clear()
    for (const controller of this.#answering.values()) controller.abort(reason)
  }

  #handlerFor(name: string, given: unknown, bytes: number): (signal: AbortSignal) => unknown {
    const body = this.#end.readBody(name, given)
    const handler = this.#handlers[name] as (body: unknown, received: Received) => unknown
    return signal => handler(body, { signal, bytes })
  }

  async #answer(
    id: number,
    blocks: boolean,
    bytes: number,
    handle: (signal: AbortSignal) => unknown,
  ): Promise<void> {
    const controller = blocks ? undefined : new AbortController()
    if (controller) this.#answering.set(id, controller)
    this.#bytesInQuestions += bytes
    try {
      this.#end.assertRoom?.(bytes, this.#bytesInQuestions)
      this.send(this.frame({ type: 'answer', id }, await handle(controller?.signal ?? NEVER)), blocks)
    } catch (thrown) {
      this.send(this.#errorFrame('error', id, thrown), blocks)
    } finally {
      this.#answering.delete(id)
      this.#bytesInQuestions -= bytes
    }
  }

  #errorFrame(type: 'error' | 'cancel', id: number, thrown: unknown): Buffer {
    const frameFor = (error: WireError): Buffer => this.frame({ type, id }, error)
    try {
      return frameFor(errorToWire(thrown))
    } catch (unfit) {
      return frameFor(errorToWire(unfit))
    }
  }
}
