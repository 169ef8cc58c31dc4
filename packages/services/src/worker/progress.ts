const SOURCES = ['the pattern', 'the glob', 'a .gitignore rule'] as const

export type Source = (typeof SOURCES)[number]

const STEP = 0
const SOURCE = 1

/** Shared memory in which a thread shows what it is matching, so that the host can tell stuck from busy. */
export class Progress {
  readonly memory: SharedArrayBuffer
  readonly #cells: Int32Array

  constructor(memory = new SharedArrayBuffer(8)) {
    this.memory = memory
    this.#cells = new Int32Array(memory)
  }

  matching<T>(source: Source, match: () => T): T {
    Atomics.add(this.#cells, STEP, 1)
    Atomics.store(this.#cells, SOURCE, SOURCES.indexOf(source) + 1)
    try {
      return match()
    } finally {
      Atomics.store(this.#cells, SOURCE, 0)
    }
  }

  /** `source` is undefined between matches. */
  now(): { step: number; source: Source | undefined } {
    return { step: Atomics.load(this.#cells, STEP), source: SOURCES[Atomics.load(this.#cells, SOURCE) - 1] }
  }
}
