import type { Readable } from 'node:stream'
import type { Catalog } from '@oda/error-catalog'
import * as z from 'zod'
import { checked, optional } from './arguments.js'
import { type OutputRead, OutputTail } from '../shell/output-tail.js'

/** A line that never ends is logged in pieces of about this many characters. */
const LINE_CHARACTERS = 8192

const readSchema = z.object({ offset: optional(z.int().min(0)) })

export interface Collected {
  readonly readFrom: (offset?: unknown) => OutputRead
}

export function collect(
  stream: Readable,
  maxBytes: number,
  catalog: Catalog,
  onInvalid: () => void,
): Collected {
  const tail = new OutputTail(maxBytes, onInvalid)
  const end = (): void => tail.end()
  stream
    .on('data', (chunk: Buffer) => tail.add(chunk))
    .once('end', end)
    .once('close', end)
  return {
    readFrom: offset => tail.readFrom(checked(catalog, 'readFrom', readSchema, { offset }).offset ?? 0),
  }
}

export function logLines(stream: Readable, log: (line: string) => void): void {
  let unfinished = ''
  const flush = (): void => {
    if (unfinished !== '') log(unfinished)
    unfinished = ''
  }
  stream.setEncoding('utf8').once('end', flush).once('close', flush)
  stream.on('data', (text: string) => {
    const lines = (unfinished + text).split(/\r?\n/)
    unfinished = lines.pop() ?? ''
    for (const line of lines) log(line)
    if (unfinished.length > LINE_CHARACTERS) flush()
  })
}
