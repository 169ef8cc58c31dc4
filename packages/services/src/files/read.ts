import { closeSync, read } from 'node:fs'
import { promisify } from 'node:util'
import { Refusal } from '@oda/error-catalog'
import {
  decode,
  decodeText,
  endOfLine,
  HEAD_BYTES,
  isBinary,
  type Detected,
  detectEncoding,
} from '@oda/util/internal'
import type { LineRange } from './files.js'
import { CHUNK_BYTES } from './limits.js'
import { type OpenFile, openFile } from './open-file.js'
import type { Operation } from './operation.js'

const readAt = promisify(read)

type Action = 'read' | 'change' | 'bytes'

export async function readText(operation: Operation, range: LineRange): Promise<string> {
  const file = openFile(operation.guard, operation.target)
  try {
    if ((range.offset ?? 1) > 1 || range.limit !== undefined) return await readLines(operation, file, range)
    return decodeText(await readWholeText(operation, file, 'read'))
  } finally {
    closeSync(file.fd)
  }
}

export async function readBytes(
  operation: Operation,
  maxBytes = Number.POSITIVE_INFINITY,
): Promise<Uint8Array> {
  const fileBytes = Math.min(maxBytes, operation.limits.fileBytes)
  const bounded = { ...operation, limits: { ...operation.limits, fileBytes } }
  const file = openFile(operation.guard, operation.target)
  try {
    if (file.stats.size > fileBytes) throw tooLarge(bounded, 'bytes')
    // A copy, because a small Buffer shares its memory with unrelated data.
    return new Uint8Array(await collect(bounded, 'bytes', chunksOf(bounded, file)))
  } finally {
    closeSync(file.fd)
  }
}

/** All the bytes of a text file. */
export async function readWholeText(operation: Operation, file: OpenFile, action: Action): Promise<Buffer> {
  if (file.stats.size > operation.limits.fileBytes) throw tooLarge(operation, action)
  return collect(operation, action, textChunks(operation, file))
}

async function readLines(operation: Operation, file: OpenFile, range: LineRange): Promise<string> {
  const first = range.offset ?? 1
  const end = first + (range.limit ?? Number.POSITIVE_INFINITY)
  let detected: Detected | undefined

  async function* wanted(): AsyncGenerator<Buffer> {
    let line = 1
    for await (const chunk of textChunks(operation, file)) {
      let at = detected ? 0 : detectEncoding(chunk).bomBytes
      detected ??= detectEncoding(chunk)
      let start = line >= first ? at : undefined
      while (line < end && at < chunk.length) {
        const next = endOfLine(chunk, at, detected.encoding)
        at = next === -1 ? chunk.length : next
        if (next !== -1 && ++line === first) start = at
      }
      if (start !== undefined) yield chunk.subarray(start, at)
      if (line >= end) return
    }
  }

  const bytes = await collect(operation, 'read', wanted())
  return decode(bytes, detected?.encoding ?? 'utf-8').text
}

async function* textChunks(operation: Operation, file: OpenFile): AsyncGenerator<Buffer> {
  const { guard, target } = operation
  let first = true
  for await (const chunk of chunksOf(operation, file)) {
    if (first && isBinary(chunk)) throw new Refusal(guard.catalog, 'FS_NOT_TEXT', { path: target.path })
    first = false
    yield chunk
  }
}

/** Reads to the real end, whatever the size said: files grow, and those under /sys do not know theirs. */
async function* chunksOf({ signal }: Operation, file: OpenFile): AsyncGenerator<Buffer> {
  const size = Number(file.stats.size)
  for (let position = 0; ; ) {
    signal?.throwIfAborted()
    const left = Math.max(0, size - position)
    const buffer = Buffer.allocUnsafe(Math.min(CHUNK_BYTES, left + (left % 2) + HEAD_BYTES))
    const { bytesRead } = await readAt(file.fd, buffer, 0, buffer.length, position)
    if (bytesRead === 0) return
    yield buffer.subarray(0, bytesRead)
    position += bytesRead
    if (position === size && bytesRead < buffer.length) return
  }
}

async function collect(operation: Operation, action: Action, chunks: AsyncIterable<Buffer>): Promise<Buffer> {
  const kept: Buffer[] = []
  let bytes = 0
  for await (const chunk of chunks) {
    bytes += chunk.length
    if (bytes > operation.limits.fileBytes) throw tooLarge(operation, action)
    kept.push(chunk)
  }
  return Buffer.concat(kept, bytes)
}

function tooLarge({ guard, target, limits }: Operation, action: Action): Refusal {
  return new Refusal(guard.catalog, 'FS_TOO_LARGE', { path: target.path, limit: limits.fileBytes, action })
}
