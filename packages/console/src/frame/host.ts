import { encodeJson } from '@oda/lossless-json'
import type { FromFrame, ToFrame } from '../frame-wire.js'
import { describeError } from './source.js'

/** The frame's only way out: its port to the page. */
export class Host {
  readonly #waiting = new Map<number, { resolve(value: unknown): void; fail(message: string): void }>()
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
      // Made now, while the stack still has the line of the call.
      const error = new Error()
      this.#waiting.set(id, {
        resolve,
        fail(message) {
          error.stack = error.stack?.replace(/^Error\n/, () => `Error: ${message}\n`) ?? ''
          reject(Object.assign(error, { message }))
        },
      })
    })

  answered({ id, value, error }: Extract<ToFrame, { type: 'answer' }>): void {
    const call = this.#waiting.get(id)
    this.#waiting.delete(id)
    if (error === undefined) call?.resolve(value)
    else call?.fail(error)
  }

  readonly report = (error: unknown, ...otherStacks: string[]): void =>
    this.send(describeError(error, otherStacks))
}
