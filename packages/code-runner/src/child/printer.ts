import type { LogLevel } from '@oda/protocol'
import { BARRIER_MARK, CLOSE_MARK, LITERAL_MARK, lineMarks, MARK, STDERR_MARK } from '../wire/marks.js'
import { writeAll } from './blocking.js'

const CLOSE = MARK + CLOSE_MARK
const BARRIER = MARK + BARRIER_MARK
const barrierBytes = Buffer.from(BARRIER)
/** A longer text is written in pieces, so that printing it needs no second copy of it. */
const PIECE_LENGTH = 1024 * 1024

export interface TextSink {
  write(text: string): void
  flush(): void
}

/** Puts what the program prints on stdout, marked as `wire/marks.ts` describes. */
export class Printer {
  readonly #sink: TextSink

  constructor(sink: TextSink) {
    this.#sink = sink
  }

  line(level: LogLevel, text: string): void {
    this.#print(MARK + lineMarks[level], text, CLOSE)
  }

  stdout(text: string): void {
    this.#print('', text, '')
  }

  stderr(text: string): void {
    this.#print(MARK + STDERR_MARK, text, CLOSE)
  }

  /** Keeps order with a writer that uses descriptors 1 and 2 directly. Call it before and after. */
  barrier(): void {
    try {
      writeAll(2, barrierBytes)
      this.#sink.write(BARRIER)
      this.#sink.flush()
    } catch {
      // The program closed a descriptor, so there are no longer two streams to keep in order.
    }
  }

  #print(open: string, text: string, close: string): void {
    const literal = text.includes(MARK) ? text.replaceAll(MARK, MARK + LITERAL_MARK) : text
    if (literal.length <= PIECE_LENGTH) return this.#sink.write(open + literal + close)
    this.#sink.write(open)
    for (let at = 0; at < literal.length; ) {
      const splitsPair = (literal.codePointAt(at + PIECE_LENGTH - 1) ?? 0) > 0xffff
      const end = at + PIECE_LENGTH + (splitsPair ? 1 : 0)
      this.#sink.write(literal.slice(at, end))
      at = end
    }
    this.#sink.write(close)
  }
}
