export const PROTOCOL_VERSION = 1
export const MAX_FRAME_BYTES = 128 * 1024 * 1024
/** A head is parsed without being weighed first, so it has to be small enough to do no harm. */
export const MAX_HEAD_BYTES = 1024 * 1024
export const MAX_BODY_BYTES = MAX_FRAME_BYTES - MAX_HEAD_BYTES
/** A part of a returned value is parsed at once, so it is short. Its text is kept, which very short ones would make costly. */
export const MAX_PART_BYTES = 1024 * 1024
export const MIN_PART_BYTES = 1024

/** The lengths of the head and of the body, 32 bits each, big-endian. */
const PREFIX_BYTES = 8
/** Writing more at once saves nothing, and delays the first frame of the batch. */
const BATCH_BYTES = 16 * 1024
const SLAB_BYTES = 4 * BATCH_BYTES

const allocUnsafe = Buffer.allocUnsafe.bind(Buffer)
const byteLength = Buffer.byteLength.bind(Buffer)

/** A frame as bytes. `head` and `body` are JSON texts; a frame without a value has an empty body. */
export function encodeFrame(head: string, body = ''): Buffer {
  const frame = allocUnsafe(PREFIX_BYTES + byteLength(head) + byteLength(body))
  writeFrame(frame, 0, head, body)
  return frame
}

/** The start of a frame whose body of `bodyBytes` is sent after it. */
export function encodeFrameStart(head: string, bodyBytes: number): Buffer {
  const start = encodeFrame(head)
  start.writeUInt32BE(bodyBytes, 4)
  return start
}

/** Returns where the frame ends. */
function writeFrame(target: Buffer, at: number, head: string, body: string): number {
  const headBytes = target.write(head, at + PREFIX_BYTES)
  const bodyBytes = body === '' ? 0 : target.write(body, at + PREFIX_BYTES + headBytes)
  target.writeUInt32BE(headBytes, at)
  return target.writeUInt32BE(bodyBytes, at + 4) + headBytes + bodyBytes
}

/** Whether `text` takes more than `bytes` as UTF-8. Most texts are settled without counting. */
export function exceeds(text: string, bytes: number): boolean {
  return text.length * 3 > bytes && byteLength(text) > bytes
}

/** Gathers frames, so that many small ones cost one write. Bytes that it has handed on are never written again. */
export class FrameBatch {
  readonly #write: (bytes: Buffer) => void
  #slab = allocUnsafe(SLAB_BYTES)
  /** The gathered frames lie between these. */
  #start = 0
  #end = 0

  constructor(write: (bytes: Buffer) => void) {
    this.#write = write
  }

  add(head: string, body = ''): void {
    const mostBytes = PREFIX_BYTES + 3 * (head.length + body.length)
    if (mostBytes > BATCH_BYTES) return this.addEncoded(encodeFrame(head, body))
    if (this.#end + mostBytes > SLAB_BYTES) {
      this.flush()
      this.#slab = allocUnsafe(SLAB_BYTES)
      this.#start = this.#end = 0
    }
    this.#end = writeFrame(this.#slab, this.#end, head, body)
    if (this.#end - this.#start >= BATCH_BYTES) this.flush()
  }

  /** Goes alone and at once, so that it is never copied. */
  addEncoded(frame: Buffer): void {
    this.flush()
    this.#write(frame)
  }

  flush(): void {
    if (this.#start === this.#end) return
    const bytes = this.#slab.subarray(this.#start, this.#end)
    this.#start = this.#end
    this.#write(bytes)
  }
}

export interface FrameSink {
  /** `body` may be a view of the chunk that was pushed. */
  frame(head: string, body: Buffer): void
  /** The stream cannot be read any further. */
  oversized(headBytes: number, bodyBytes: number): void
}

/** Cuts a byte stream into frames. It keeps no chunk, so the caller may reuse them. */
export class FrameReader {
  readonly #sink: FrameSink
  /** The frame that is arriving, or only its prefix while the length is unknown. */
  #partial: Buffer | undefined
  #filled = 0
  #broken = false

  constructor(sink: FrameSink) {
    this.#sink = sink
  }

  push(chunk: Buffer): void {
    let at = 0
    while (at < chunk.length && !this.#broken) {
      at = this.#partial ? this.#continue(this.#partial, chunk, at) : this.#begin(chunk, at)
    }
  }

  #begin(chunk: Buffer, at: number): number {
    const length = chunk.length - at < PREFIX_BYTES ? PREFIX_BYTES : this.#lengthAt(chunk, at)
    if (at + length > chunk.length) {
      this.#partial = allocUnsafe(length)
      this.#filled = 0
      return at
    }
    if (!this.#broken) this.#deliver(chunk, at, at + length)
    return at + length
  }

  #continue(partial: Buffer, chunk: Buffer, at: number): number {
    const copied = chunk.copy(partial, this.#filled, at)
    this.#filled += copied
    if (this.#filled < partial.length) return at + copied
    const length = this.#lengthAt(partial, 0)
    if (length > partial.length) {
      this.#partial = allocUnsafe(length)
      partial.copy(this.#partial)
    } else {
      this.#partial = undefined
      if (!this.#broken) this.#deliver(partial, 0, length)
    }
    return at + copied
  }

  #lengthAt(bytes: Buffer, at: number): number {
    const head = bytes.readUInt32BE(at)
    const body = bytes.readUInt32BE(at + 4)
    if (head <= MAX_HEAD_BYTES && head + body <= MAX_FRAME_BYTES) return PREFIX_BYTES + head + body
    this.#broken = true
    this.#sink.oversized(head, body)
    return 0
  }

  #deliver(bytes: Buffer, start: number, end: number): void {
    const bodyStart = start + PREFIX_BYTES + bytes.readUInt32BE(start)
    this.#sink.frame(bytes.toString('utf8', start + PREFIX_BYTES, bodyStart), bytes.subarray(bodyStart, end))
  }
}
