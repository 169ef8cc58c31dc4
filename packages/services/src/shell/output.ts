import { StringDecoder } from 'node:string_decoder'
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

  read(): ShellOutput {
    if (this.#total <= this.#maxBytes)
      return { text: this.#buffer.toString('utf8', 0, this.#used), truncated: false }
    this.#dropMiddle()
    // Neither cut leaves part of a character behind.
    const head = new StringDecoder('utf8').write(this.#buffer.subarray(0, this.#headBytes))
    const tail = this.#buffer.toString('utf8', this.#headBytes, this.#used).replace(/^\ufffd{1,3}/, '')
    const missing = this.#total - this.#maxBytes
    return { text: `${head}\n[output truncated: ${missing} bytes left out here]\n${tail}`, truncated: true }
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
