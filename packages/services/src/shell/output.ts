import { isUtf8 } from 'node:buffer'
import { withoutCutEnd, withoutCutStart } from './cut-characters.js'
import type { ShellOutput } from './shell.js'

/** Keeps the start and the end of a stream within a bound: what a command set out to do, and how that went. */
export class BoundedOutput {
  readonly #maxBytes: number
  readonly #headBytes: number
  /** One buffer, not a list of chunks, so that output written a byte at a time costs no more than any other. */
  #buffer = Buffer.alloc(0)
  #used = 0
  #total = 0

  constructor(maxBytes: number) {
    this.#maxBytes = maxBytes
    this.#headBytes = Math.ceil(maxBytes / 2)
  }

  add(chunk: Buffer): void {
    if (this.#used + chunk.length > this.#buffer.length) this.#makeRoom(chunk.length)
    this.#used += chunk.copy(this.#buffer, this.#used)
    this.#total += chunk.length
  }

  /** Calls `onInvalid` if bytes that are not UTF-8 had to be replaced. */
  read(onInvalid?: () => void): ShellOutput {
    this.#dropMiddle()
    const kept = this.#buffer.subarray(0, this.#used)
    const missing = this.#total - this.#maxBytes
    if (missing <= 0) {
      if (!isUtf8(kept)) onInvalid?.()
      return { text: kept.toString(), truncated: false }
    }
    // Neither cut leaves part of a character behind.
    const [head, tail] = [
      withoutCutEnd(kept.subarray(0, this.#headBytes)),
      withoutCutStart(kept.subarray(this.#headBytes)),
    ]
    if (!isUtf8(head) || !isUtf8(tail)) onInvalid?.()
    return {
      text: `${head.toString()}\n[output truncated: ${missing} bytes left out here]\n${tail.toString()}`,
      truncated: true,
    }
  }

  #makeRoom(bytes: number): void {
    this.#dropMiddle()
    const needed = this.#used + bytes
    if (needed * 1.25 <= this.#buffer.length) return
    const larger = Buffer.allocUnsafe(needed * 2)
    this.#buffer.copy(larger, 0, 0, this.#used)
    this.#buffer = larger
  }

  #dropMiddle(): void {
    const excess = this.#used - this.#maxBytes
    if (excess <= 0) return
    this.#buffer.copyWithin(this.#headBytes, this.#headBytes + excess, this.#used)
    this.#used = this.#maxBytes
  }
}
