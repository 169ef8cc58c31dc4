import type { LogLevel, LogLine } from '@oda/protocol'

/** Keeping a line takes memory however short it is, so past this many lines each counts as a minimum of bytes. */
const LINES_AT_FACE_VALUE = 250_000
const MINIMUM_LINE_BYTES = 32
/** A line that arrives in more pieces has them joined as it goes, since each piece takes memory too. */
const LOOSE_PIECES = 1024

/** Where a line comes from. Text from one source never continues a line of another. */
export type Source = 'console' | 'stdout' | 'stderr'

/** The printed lines of one run, within the cap. A line counts as its UTF-8 bytes, and one between lines. */
export class PrintedLines {
  readonly #lines: LogLine[] = []
  readonly #onOverflow: () => void
  /** Negative once the cap is passed. */
  #room: number
  #open: { readonly source: Source; readonly level: LogLevel; text: string; bytes: number } | undefined
  #pieces: string[] = []

  constructor(outputBytes: number, onOverflow: () => void) {
    this.#room = outputBytes
    this.#onOverflow = onOverflow
  }

  get overflowed(): boolean {
    return this.#room < 0
  }

  fits(bytes: number): boolean {
    return bytes <= this.#room
  }

  /** Adds to the open line of `source`, or opens one. */
  append(source: Source, level: LogLevel, text: string): void {
    if (this.#open?.source !== source) this.close()
    if (this.overflowed) return
    if (!this.#open && this.#lines.length > 0) this.#room--
    const bytes = Buffer.byteLength(text)
    const fits = this.fits(bytes)
    const kept = fits ? text : fittingPart(text, this.#room)
    if (this.#open) this.#continue(this.#open, kept, bytes)
    else if (fits || kept) this.#open = { source, level, text: kept, bytes }
    this.#spend(bytes)
  }

  /** Adds the text of a stream, where each line break ends a line. */
  appendStream(source: 'stdout' | 'stderr', text: string): void {
    const level = source === 'stdout' ? 'log' : 'error'
    for (let at = 0; at < text.length && !this.overflowed; ) {
      const end = text.indexOf('\n', at)
      this.append(source, level, text.slice(at, end === -1 ? undefined : end))
      if (end === -1) return
      this.close()
      at = end + 1
    }
  }

  close(): void {
    const line = this.#open
    if (!line) return
    this.#open = undefined
    if (this.#pieces.length > 0) this.#join(line)
    this.#lines.push({ level: line.level, text: line.text })
    if (this.#lines.length > LINES_AT_FACE_VALUE && !this.overflowed) {
      this.#spend(Math.max(0, MINIMUM_LINE_BYTES - 1 - line.bytes))
    }
  }

  finish(): LogLine[] {
    this.close()
    return this.#lines
  }

  #continue(line: { text: string; bytes: number }, piece: string, bytes: number): void {
    line.bytes += bytes
    if (piece && this.#pieces.push(piece) >= LOOSE_PIECES) this.#join(line)
  }

  #join(line: { text: string }): void {
    line.text += this.#pieces.join('')
    this.#pieces = []
  }

  #spend(bytes: number): void {
    this.#room -= bytes
    if (this.overflowed) this.#onOverflow()
  }
}

/** The longest start of `text` that fits, in whole characters. */
function fittingPart(text: string, bytes: number): string {
  return text.slice(0, new TextEncoder().encodeInto(text, new Uint8Array(Math.max(0, bytes))).read)
}
