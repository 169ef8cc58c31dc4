import { isUtf8 } from 'node:buffer'
import { withoutCutEnd, withoutCutStart } from './cut-characters.js'

export interface OutputRead {
  readonly text: string
  /** In bytes from the start of the stream. */
  readonly nextOffset: number
  /** Whether some of what was asked for had already been dropped. */
  readonly lossy: boolean
}

/** The last bytes of a stream, read by offset. A read never starts or ends inside a character. */
export class OutputTail {
  readonly #maxBytes: number
  readonly #onInvalid: (() => void) | undefined
  #buffer = Buffer.alloc(0)
  #used = 0
  #total = 0
  #ended = false

  /** `onInvalid` is called by each read that has to replace bytes that are not UTF-8. */
  constructor(maxBytes: number, onInvalid?: () => void) {
    this.#onInvalid = onInvalid
    this.#maxBytes = maxBytes
  }

  add(chunk: Buffer): void {
    if (this.#used + chunk.length > this.#buffer.length) {
      const kept = this.#kept()
      this.#buffer = Buffer.allocUnsafe((kept.length + chunk.length) * 2)
      this.#used = kept.copy(this.#buffer)
    }
    this.#used += chunk.copy(this.#buffer, this.#used)
    this.#total += chunk.length
  }

  /** From now on an unfinished character is read as a broken one. */
  end(): void {
    this.#ended = true
  }

  readFrom(offset: number, onInvalid = this.#onInvalid): OutputRead {
    const kept = this.#kept()
    const first = this.#total - kept.length
    const from = Math.min(Math.max(offset - first, 0), kept.length)
    const unread = first + from > 0 ? withoutCutStart(kept.subarray(from)) : kept
    const bytes = this.#ended ? unread : withoutCutEnd(unread)
    if (!isUtf8(bytes)) onInvalid?.()
    return {
      text: bytes.toString(),
      nextOffset: this.#total - unread.length + bytes.length,
      lossy: offset < first,
    }
  }

  #kept(): Buffer {
    return this.#buffer.subarray(Math.max(0, this.#used - this.#maxBytes), this.#used)
  }
}
