const REPORT_START = /\n?<--- Last few GCs --->|^FATAL ERROR: |\n*#\n# Fatal /m
const OUT_OF_HEAP = /heap out of memory|Last few GCs|invalid (?:size|array length)|out of memory/i
/** Anything longer is the program's own output. */
const LONGEST_REPORT = 64 * 1024

/** Holds back stderr text that looks like V8's dying words, until it is known whether the process died. */
export class CrashReport {
  readonly #pass: (text: string) => void
  #held = ''

  constructor(pass: (text: string) => void) {
    this.#pass = pass
  }

  get blamesHeap(): boolean {
    return OUT_OF_HEAP.test(this.#held)
  }

  write(text: string): void {
    const start = this.#held ? 0 : text.search(REPORT_START)
    if (start === -1) return this.#pass(text)
    this.#pass(text.slice(0, start))
    this.#held += text.slice(start)
    if (this.#held.length > LONGEST_REPORT) this.release()
  }

  /** The process lives, so the text was ordinary output. */
  release(): void {
    this.#pass(this.#held)
    this.#held = ''
  }
}
