import { closeSync, read } from 'node:fs'
import { promisify } from 'node:util'
import { Refusal } from '@oda/error-catalog'
import { HEAD_BYTES } from '@oda/util/internal'
import type { LineRange } from './files.js'
import { CHUNK_BYTES } from './limits.js'
import { LINE_END, MixedLineEnds } from './line-ends.js'
import { type OpenFile, openFile } from './open-file.js'
import type { Operation } from './operation.js'
import { TextFormat } from './text-format.js'

const readAt = promisify(read)

type Action = 'read' | 'change' | 'bytes'

export async function readText(operation: Operation, range: LineRange): Promise<string> {
  const file = openFile(operation.guard, operation.target)
  try {
    return await readOpenText(operation, file, range)
  } finally {
    closeSync(file.fd)
  }
}

export async function readOpenText(operation: Operation, file: OpenFile, range: LineRange): Promise<string> {
  if ((range.offset ?? 1) > 1 || range.limit !== undefined) return readLines(operation, file, range)
  const bytes = await readWholeText(operation, file, 'read')
  const format = new TextFormat(bytes, operation.codec)
  return format.decodeAloud(bytes.subarray(format.bomBytes), operation.target.path, operation.tell).text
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
  const size = Number(file.stats.size)
  // A large file's chunks are read side by side into one buffer, which saves joining them.
  const whole = size > CHUNK_BYTES ? Buffer.allocUnsafeSlow(lengthFor(size)) : undefined
  return collect(operation, action, textChunks(operation, file, whole), whole)
}

async function readLines(operation: Operation, file: OpenFile, range: LineRange): Promise<string> {
  const { target, codec, tell } = operation
  const first = range.offset ?? 1
  const end = first + (range.limit ?? Number.POSITIVE_INFINITY)
  let format: TextFormat | undefined
  const lineEnds = new MixedLineEnds()

  async function* wanted(): AsyncGenerator<Buffer> {
    let line = 1
    let lastUnit = '\n'
    for await (const whole of textChunks(operation, file)) {
      const bomBytes = format ? 0 : (format = new TextFormat(whole, codec)).bomBytes
      const chunk = whole.subarray(bomBytes)
      const units = format.unitsOf(chunk)
      lineEnds.see(units)
      // An LF that completes the last chunk's CR belongs to the line before.
      const skipped = lastUnit === '\r' && units.startsWith('\n') ? 1 : 0
      let start = line - skipped >= first ? 0 : line === first ? skipped : undefined
      let stop = line < end ? undefined : skipped
      for (const { 0: lineEnd, index } of units.slice(skipped).matchAll(LINE_END)) {
        if (stop !== undefined) break
        const next = skipped + index + lineEnd.length
        if (++line === first) start = next
        if (line >= end) stop = next
      }
      const { unitBytes } = format
      if (start !== undefined)
        yield chunk.subarray(start * unitBytes, stop === undefined ? undefined : stop * unitBytes)
      lastUnit = units.at(-1) ?? lastUnit
      if (stop !== undefined && !(stop === units.length && lastUnit === '\r')) return
    }
    const lines = /[\r\n]/.test(lastUnit) ? line - 1 : line
    // Asking for the line after the last is how a caller finds the end, and needs no remark.
    if (first > lines + 1) tell('FS_PAST_THE_END', { path: target.path, offset: first, lines })
  }

  const bytes = await collect(operation, 'read', wanted())
  if (lineEnds.areMixed && (first > 1 || range.limit !== undefined))
    tell('FS_LONE_CR_COUNTED', { path: target.path })
  return format?.decodeAloud(bytes, target.path, tell).text ?? ''
}

async function* textChunks(operation: Operation, file: OpenFile, whole?: Buffer): AsyncGenerator<Buffer> {
  const { guard, target, codec } = operation
  let first = true
  for await (const chunk of chunksOf(operation, file, whole)) {
    if (first && new TextFormat(chunk, codec).isBinary)
      throw new Refusal(guard.catalog, 'FS_NOT_TEXT', { path: target.path })
    first = false
    yield chunk
  }
}

/** With room to find that the file has ended. */
const lengthFor = (bytes: number): number => Math.ceil(bytes / 4) * 4 + HEAD_BYTES

/** Reads to the real end, whatever the size said: files grow, and those under /sys do not know theirs. */
async function* chunksOf({ signal }: Operation, file: OpenFile, whole?: Buffer): AsyncGenerator<Buffer> {
  const size = Number(file.stats.size)
  for (let position = 0; ; ) {
    signal?.throwIfAborted()
    const length = Math.min(CHUNK_BYTES, lengthFor(Math.max(0, size - position)))
    const end = position + length
    const buffer = whole && end <= whole.length ? whole.subarray(position, end) : Buffer.allocUnsafe(length)
    const { bytesRead } = await readAt(file.fd, buffer, 0, buffer.length, position)
    if (bytesRead === 0) return
    yield buffer.subarray(0, bytesRead)
    position += bytesRead
    if (position === size && bytesRead < buffer.length) return
  }
}

async function collect(
  operation: Operation,
  action: Action,
  chunks: AsyncIterable<Buffer>,
  whole?: Buffer,
): Promise<Buffer> {
  const kept: Buffer[] = []
  let bytes = 0
  for await (const chunk of chunks) {
    bytes += chunk.length
    if (bytes > operation.limits.fileBytes) throw tooLarge(operation, action)
    kept.push(chunk)
  }
  const isInPlace = whole && kept.every(chunk => chunk.buffer === whole.buffer)
  return isInPlace ? whole.subarray(0, bytes) : Buffer.concat(kept, bytes)
}

function tooLarge({ guard, target, limits }: Operation, action: Action): Refusal {
  return new Refusal(guard.catalog, 'FS_TOO_LARGE', { path: target.path, limit: limits.fileBytes, action })
}
