import type { Readable } from 'node:stream'
import { StringDecoder } from 'node:string_decoder'
import { BARRIER_MARK, LITERAL_MARK, MARK } from '../wire/marks.js'

/** After this much text the host's other work gets a turn. */
const TURN_LENGTH = 128 * 1024

export interface MarkSink {
  text(text: string): void
  /** Returns false for a character that is no mark here. */
  mark(character: string): boolean
  barrier(): void
}

/** Reads one of the child's two output streams, and waits at each barrier until the other has reached it. */
export class MarkedStream {
  /** Resolves once everything that the stream carried has been passed on. */
  readonly drained: Promise<void>
  readonly #stream: Readable
  readonly #sink: MarkSink
  readonly #decoder = new StringDecoder()
  #other: MarkedStream | undefined
  #onDrained = (): void => {}
  #state: 'open' | 'closed' | 'drained' = 'open'
  #unread = ''
  #barriers = 0
  #lengthThisTurn = 0

  constructor(stream: Readable, sink: MarkSink, other?: MarkedStream) {
    this.#stream = stream
    this.#sink = sink
    this.#other = other
    if (other) other.#other = this
    this.drained = new Promise(resolve => {
      this.#onDrained = resolve
    })
    stream.on('data', (chunk: Buffer) => this.#receive(this.#decoder.write(chunk)))
    stream.once('end', () => this.close()).once('close', () => this.close())
    if (stream.destroyed || stream.readableEnded) this.close()
  }

  /** Expects nothing more from the stream. */
  close(): void {
    if (this.#state === 'drained') return
    this.#state = 'closed'
    this.#unread += this.#decoder.end()
    this.#advanceBoth()
  }

  #receive(text: string): void {
    if (this.#state !== 'open') return
    this.#unread += text
    this.#lengthThisTurn += text.length
    if (this.#lengthThisTurn >= TURN_LENGTH) {
      setImmediate(() => {
        this.#lengthThisTurn = 0
        this.#advanceBoth()
      })
    }
    this.#advanceBoth()
  }

  get #waiting(): boolean {
    const other = this.#other
    return other !== undefined && other.#state !== 'drained' && other.#barriers < this.#barriers
  }

  #advanceBoth(): void {
    const other = this.#other
    let moved = true
    while (moved) {
      const thisMoved = this.#advance()
      moved = (other !== undefined && other.#advance()) || thisMoved
    }
    this.#regulate()
    if (other) other.#regulate()
  }

  #regulate(): void {
    if (this.#waiting || this.#lengthThisTurn >= TURN_LENGTH) this.#stream.pause()
    else this.#stream.resume()
  }

  /** Passes on what it can. Returns whether the other stream may now be able to. */
  #advance(): boolean {
    if (this.#state === 'drained' || this.#waiting) return false
    if (this.#readToBarrier()) return true
    if (this.#state === 'open') return false
    if (this.#unread) this.#sink.text(this.#unread)
    this.#state = 'drained'
    this.#onDrained()
    return true
  }

  #readToBarrier(): boolean {
    const text = this.#unread
    for (let at = 0; ; ) {
      const found = text.indexOf(MARK, at)
      // A mark may be cut in two by the end of a chunk.
      const end = found === -1 ? Math.max(at, text.length - (text.endsWith('\0') ? 1 : 0)) : found
      if (end > at) this.#sink.text(text.slice(at, end))
      const character = text[end + MARK.length]
      if (found === -1 || character === undefined) {
        this.#unread = text.slice(end)
        return false
      }
      at = end + MARK.length + 1
      if (character === BARRIER_MARK) {
        this.#unread = text.slice(at)
        this.#barriers++
        this.#sink.barrier()
        return true
      }
      if (this.#sink.mark(character)) continue
      this.#sink.text(MARK)
      if (character !== LITERAL_MARK) at--
    }
  }
}
