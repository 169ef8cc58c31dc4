import { messageOf } from '@oda/error-catalog'
import { encodeJson } from '@oda/lossless-json'
import type { FromFrame, ToFrame } from '../frame-wire.js'

/** The frame's only way out: its port to the page. */
export class Host {
  readonly #waiting = new Map<number, { resolve(value: unknown): void; reject(error: Error): void }>()
  #calls = 0

  constructor(private readonly port: MessagePort) {}

  send(message: FromFrame): void {
    this.port.postMessage(message)
  }

  readonly call = (method: string, args: unknown = null): Promise<unknown> =>
    new Promise((resolve, reject) => {
      if (typeof method !== 'string') throw new TypeError('host.call(method, args?) needs a method name')
      const id = ++this.#calls
      this.send({ type: 'call', id, method, args: encodeJson(args) })
      this.#waiting.set(id, { resolve, reject })
    })

  answered({ id, value, error }: Extract<ToFrame, { type: 'answer' }>): void {
    const call = this.#waiting.get(id)
    this.#waiting.delete(id)
    if (error === undefined) call?.resolve(value)
    else call?.reject(new Error(error))
  }

  readonly report = (error: unknown): void => {
    this.send({
      type: 'error',
      message: messageOf(error),
      stack: error instanceof Error ? error.stack : undefined,
    })
  }
}
