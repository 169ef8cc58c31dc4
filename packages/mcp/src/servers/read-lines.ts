import type { Readable } from 'node:stream'

export const LINE_MIB = 128

/** Hands over each line, in time linear in its length. Stops reading at a line that is past the limit. */
export function readLines(stream: Readable, onLine: (line: string) => void, onTooLong: () => void): void {
  let pieces: Buffer[] = []
  let bytes = 0
  const flush = (): void => {
    const line = Buffer.concat(pieces).toString()
    pieces = []
    bytes = 0
    onLine(line)
  }
  stream.on('end', flush).on('data', (chunk: Buffer) => {
    for (let start = 0; start < chunk.length; ) {
      const newline = chunk.indexOf('\n', start)
      const end = newline === -1 ? chunk.length : newline
      pieces.push(chunk.subarray(start, end))
      bytes += end - start
      if (bytes > LINE_MIB * 2 ** 20) {
        pieces = []
        onTooLong()
        stream.destroy()
        return
      }
      if (newline !== -1) flush()
      start = end + 1
    }
  })
}
