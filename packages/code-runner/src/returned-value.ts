import { setImmediate } from 'node:timers/promises'
import type { Json } from '@oda/lossless-json'
import { Pieces } from './wire/pieces.js'
import type { Landmarks, Weighed } from './wire/weigh.js'

const PIECE_BYTES = 128 * 1024

/** Both throw a refusal for what may not cross. */
export interface ValueReader {
  weigh(text: Buffer, landmarks: Landmarks, soFar: Weighed): void
  parse(piece: string): Json
}

/** The value that a program returns. Where it comes in parts, each is read while the child encodes the next. */
export class ReturnedValue {
  /** The length of its text so far. */
  bytes = 0
  readonly #reader: ValueReader
  readonly #weighed: Weighed = { weight: 0, depth: 0 }
  #pieces: Pieces | undefined
  readonly #texts: string[] = []
  #last: Buffer = Buffer.alloc(0)
  /** A fault in a part waits for `read`, since the run may yet end in another way. */
  #fault: { error: unknown } | undefined

  constructor(reader: ValueReader) {
    this.#reader = reader
  }

  addPart(part: Buffer): void {
    this.bytes += part.length
    if (this.#fault) return
    try {
      this.#weigh(part).buildPart()
      this.#texts.push(part.toString())
    } catch (error) {
      this.#fault = { error }
      this.#pieces = undefined
    }
  }

  addLast(rest: Buffer): void {
    this.bytes += rest.length
    this.#last = rest
  }

  /**
   * The last text may be heavy enough that the event loop must turn meanwhile. Rejects with what the reader threw, or
   * with a SyntaxError for a fault between pieces.
   */
  async read(): Promise<Json> {
    if (this.#fault) throw this.#fault.error
    const building = this.#weigh(this.#last).build()
    for (let step = building.next(); ; step = building.next()) {
      if (step.done) return step.value
      await setImmediate()
    }
  }

  text(): string {
    return [...this.#texts, this.#last.toString()].join('')
  }

  #weigh(text: Buffer): Pieces {
    this.#pieces?.continueWith(text)
    this.#pieces ??= new Pieces(text, piece => this.#reader.parse(piece), PIECE_BYTES)
    this.#reader.weigh(text, this.#pieces, this.#weighed)
    return this.#pieces
  }
}
