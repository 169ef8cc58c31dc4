import { Duplex, type Readable, type Writable } from 'node:stream'

/** A packet is its kind (1 byte), its lane's number (4), the length of its data (4), and the data. */
const HEAD_BYTES = 9
const PACKET_BYTES = 256 * 1024
const [OPEN, DATA, TAKEN, CLOSE] = [0, 1, 2, 3]

/** Both directions of one byte stream, such as a command's stdout and stdin, or a socket twice. */
export interface ByteStream {
  readonly input: Readable
  readonly output: Writable
}

type Send = (kind: number, data?: Buffer) => void

/**
 * One of many duplex streams inside a byte stream. It sends a packet only once the last was taken, so a lane whose
 * reader has paused holds up its own writer and no other lane.
 */
class Lane extends Duplex {
  readonly #send: Send
  #onTaken: (() => void) | undefined
  #owesTaken = false
  #peerClosed = false

  constructor(send: Send) {
    super({ allowHalfOpen: false })
    this.#send = send
    // A write to a closed lane is lost, like one to a process that has died.
    this.on('error', () => {})
  }

  receive(kind: number, data?: Buffer): void {
    if (kind === DATA) {
      this.#owesTaken = true
      if (this.push(data)) this._read()
      return
    }
    if (kind === CLOSE) {
      this.#peerClosed = true
      this.push(null)
    }
    const onTaken = this.#onTaken
    this.#onTaken = undefined
    onTaken?.()
  }

  override _read(): void {
    if (!this.#owesTaken) return
    this.#owesTaken = false
    this.#send(TAKEN)
  }

  override _writev(chunks: { chunk: Buffer }[], done: () => void): void {
    this.#sendAll(Buffer.concat(chunks.map(({ chunk }) => chunk)), done)
  }

  override _final(done: () => void): void {
    this.#send(CLOSE)
    done()
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    this.#send(CLOSE)
    done(error)
  }

  #sendAll(bytes: Buffer, done: () => void): void {
    if (bytes.length === 0 || this.#peerClosed) return done()
    this.#onTaken = () => this.#sendAll(bytes.subarray(PACKET_BYTES), done)
    this.#send(DATA, bytes.subarray(0, PACKET_BYTES))
  }
}

/** The lanes of one process: the three streams of the runner's protocol, and one to start and end it. */
export type ProcessLanes = Readonly<Record<'control' | 'channel' | 'stdout' | 'stderr', Duplex>>

/** Carries the lanes of any number of processes. When the byte stream ends, so do they. */
export class Lanes {
  readonly #output: Writable
  readonly #lanes = new Map<number, Lane>()
  readonly #accept: ((lanes: ProcessLanes) => void) | undefined
  #unread: Buffer = Buffer.alloc(0)
  #next = 0
  #lost = false

  /** One end calls `open`, and the other gives `accept`. */
  constructor({ input, output }: ByteStream, accept?: (lanes: ProcessLanes) => void) {
    this.#output = output
    this.#accept = accept
    const lose = (): void => {
      this.#lost = true
      for (const lane of this.#lanes.values()) lane.receive(CLOSE)
    }
    output.on('error', lose)
    input
      .on('data', (chunk: Buffer) => this.#read(chunk))
      .on('error', lose)
      .on('end', lose)
      .on('close', lose)
  }

  open(): ProcessLanes {
    const first = this.#next
    this.#next += 4
    this.#send(first, OPEN)
    return this.#lanesFrom(first)
  }

  #lanesFrom(first: number): ProcessLanes {
    const lane = (number: number): Lane => {
      const made = new Lane((kind, data) => this.#send(number, kind, data))
      this.#lanes.set(number, made)
      if (this.#lost) made.receive(CLOSE)
      return made.on('close', () => this.#lanes.delete(number))
    }
    return {
      control: lane(first),
      channel: lane(first + 1),
      stdout: lane(first + 2),
      stderr: lane(first + 3),
    }
  }

  #send(lane: number, kind: number, data: Buffer = Buffer.alloc(0)): void {
    const head = Buffer.alloc(HEAD_BYTES)
    head.writeUInt8(kind)
    head.writeUInt32BE(lane, 1)
    head.writeUInt32BE(data.length, 5)
    if (!this.#lost) this.#output.write(Buffer.concat([head, data]))
  }

  #read(chunk: Buffer): void {
    if (this.#lost) return
    this.#unread = Buffer.concat([this.#unread, chunk])
    while (this.#unread.length >= HEAD_BYTES) {
      const packet = this.#unread
      const end = HEAD_BYTES + packet.readUInt32BE(5)
      if (packet.length < end) return
      this.#unread = packet.subarray(end)
      const [kind, lane] = [packet.readUInt8(), packet.readUInt32BE(1)]
      if (kind === OPEN) this.#accept?.(this.#lanesFrom(lane))
      else this.#lanes.get(lane)?.receive(kind, packet.subarray(HEAD_BYTES, end))
    }
  }
}
