import { pause, writeAll } from './blocking.js'

/** The argument with which the child's script runs as the flushing thread. */
export const FLUSHER_ARGUMENT = '--flush-stdout'

/** A thread costs about as much to start as this many writes. */
const FLOOD_WRITES = 2000
const BUFFER_BYTES = 64 * 1024
const FLUSH_AFTER_MS = 0.5

/** The cells that the two threads share. */
const LOCK = 0
const LENGTH = 1
const FLUSHER_RUNS = 2
const CELLS = 3

// Taken before the program runs, since it may replace any of them.
const { compareExchange, load, notify, store, wait } = Atomics
const threads = process.getBuiltinModule.bind(
  process,
  'node:worker_threads',
) as () => typeof import('node:worker_threads')
const [, script = ''] = process.argv

/** Text on its way to descriptor 1, in memory that either thread can flush. */
class SharedText {
  readonly memory: SharedArrayBuffer
  readonly cells: Int32Array
  readonly #bytes: Buffer

  constructor(memory = new SharedArrayBuffer(CELLS * 4 + BUFFER_BYTES)) {
    this.memory = memory
    this.cells = new Int32Array(memory, 0, CELLS)
    this.#bytes = Buffer.from(memory, CELLS * 4)
  }

  /** `text` must fit an empty buffer at three bytes a character. */
  add(text: string): void {
    if (load(this.cells, LENGTH) + text.length * 3 > BUFFER_BYTES) this.flush()
    this.#lock()
    try {
      const length = load(this.cells, LENGTH)
      store(this.cells, LENGTH, length + this.#bytes.write(text, length))
      if (length === 0) notify(this.cells, LENGTH)
    } finally {
      store(this.cells, LOCK, 0)
    }
  }

  flush(): void {
    if (load(this.cells, LENGTH) === 0) return
    this.#lock()
    try {
      writeAll(1, this.#bytes.subarray(0, load(this.cells, LENGTH)))
    } finally {
      store(this.cells, LENGTH, 0)
      store(this.cells, LOCK, 0)
    }
  }

  #lock(): void {
    while (compareExchange(this.cells, LOCK, 0, 1) !== 0) pause(0.02)
  }
}

/**
 * Writes to descriptor 1 before `write` returns. After many writes it buffers instead, which makes a flood about three
 * times as fast. A second thread flushes the buffer, so the lines arrive even if the program then blocks for ever.
 */
export class Stdout {
  readonly #shared = new SharedText()
  #writes = 0

  write(text: string): void {
    if (load(this.#shared.cells, FLUSHER_RUNS) === 1 && text.length * 3 <= BUFFER_BYTES) {
      return this.#shared.add(text)
    }
    this.flush()
    writeAll(1, Buffer.from(text))
    if (++this.#writes === FLOOD_WRITES) this.#startFlusher()
  }

  flush(): void {
    this.#shared.flush()
  }

  /** If the thread cannot start, writing simply stays direct. */
  #startFlusher(): void {
    try {
      const options = { argv: [FLUSHER_ARGUMENT], workerData: this.#shared.memory }
      ;new (threads().Worker)(script, options).on('error', () => {}).unref()
    } catch {}
  }
}

/** The whole life of the flushing thread. */
export function keepFlushing(): void {
  const shared = new SharedText(threads().workerData as SharedArrayBuffer)
  store(shared.cells, FLUSHER_RUNS, 1)
  try {
    for (;;) {
      wait(shared.cells, LENGTH, 0)
      pause(FLUSH_AFTER_MS)
      shared.flush()
    }
  } finally {
    store(shared.cells, FLUSHER_RUNS, 0)
  }
}
