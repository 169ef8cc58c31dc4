import { Duplex } from 'node:stream'
import { encodeFrameStart } from '@oda/code-runner/internal'
import type { streamMessages } from './frames.js'
import type { Body, Handlers } from './peer.js'

type StreamMessages = typeof streamMessages

/** How much may be on its way or unread before the writer waits. */
const WINDOW_BYTES = 256 * 1024

interface Line {
  tell<Name extends keyof StreamMessages>(name: Name, body: Body<StreamMessages[Name]>): void
  send(frame: Buffer): void
}

/** One end of a stream between the two processes. What is written here is read there. */
export class Link extends Duplex {
  readonly #line: Line
  readonly #stream: number
  #room = WINDOW_BYTES
  #unsent: { bytes: Buffer; readonly done: () => void } | undefined
  /** Bytes that have come, and that the writer has not yet been told were taken. */
  #owed = 0
  #hasAllCome = false
  #isUnheard = false

  constructor(line: Line, stream: number) {
    super()
    this.#line = line
    this.#stream = stream
    this.on('error', () => {})
  }

  /** Lets this many more bytes be sent. */
  allow(bytes: number): void {
    this.#room += bytes
    const unsent = this.#unsent
    if (!unsent) return
    const piece = unsent.bytes.subarray(0, this.#room)
    if (piece.length > 0) {
      const head = JSON.stringify({ type: 'bytes', stream: this.#stream })
      this.#line.send(Buffer.concat([encodeFrameStart(head, piece.length), piece]))
    }
    this.#room -= piece.length
    unsent.bytes = unsent.bytes.subarray(piece.length)
    if (unsent.bytes.length > 0) return
    this.#unsent = undefined
    unsent.done()
  }

  arrived(bytes: Buffer | null): void {
    this.#owed += bytes?.length ?? 0
    this.#hasAllCome = bytes === null
    this.push(bytes)
  }

  /** What has come whole can still be read. */
  closedThere(): void {
    this.#isUnheard = true
    if (!this.#hasAllCome || this.readableEnded) this.destroy()
    else this.once('end', () => this.destroy())
  }

  override _read(): void {
    if (this.#owed > 0) this.#line.tell('taken', { stream: this.#stream, bytes: this.#owed })
    this.#owed = 0
  }

  override _write(bytes: Buffer, _encoding: string, done: () => void): void {
    this.#unsent = { bytes, done }
    this.allow(0)
  }

  override _final(done: () => void): void {
    this.#line.tell('finished', { stream: this.#stream })
    done()
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    if (!this.#isUnheard) this.#line.tell('closed', { stream: this.#stream })
    done(error)
  }
}

/** The open streams of one end, by the number that both ends know. */
export class Links {
  readonly #line: Line
  readonly #open = new Map<number, Link>()

  constructor(line: Line) {
    this.#line = line
  }

  readonly handlers: Handlers<StreamMessages> = {
    taken: ({ stream, bytes }) => this.#open.get(stream)?.allow(bytes),
    finished: ({ stream }) => this.#open.get(stream)?.arrived(null),
    closed: ({ stream }) => this.#open.get(stream)?.closedThere(),
  }

  open(stream: number): Link {
    const link = new Link(this.#line, stream)
    this.#open.set(stream, link)
    return link.once('close', () => this.#open.delete(stream))
  }

  arrived(stream: number, bytes: Buffer): void {
    this.#open.get(stream)?.arrived(bytes)
  }

  destroyAll(): void {
    for (const link of this.#open.values()) link.destroy()
  }
}
