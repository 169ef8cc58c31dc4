import { FrameReader, MAX_BODY_BYTES } from '@oda/code-runner/internal'
import { type Catalog, Refusal } from '@oda/error-catalog'
import { errorFromWire } from '../wire/errors.js'
import {
  errorSchema,
  type FromChild,
  type FromHost,
  fromChild,
  fromHost,
  headSchema,
  type Messages,
  type WireError,
} from '../wire/frames.js'
import { Peer } from '../wire/peer.js'
import { Links } from '../wire/streams.js'
import type { HalvesProcess } from './child-process.js'

/** A chunk of this size is part of a flood or of a large frame, so the event loop turns before the next is read. */
const BUSY_BYTES = 16 * 1024
/** What the host holds for a child in each direction: the arguments of calls under way, and what a busy child has not read. */
const MOST_IN_FLIGHT_MIB = 64
/** Smaller frames always pass, since cleanups and refusals are among them. */
const SMALL_BYTES = 16 * 1024

/** With the stack that it had in the child, which leads to the half's own lines. */
export const errorOfChild = (error: WireError): Error =>
  Object.defineProperty(errorFromWire(error), 'stack', {
    value: error.stack,
    writable: true,
    configurable: true,
  })

/** The host's end of the conversation with one process. It never blocks. */
export class Line extends Peer<FromHost, FromChild> {
  readonly links = new Links(this)
  readonly #process: HalvesProcess

  constructor(child: HalvesProcess, catalog: Catalog, onBroken: (error: unknown) => void) {
    const messageIn = (messages: Messages, name: string): Messages[string] => {
      if (Object.hasOwn(messages, name) && messages[name]) return messages[name]
      throw new Error(`there is no message "${name}"`)
    }
    const assertRoom = (bytes: number, inAll: number): void => {
      if (bytes <= SMALL_BYTES || inAll <= MOST_IN_FLIGHT_MIB * 1024 * 1024) return
      const what = 'of arguments and results on their way'
      throw new Refusal(catalog, 'HALVES_HOLD_TOO_MUCH', { limit: `${MOST_IN_FLIGHT_MIB} MiB`, what })
    }
    super({
      assertRoom,
      write: (frame, isAwaited) => void (isAwaited ? child.fromChild : child.toChild).write(frame),
      assertFits({ length }) {
        if (length > MAX_BODY_BYTES)
          throw new Refusal(catalog, 'HALVES_VALUE_TOO_LARGE', { mib: MAX_BODY_BYTES / 1024 / 1024 })
        assertRoom(length, child.toChild.writableLength)
      },
      readBody: (name, body) => messageIn(fromChild, name).body.parse(body),
      readAnswer: (name, answer) => messageIn(fromHost, name).answer?.parse(answer),
      readError: error => errorOfChild(errorSchema.parse(error)),
      bytes: (stream, bytes) => this.links.arrived(stream, bytes),
    })
    this.#process = child
    const reader = new FrameReader({
      frame: (head, body) => this.receive(headSchema.parse(JSON.parse(head)), body),
      oversized: () => onBroken(new Error('a frame is too long')),
    })
    child.fromChild.on('data', (chunk: Buffer) => {
      try {
        reader.push(chunk)
      } catch (error) {
        onBroken(error)
      }
      if (chunk.length < BUSY_BYTES) return
      child.fromChild.pause()
      setImmediate(() => child.fromChild.resume())
    })
  }

  override ask: Peer<FromHost, FromChild>['ask'] = (name, body, signal) =>
    this.#process.holdFor(super.ask(name, body, signal))

  override close(reason: unknown): void {
    super.close(reason)
    this.links.destroyAll()
  }
}
