import type { Readable } from 'node:stream'
import { END_LENGTH } from './outline.js'

export interface LineListener {
  line(bytes: Buffer): void
  /** A line has just passed the limit. The rest of it is skipped. */
  tooLong?(): void
  /** A line past the limit has ended. `ends` are its first and last bytes, joined. */
  skipped?(ends: Buffer): void
}

export interface LineReader {
  /** What has arrived of a line that has not ended. */
  unfinished(): Buffer
  stop(): void
}

/** Hands over each line, in time linear in its length, and never holds more than `mostBytes` of one. */
export function readLines(stream: Readable, mostBytes: number, listener: LineListener): LineReader {
  let pieces: Buffer[] = []
  let bytes = 0
  const add = (piece: Buffer): void => {
    pieces.push(piece)
    bytes += piece.length
    if (bytes <= mostBytes) return
    const kept = Buffer.concat(pieces)
    pieces = [Buffer.concat([kept.subarray(0, END_LENGTH), kept.subarray(-END_LENGTH)])]
    if (bytes - piece.length <= mostBytes) listener.tooLong?.()
  }
  const flush = (): void => {
    const [line, isWhole] = [Buffer.concat(pieces), bytes <= mostBytes]
    pieces = []
    bytes = 0
    if (isWhole) listener.line(line)
    else listener.skipped?.(line)
  }
  const read = (data: Buffer | string): void => {
    const chunk = typeof data === 'string' ? Buffer.from(data) : data
    for (let start = 0; start < chunk.length; ) {
      const newline = chunk.indexOf('\n', start)
      const end = newline === -1 ? chunk.length : newline
      add(chunk.subarray(start, end))
      if (newline !== -1) flush()
      start = end + 1
    }
  }
  stream.on('end', flush).on('data', read)
  return {
    unfinished: () => Buffer.concat(pieces),
    stop: () => void stream.off('end', flush).off('data', read),
  }
}
