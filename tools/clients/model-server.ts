import { on, once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { json } from 'node:stream/consumers'
import { settlesWithin } from '@oda/util/internal'

/** Only a hang takes this long, even at a client's start on a busy machine. */
const TURN_SECONDS = 90

/** One server-sent event of a model's answer. */
export type ModelEvent = { readonly type?: string } & Record<string, unknown>

/** A model provider on loopback. It holds each request open until it is told what to answer. */
export class ModelServer {
  readonly #server = createServer()
  readonly #requests = on(this.#server, 'request')
  readonly #path: RegExp
  readonly #folder: string
  #waiting: ServerResponse | undefined
  #count = 0

  /** Requests to `path` are the conversation. Each is kept as a file in `folder`. */
  constructor(path: RegExp, folder: string) {
    this.#path = path
    this.#folder = folder
  }

  /** False once a client has failed to send its next request. */
  get canAnswer(): boolean {
    return this.#waiting !== undefined
  }

  /** Resolves to the server's address. */
  async listen(): Promise<string> {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening')
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`
  }

  /** Ends the wait for a request. */
  fail(error: Error): void {
    this.#server.emit('error', error)
  }

  /** The body of the conversation's next request. */
  async nextRequest(): Promise<unknown> {
    const next = this.#requests.next()
    if (!(await settlesWithin(next, TURN_SECONDS * 1000)))
      throw new Error(`The client sent the model nothing for ${TURN_SECONDS} s.`)
    const [request, response] = (await next).value as [IncomingMessage, ServerResponse]
    if (!this.#path.test(request.url ?? '')) {
      response.writeHead(404).end()
      return this.nextRequest()
    }
    const body = await json(request)
    writeFileSync(join(this.#folder, `${++this.#count}.json`), JSON.stringify(body, null, 2))
    this.#waiting = response
    return body
  }

  /** Answers the open request with the events of one tool call, and resolves to the request that has its result. */
  answer(events: (callId: string) => ModelEvent[]): Promise<unknown> {
    const stream = events(`call_${this.#count}`).map(
      event => `${event.type ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`,
    )
    this.#waiting?.writeHead(200, { 'content-type': 'text/event-stream' }).end(stream.join(''))
    this.#waiting = undefined
    return this.nextRequest()
  }
}
