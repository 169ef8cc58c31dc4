import fs from 'node:fs'
import { type OnReadOpts, Socket, type SocketConstructorOpts } from 'node:net'
import type { ChildFrame, HostFrame } from '../wire/frames.js'
import { FrameBatch, FrameReader } from '../wire/framing.js'
import { pause, wouldBlock, writeAll } from './blocking.js'

const DESCRIPTOR = 3
const READ_BYTES = 256 * 1024
const SHORTEST_PAUSE_MS = 0.05
const LONGEST_PAUSE_MS = 1

// Taken before the program runs, since it may replace any of them.
const { parse, stringify } = JSON
const { readSync } = fs
/** A microtask without the async bookkeeping of `queueMicrotask`. */
const afterThisTick: (work: () => void) => unknown = Promise.prototype.then.bind(Promise.resolve())
const exit = process.exit.bind(process)

/** The child's end of the duplex stream. The process lives exactly as long as the host keeps it open. */
export class Channel {
  readonly #inbox = Buffer.allocUnsafe(READ_BYTES)
  readonly #reader: FrameReader
  readonly #batch = new FrameBatch(bytes => this.#write(bytes))
  readonly #beforeWrite: () => void
  #batching = false

  /** `receive` must not send, because it is also called in the middle of a write. */
  constructor(receive: (frame: HostFrame, body: Buffer) => void, beforeWrite: () => void) {
    this.#beforeWrite = beforeWrite
    this.#reader = new FrameReader({
      frame: (head, body) => receive(parse(head) as HostFrame, body),
      oversized: () => exit(1),
    })
    const options: SocketConstructorOpts & { onread: OnReadOpts } = {
      fd: DESCRIPTOR,
      onread: {
        buffer: this.#inbox,
        callback: length => {
          this.#reader.push(this.#inbox.subarray(0, length))
          return true
        },
      },
    }
    const leave = (): void => exit(1)
    new Socket(options).on('error', leave).on('end', leave).resume()
  }

  /** The first frame of a tick leaves at once, in case the program never yields. The others leave together. */
  sendSoon(head: string, body?: string): void {
    this.#batch.add(head, body)
    if (this.#batching) return
    this.#batching = true
    afterThisTick(this.#endBatch)
    this.flush()
  }

  send(frame: ChildFrame, body?: string): void {
    this.#batch.add(stringify({ __proto__: null, ...frame }), body)
    this.flush()
  }

  flush(): void {
    this.#batch.flush()
  }

  /** Takes in frames, and runs nothing else, until `arrived` gives something. */
  waitFor<T>(arrived: () => T | undefined): T {
    for (let pauseMs = SHORTEST_PAUSE_MS; ; pauseMs = Math.min(2 * pauseMs, LONGEST_PAUSE_MS)) {
      this.#read()
      const found = arrived()
      if (found !== undefined) return found
      pause(pauseMs)
    }
  }

  /** Runs nothing more, not even a timer, and stays alive so that the host can read the last frame. */
  idle(): never {
    for (;;) {
      this.#read()
      pause(50)
    }
  }

  readonly #endBatch = (): void => {
    this.#batching = false
    this.flush()
  }

  #write(bytes: Buffer): void {
    this.#beforeWrite()
    try {
      // The host stops reading while its results go unread, so waiting without reading would deadlock.
      writeAll(DESCRIPTOR, bytes, this.#read)
    } catch {
      exit(1)
    }
  }

  readonly #read = (): void => {
    try {
      for (;;) {
        const length = readSync(DESCRIPTOR, this.#inbox, 0, READ_BYTES, null)
        if (length === 0) exit(1)
        this.#reader.push(this.#inbox.subarray(0, length))
      }
    } catch (error) {
      if (!wouldBlock(error)) exit(1)
    }
  }
}
