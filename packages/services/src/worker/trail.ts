import { crc32 } from 'node:zlib'

/** Files past this many are left to the search. */
const MOST_FILES = 256 * 1024
/** A scout that the search has caught up with leaves it this many files. */
const LEAD = 128

const POSITION = 0
const FIRST_MARK = 1

/** Never 0, which stands for no mark. */
const markOf = (path: string): number => crc32(path) | 1

/**
 * Shared memory in which a scout, a second thread on the same walk, marks the files that hold nothing for a search.
 * Neither waits for the other, and the search reads every file that has no mark, so its result does not depend on the
 * scout. Files go by their number in the walk, and a mark names the path too, in case the two walks differ.
 */
export class Trail {
  readonly memory: SharedArrayBuffer
  readonly #cells: Int32Array
  #next = 0
  #leftUntil = 0

  constructor(memory = new SharedArrayBuffer(4 * (FIRST_MARK + MOST_FILES))) {
    this.memory = memory
    this.#cells = new Int32Array(memory)
  }

  /** For the search, at each file. */
  isMarked(path: string): boolean {
    const number = this.#next++
    Atomics.store(this.#cells, POSITION, this.#next)
    const mark = number < MOST_FILES ? Atomics.load(this.#cells, FIRST_MARK + number) : 0
    return mark !== 0 && mark === markOf(path)
  }

  /** For the scout, at each file. False once there is nothing left to do. */
  scout(path: string, holdsNothing: () => boolean): boolean {
    const number = this.#next++
    const position = Atomics.load(this.#cells, POSITION)
    if (Math.max(number, position) >= MOST_FILES) return false
    if (number < position) this.#leftUntil = position + LEAD
    if (number >= this.#leftUntil && holdsNothing())
      Atomics.store(this.#cells, FIRST_MARK + number, markOf(path))
    return true
  }

  /** For the host, once the search is over. */
  end(): void {
    Atomics.store(this.#cells, POSITION, MOST_FILES)
  }
}
