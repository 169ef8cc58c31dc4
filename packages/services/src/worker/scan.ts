import { closeSync, readSync } from 'node:fs'
import { defaultCatalog, Refusal } from '@oda/error-catalog'
import { decode, endOfLine, isBinary, type Detected, detectEncoding } from '@oda/util/internal'
import type { Found, Match } from '../files/files.js'
import { CHUNK_BYTES } from '../files/limits.js'
import type { ListJob, SearchJob } from './jobs.js'
import { compilePattern } from './patterns.js'
import type { Progress } from './progress.js'
import { walk } from './walk.js'

export function list(job: ListJob, progress: Progress): Found<string> {
  const { items, add } = bounded<string>(job)
  return { items, unreadable: walk(job, progress, path => add(path, path.length)) }
}

export function search(job: SearchJob, progress: Progress): Found<Match> {
  const matches = compilePattern(job.pattern, job.ignoreCase, progress)
  const { items, add } = bounded<Match>(job)
  const scratch = Buffer.allocUnsafe(CHUNK_BYTES)
  const unreadable = walk(job, progress, (path, open) => {
    const { fd } = open()
    try {
      let line = 0
      for (const block of blocksOfLines(fd, scratch, path, job.limits.fileBytes)) {
        const lines = block.split('\n')
        if (lines.at(-1) === '') lines.pop()
        for (const ended of lines) {
          const text = ended.endsWith('\r') ? ended.slice(0, -1) : ended
          line++
          // A copy, because a slice would keep its whole block in memory.
          if (matches(text)) add({ path, line, text: structuredClone(text) }, path.length + text.length)
        }
      }
    } finally {
      closeSync(fd)
    }
  })
  return { items, unreadable }
}

/** The text of a file of any size, in pieces that end with a line. A binary file has none. */
function* blocksOfLines(fd: number, scratch: Buffer, path: string, limit: number): Generator<string> {
  let detected: Detected | undefined
  let unfinished: Buffer[] = []
  let unfinishedBytes = 0
  for (let size = readSync(fd, scratch); size > 0; size = readSync(fd, scratch)) {
    let chunk = scratch.subarray(0, size)
    if (!detected) {
      if (isBinary(chunk)) return
      detected = detectEncoding(chunk)
      chunk = chunk.subarray(detected.bomBytes)
    }
    // Only a full chunk is likely to have another after it; any other waits whole for the end of the file.
    const end = size === scratch.length ? endOfLastLine(chunk, detected) : 0
    if (end > 0) {
      yield decode(Buffer.concat([...unfinished, chunk.subarray(0, end)]), detected.encoding).text
      unfinished = []
      unfinishedBytes = 0
    }
    unfinished.push(Buffer.from(chunk.subarray(end)))
    unfinishedBytes += chunk.length - end
    if (unfinishedBytes > limit)
      throw new Refusal(defaultCatalog, 'FS_TOO_LARGE', { path, limit, action: 'search' })
  }
  if (detected) yield decode(Buffer.concat(unfinished), detected.encoding).text
}

function endOfLastLine(chunk: Buffer, { encoding }: Detected): number {
  if (encoding === 'utf-8') return chunk.lastIndexOf('\n') + 1
  let end = 0
  for (let next = 0; next !== -1; next = endOfLine(chunk, next, encoding)) end = next
  return end
}

/** A result that is refused as soon as it passes a limit, rather than cut. */
function bounded<Item>({ path, limits }: ListJob): {
  items: Item[]
  add: (item: Item, size: number) => void
} {
  const items: Item[] = []
  let characters = 0
  const tooMany = (limit: number, unit: string): Refusal =>
    new Refusal(defaultCatalog, 'FS_TOO_MANY', { path, limit, unit })
  return {
    items,
    add: (item, size) => {
      characters += size
      if (items.push(item) > limits.results) throw tooMany(limits.results, 'results')
      if (characters > limits.resultCharacters)
        throw tooMany(limits.resultCharacters, 'characters of results')
    },
  }
}
