export interface OutputRead {
  readonly text: string
  /** In bytes from the start of the stream. */
  readonly nextOffset: number
  /** Whether some of what was asked for had already been dropped. */
  readonly lossy: boolean
}

const continues = (byte: number | undefined): boolean => byte !== undefined && (byte & 0xc0) === 0x80

/** The last bytes of a stream, read by offset. A read never starts or ends inside a character. */
export class OutputTail {
  readonly #maxBytes: number
  #buffer = Buffer.alloc(0)
  #used = 0
  #total = 0
  #ended = false

  constructor(maxBytes: number) {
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

  readFrom(offset: number): OutputRead {
    const kept = this.#kept()
    const first = this.#total - kept.length
    let start = Math.min(Math.max(offset - first, 0), kept.length)
    for (let skipped = 0; skipped < 3 && first + start > 0 && continues(kept[start]); skipped++) start++
    const end = Math.max(start, kept.length - (this.#ended ? 0 : unfinishedBytes(kept)))
    return { text: kept.toString('utf8', start, end), nextOffset: first + end, lossy: offset < first }
  }

  #kept(): Buffer {
    return this.#buffer.subarray(Math.max(0, this.#used - this.#maxBytes), this.#used)
  }
}

function unfinishedBytes(bytes: Buffer): number {
  let count = 1
  while (count < 4 && continues(bytes.at(-count))) count++
  // A leading byte has as many high bits set as its character has bytes.
  const needed = Math.clz32(~((bytes.at(-count) ?? 0) << 24))
  return needed > count && needed <= 4 ? count : 0
}
