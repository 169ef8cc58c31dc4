import type { Duplex } from 'node:stream'
import { isRefusal, messageOf, Refusal } from '@oda/error-catalog'
import { checkJson, type Json, type JsonFault } from '@oda/lossless-json'
import type { CatalogAndJson } from './catalog-and-json.js'
import { ReturnedValue } from './returned-value.js'
import { hasExactNumbers } from './wire/exact-numbers.js'
import {
  type ArgumentPath,
  type ChildFrame,
  checkChildFrame,
  type Outgoing,
  omittedPathsSchema,
} from './wire/frames.js'
import { FrameBatch, FrameReader, MAX_FRAME_BYTES, MAX_HEAD_BYTES } from './wire/framing.js'
import {
  type Landmarks,
  MAX_ARGUMENTS_WEIGHT,
  MAX_RETURNED_WEIGHT,
  type Weighed,
  weigh,
} from './wire/weigh.js'

/** How much may be written and still unread before the child counts as not keeping up. */
const UNREAD_BYTES = 4 * 1024 * 1024
/** Roughly what one unit of weight takes on the heap once parsed. */
const BYTES_PER_WEIGHT = 16
const QUOTE = 0x22

export interface ConnectionPeer {
  /** May throw a refusal, which breaks the connection. */
  frame(frame: ChildFrame, body: Buffer, headBytes: number): void
  broken(message: string): void
  drained(): void
}

/** The host's end of the duplex stream. Nothing that arrives is trusted. */
export class Connection {
  /** Resolves when the child can send nothing more. */
  readonly closed: Promise<void>
  readonly #stream: Duplex
  readonly #parts: CatalogAndJson
  readonly #batch: FrameBatch
  #listening = true
  #flushScheduled = false

  constructor(stream: Duplex, peer: ConnectionPeer, parts: CatalogAndJson) {
    this.#stream = stream
    this.#parts = parts
    this.#batch = new FrameBatch(bytes => {
      if (stream.writable) stream.write(bytes)
    })
    const reader = new FrameReader({
      frame: (head, body) => {
        if (this.#listening) peer.frame(this.#readHead(head), body, head.length)
      },
      oversized: (head, body) => {
        if (head > MAX_HEAD_BYTES) throw this.malformed('a frame does not start with a valid length')
        throw new Refusal(parts.catalog, 'RUN_FRAME_TOO_LARGE', {
          bytes: head + body,
          limit: MAX_FRAME_BYTES,
        })
      },
    })
    stream.on('data', (chunk: Buffer) => {
      try {
        if (this.#listening) reader.push(chunk)
      } catch (error) {
        peer.broken((isRefusal(error) ? error : this.malformed(messageOf(error))).message)
      }
    })
    stream.on('drain', () => peer.drained())
    this.closed = new Promise(resolve => {
      if (stream.destroyed || stream.readableEnded) resolve()
      stream.once('end', resolve).once('close', resolve)
    })
  }

  get isCongested(): boolean {
    return this.#stream.writableNeedDrain && this.#stream.writableLength > UNREAD_BYTES
  }

  /** Frames of the same tick leave together. */
  readonly send = (frame: Outgoing): void => {
    if (Array.isArray(frame)) return frame.forEach(this.send)
    if (Buffer.isBuffer(frame)) return this.#batch.addEncoded(frame)
    this.#batch.add(frame.head, frame.body)
    if (this.#flushScheduled) return
    this.#flushScheduled = true
    process.nextTick(this.#flush)
  }

  hold(held: boolean): void {
    if (held) this.#stream.pause()
    else if (this.#stream.isPaused()) this.#stream.resume()
  }

  /** Discards whatever else arrives. */
  stopListening(): void {
    this.#listening = false
    this.#stream.resume()
  }

  /**
   * The plain data in a body, and about how much memory it takes. Throws a refusal for anything else. A `fault` is
   * what a stricter JSON layer finds in plain data, which the child could not have known to hold back.
   */
  readArguments(body: Buffer): { value: Json; bytes: number; fault: JsonFault | undefined } {
    const weight = this.#weigh(body, MAX_ARGUMENTS_WEIGHT)
    const value = this.#parse(body.toString()) as Json
    const fault = this.#parts.json.checkJson(value)
    if (fault) this.#assertLossless(value)
    return { value, bytes: body.length + weight * BYTES_PER_WEIGHT, fault }
  }

  /** The paths that follow a call's arguments, and about how much memory they take. Throws likewise. */
  readOmitted(bytes: Buffer): { paths: ArgumentPath[]; bytes: number } {
    const weight = this.#weigh(bytes, MAX_ARGUMENTS_WEIGHT)
    const paths = omittedPathsSchema.safeParse(this.#parse(bytes.toString())).data
    if (!paths) throw this.malformed('what a call left out is not a list of paths')
    return { paths, bytes: bytes.length + weight * BYTES_PER_WEIGHT }
  }

  /** A body that is one string, which is light however long it is. Throws likewise. */
  readText(body: Buffer): string {
    if (body[0] !== QUOTE) throw this.malformed('a source is not a string')
    return this.#parse(body.toString()) as string
  }

  /** Takes in the text of a returned value. */
  beginReturned(): ReturnedValue {
    return new ReturnedValue({
      weigh: (text, landmarks, soFar) => this.#weigh(text, MAX_RETURNED_WEIGHT, landmarks, soFar),
      parse: piece => this.#parseReturned(piece),
    })
  }

  /** The plain data in it. Rejects with a refusal for anything else. */
  async readReturned(returned: ReturnedValue): Promise<Json> {
    try {
      return await returned.read()
    } catch (error) {
      throw isRefusal(error) ? error : this.malformed(messageOf(error))
    }
  }

  #weigh(body: Buffer, limit: number, landmarks?: Landmarks, soFar?: Weighed): number {
    const weight = weigh(body, limit, landmarks, soFar)
    if (weight > limit) throw new Refusal(this.#parts.catalog, 'RUN_VALUE_TOO_HEAVY', {})
    return weight
  }

  #parseReturned(text: string): Json {
    const value = this.#parse(text) as Json
    if (!hasExactNumbers(value)) this.#assertLossless(value)
    return value
  }

  /** By the standard check, which is the one that the protocol holds the child to. */
  #assertLossless(value: unknown): void {
    const fault = checkJson(value)
    if (fault) throw this.malformed(`a value is not lossless JSON (${fault.reason})`)
  }

  malformed(reason: string): Refusal {
    return new Refusal(this.#parts.catalog, 'RUN_FRAME_MALFORMED', { reason })
  }

  readonly #flush = (): void => {
    this.#flushScheduled = false
    this.#batch.flush()
  }

  #readHead(head: string): ChildFrame {
    const frame = checkChildFrame(this.#parse(head))
    if (!frame) throw this.malformed('a frame is not one that the protocol defines')
    return frame
  }

  #parse(text: string): unknown {
    try {
      return JSON.parse(text)
    } catch {
      throw this.malformed('a frame is not JSON')
    }
  }
}
