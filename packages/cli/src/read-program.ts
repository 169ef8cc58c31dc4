import { createReadStream } from 'node:fs'
import type { Readable } from 'node:stream'
import { messageOf } from '@oda/error-catalog'
import { decodeText } from '@oda/util/internal'
import { UsageError } from './exit.js'

/** The source limit is 4 MiB, which in UTF-16 is twice that on disk. */
const MOST_BYTES = 8 * 1024 * 1024 + 2

const PROBLEMS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
}

/** The program from `-e`, a file, or standard input. */
export async function readProgram(file: string | undefined, inline: string | undefined): Promise<string> {
  if (inline !== undefined && file !== undefined) throw new UsageError('give a file or -e, not both')
  if (inline !== undefined) return inline
  const fromStdin = file === undefined || file === '-'
  const nothingGiven = new UsageError("give a program: a file, - for standard input, or -e 'return 1'")
  if (file === undefined && process.stdin.isTTY) throw nothingGiven
  let program: string
  try {
    program = decodeText(await readBounded(fromStdin ? process.stdin : createReadStream(file)))
  } catch (error) {
    const problem = PROBLEMS[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error)
    throw new UsageError(`cannot read the program from ${fromStdin ? 'standard input' : file}: ${problem}`)
  }
  if (file === undefined && program === '') throw nothingGiven
  return program
}

async function readBounded(stream: Readable): Promise<Buffer> {
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of stream as AsyncIterable<Buffer>) {
    size += chunk.length
    if (size > MOST_BYTES) throw new Error('it is larger than the limit of 4 MiB')
    chunks.push(chunk)
  }
  return Buffer.concat(chunks)
}
