import { readSync } from 'node:fs'
import { CHUNK_BYTES } from '../files/limits.js'
import type { OpenFile } from '../files/open-file.js'
import type { TextFormat } from '../files/text-format.js'

const LF = 10
const CR = 13

interface Block {
  /** Nothing where a line is too long to go on. */
  readonly bytes?: Buffer
  readonly isLast: boolean
}

type Layout = Pick<TextFormat, 'bomBytes' | 'unitBytes' | 'unitsOf'>

/** Reads one file after another through one buffer, so what it gives is good only until its next read. */
export class LineBlocks {
  readonly #longestLine: number
  #buffer = Buffer.allocUnsafe(CHUNK_BYTES)
  #fd = -1
  #size = 0
  /** The buffer holds `#filled` bytes of the file from `#position` on. */
  #position = 0
  #filled = 0

  constructor(longestLine: number) {
    this.#longestLine = longestLine
  }

  turnTo({ fd, stats }: OpenFile): void {
    this.#fd = fd
    this.#size = Number(stats.size)
    this.#filled = 0
  }

  /** The whole file or its first chunk. */
  first(): Buffer {
    return this.#read(0, CHUNK_BYTES)
  }

  /** The file after its BOM, in pieces that end with a line. Without a layout it is taken as bytes. */
  *all(layout?: Layout): Generator<Block, void, void> {
    let [position, room, skip] = [0, CHUNK_BYTES, layout?.bomBytes ?? 0]
    for (;;) {
      const chunk = this.#read(position, room)
      if (chunk.length < room && chunk.length <= this.#longestLine) {
        return yield { bytes: skip === 0 ? chunk : chunk.subarray(skip), isLast: true }
      }
      const end = endOfLastLine(chunk, layout)
      if (end > 0) {
        yield { bytes: chunk.subarray(skip, end), isLast: false }
        position += end
        room = CHUNK_BYTES
        skip = 0
      } else if (chunk.length > this.#longestLine) return yield { isLast: true }
      else room *= 2
    }
  }

  /** Gives fewer than `room` bytes only at the end of the file. */
  #read(position: number, room: number): Buffer {
    if (position !== this.#position) this.#filled = 0
    this.#position = position
    if (room > this.#buffer.length) this.#buffer = Buffer.concat([this.#buffer], room)
    // Some of the kernel's files have content and a size of 0.
    while (this.#filled < room && (this.#size === 0 || position + this.#filled !== this.#size)) {
      const count = readSync(
        this.#fd,
        this.#buffer,
        this.#filled,
        room - this.#filled,
        position + this.#filled,
      )
      if (count === 0) break
      this.#filled += count
    }
    return this.#buffer.subarray(0, Math.min(this.#filled, room))
  }
}

/** A CR at the very end does not count, since its LF may start the next chunk. */
function endOfLastLine(chunk: Buffer, layout: Layout | undefined): number {
  const unitBytes = layout?.unitBytes ?? 1
  const units = layout && unitBytes > 1 ? Buffer.from(layout.unitsOf(chunk), 'latin1') : chunk
  return (units.lastIndexOf(LF) + 1 || units.subarray(0, -1).lastIndexOf(CR) + 1) * unitBytes
}
