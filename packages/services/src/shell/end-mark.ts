import { Transform, type TransformCallback } from 'node:stream'

/** Never part of UTF-8, so no text is held back as the possible start of a mark. */
const LEAD = 0xff
const STATUS_DIGITS = 3

/** Passes output through, except for one mark: the byte 0xff, `id`, and an exit status of three digits. */
export class EndMark extends Transform {
  /** Resolves once all that came before the mark has been passed on. */
  readonly seen: Promise<void>
  status: number | undefined
  readonly #mark: Buffer
  readonly #isLast: boolean
  #held: Buffer = Buffer.alloc(0)

  /** With `isLast`, the output ends at the mark. */
  constructor(id: string, { isLast = false } = {}) {
    super()
    this.#isLast = isLast
    this.#mark = Buffer.concat([Buffer.of(LEAD), Buffer.from(id)])
    this.seen = new Promise(resolve => this.once('mark', resolve))
  }

  override _transform(chunk: Buffer, _encoding: string, done: TransformCallback): void {
    if (this.status !== undefined) return done(null, this.#isLast ? undefined : chunk)
    const bytes = this.#held.length > 0 ? Buffer.concat([this.#held, chunk]) : chunk
    const start = this.#startIn(bytes)
    const end = start + this.#mark.length + STATUS_DIGITS
    this.push(bytes.subarray(0, start))
    this.#held = bytes.subarray(start)
    if (end <= bytes.length) {
      this.status = Number(bytes.toString('latin1', end - STATUS_DIGITS, end))
      this.#held = Buffer.alloc(0)
      this.push(this.#isLast ? null : bytes.subarray(end))
      this.emit('mark')
    }
    done()
  }

  override _flush(done: TransformCallback): void {
    done(null, this.#held.length > 0 ? this.#held : undefined)
  }

  /** Where the mark starts, or may yet turn out to; else the length. */
  #startIn(bytes: Buffer): number {
    const whole = bytes.indexOf(this.#mark)
    if (whole !== -1) return whole
    const lead = bytes.lastIndexOf(LEAD)
    const isCut = lead !== -1 && this.#mark.subarray(0, bytes.length - lead).equals(bytes.subarray(lead))
    return isCut ? lead : bytes.length
  }
}
