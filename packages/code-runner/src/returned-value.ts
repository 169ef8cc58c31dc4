import { setImmediate } from 'node:timers/promises'
import type { Json, JsonObject } from '@oda/lossless-json'
import { addAll, Pieces } from './wire/pieces.js'
import {
  CONTAINER_WEIGHT,
  type Landmarks,
  MAX_RETURNED_WEIGHT,
  type Weighed,
  weighParsed,
} from './wire/weigh.js'

const PIECE_BYTES = 128 * 1024
const QUOTE = 0x22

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
  /** The list or object in which the last part both began and ended. The next one most likely does too. */
  #filling: Json[] | JsonObject | undefined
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
      const text = part.toString()
      this.#texts.push(text)
      if (this.#filling && this.#fill(this.#filling, text)) return
      const before = this.#pieces?.innermost
      this.#weigh(part).buildPart()
      this.#filling = this.#pieces?.innermost === before ? before : undefined
    } catch (error) {
      this.#fault = { error }
      this.#pieces = this.#filling = undefined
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
    // One string is light however long it is, and the parser refuses anything after it.
    if (!this.#pieces && this.#last[0] === QUOTE) return this.#reader.parse(this.#last.toString())
    const building = this.#weigh(this.#last).build()
    for (let step = building.next(); ; step = building.next()) {
      if (step.done) return step.value
      await setImmediate()
    }
  }

  text(): string {
    return [...this.#texts, this.#last.toString()].join('')
  }

  /**
   * Takes a part that is only more members of `holder`, with no search for its brackets. It declines any other, and any
   * that has a fault, so that every refusal comes from the one reader.
   */
  #fill(holder: Json[] | JsonObject, part: string): boolean {
    const text = part.slice(0, -1)
    if (!part.endsWith(',') || text.trim() === '') return false
    let members: Json
    try {
      members = JSON.parse(Array.isArray(holder) ? `[${text}]` : `{${text}}`) as Json
    } catch {
      return false
    }
    // The brackets are not the part's, and its last comma is.
    const weight = this.#weighed.weight + weighParsed(members, this.#weighed.depth - 1) - CONTAINER_WEIGHT + 1
    if (weight > MAX_RETURNED_WEIGHT) return false
    this.#weighed.weight = weight
    addAll(holder, members)
    return true
  }

  #weigh(text: Buffer): Pieces {
    this.#pieces?.continueWith(text)
    this.#pieces ??= new Pieces(text, piece => this.#reader.parse(piece), PIECE_BYTES)
    this.#reader.weigh(text, this.#pieces, this.#weighed)
    return this.#pieces
  }
}
