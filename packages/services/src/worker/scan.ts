import { closeSync } from 'node:fs'
import { defaultCatalog, Refusal } from '@oda/error-catalog'
import { detectEncoding, isBinary } from '@oda/util/internal'
import type { Codec } from '../files/codec.js'
import type { Found, Match } from '../files/files.js'
import { LINE_END, MixedLineEnds } from '../files/line-ends.js'
import type { OpenFile } from '../files/open-file.js'
import type { Tell } from '../tell.js'
import { type Decoded, tellOfFlaw, TextFormat } from '../files/text-format.js'
import { tellOfDialect } from './dialects.js'
import type { ListJob, SearchJob } from './jobs.js'
import { LineBlocks } from './line-blocks.js'
import { carefulMatcher, watchedMatcher } from './line-matcher.js'
import { tellOfPassedOver, type Reason, Tally } from './passed-over.js'
import { compilePattern, seeksAscii } from './patterns.js'
import type { Progress } from './progress.js'
import { type Lines, Sieve } from './sieve.js'
import { Trail } from './trail.js'
import { walk } from './walk.js'

/** After one line has used up `matchMs`, each line gets this share of it. */
const CAREFUL_SHARE = 1 / 20
/** A pattern that stalls more often than this is at fault itself, and is refused. */
const MAX_STALLS = 100
/** How much of a binary file is tried, to tell whether it deserves a mention. */
const BINARY_BYTES = 64 * 1024

export function list(job: ListJob, progress: Progress, tell: Tell): Found<string> {
  const { items, add } = bounded<string>(job)
  const passedOver = new Tally<Reason>()
  const { unreadable } = walk(job, { progress, passedOver, tell }, path => add(path, path.length))
  tellOfPassedOver(passedOver, items.length > 0, tell)
  return { items, unreadable }
}

export function search(job: SearchJob, progress: Progress, tell: Tell, named?: Codec): Found<Match> {
  const { pattern, limits } = job
  const expression = compilePattern(pattern, job.ignoreCase)
  const match = job.careful
    ? carefulMatcher(expression, pattern, Math.ceil(limits.matchMs * CAREFUL_SHARE))
    : watchedMatcher(expression, pattern, progress)
  const { items, add } = bounded<Match>(job)
  const sieve = Sieve.for(expression, seeksAscii(pattern))
  const trail = new Trail(job.trail)
  const blocks = new LineBlocks(limits.fileBytes)
  const passedOver = new Tally<Reason>()
  const flawed = new Tally<NonNullable<Decoded['flaw']>>()
  const flawedWithMatches = new Tally<NonNullable<Decoded['flaw']>>()
  let stalls = 0
  const tooSlow = (path: string): Refusal =>
    new Refusal(defaultCatalog, 'FS_PATTERN_TOO_SLOW', {
      source: 'the pattern',
      limitMs: limits.matchMs,
      path,
    })

  function searchFile(path: string, file: OpenFile): void {
    blocks.turnTo(file)
    const start = blocks.first()
    const sifts = !named && detectEncoding(start).encoding === 'utf-8' ? sieve : undefined
    if (sifts) {
      if (isBinary(start)) {
        if (!sifts.catches(start.subarray(0, BINARY_BYTES))) return passedOver.add('binary', path)
      } else if (!sifts.catchesAny(blocks)) return
    }
    searchText(path, blocks.first(), sifts)
  }

  function searchText(path: string, start: Buffer, sifts: Sieve | undefined): void {
    const format = new TextFormat(start, named)
    if (format.isBinary) {
      const pieces = start.toString('utf8', 0, BINARY_BYTES).match(/[^\0\n\r]{1,1000}/g) ?? []
      passedOver.add(match(pieces).indexes.length > 0 ? 'binary-match' : 'binary', path)
      return
    }
    const before = { items: items.length, stalls }
    let flaw: Decoded['flaw']
    let firstLine = 1
    const lineEnds = new MixedLineEnds()
    const decode = (block: Buffer): Lines => {
      const decoded = format.decode(block)
      flaw ??= decoded.flaw
      lineEnds.see(decoded.text)
      const texts = decoded.text.split(decoded.text.includes('\r') ? LINE_END : '\n')
      if (texts.at(-1) === '') texts.pop()
      return { texts, before: index => index, count: () => texts.length }
    }
    for (const { bytes, isLast } of blocks.all(format)) {
      if (!bytes) {
        passedOver.add('long-line', path)
        break
      }
      const sifted = sifts?.linesOf(bytes)
      if (sifted && bytes.includes('\n')) lineEnds.see('\n')
      const lines = sifted ?? decode(bytes)
      const matched = match(lines.texts)
      for (const index of matched.indexes) {
        // A copy, because a slice would keep its whole block in memory.
        const text = structuredClone(lines.texts[index] ?? '')
        add({ path, line: firstLine + lines.before(index), text }, path.length + text.length)
      }
      if (!isLast) firstLine += lines.count()
      stalls += matched.stalls
      if (stalls > MAX_STALLS) throw tooSlow(path)
    }
    if (stalls > before.stalls) passedOver.add('slow', path)
    if (lineEnds.areMixed && items.length > before.items) tell('FS_LONE_CR_COUNTED', { path })
    if (flaw) flawed.add(flaw, path)
    if (flaw && items.length > before.items) flawedWithMatches.add(flaw, path)
  }

  const { unreadable, visited } = walk(job, { progress, passedOver, tell }, (path, open) => {
    if (trail.isMarked(path)) return
    const file = open()
    try {
      searchFile(path, file)
    } finally {
      closeSync(file.fd)
    }
  })
  const foundAny = items.length > 0
  const slow = passedOver.get('slow')
  if (!foundAny && slow?.total === visited) throw tooSlow(slow.paths[0] ?? job.path)
  if (visited === 0 && job.glob) tell('FS_GLOB_SELECTS_NOTHING', { glob: job.glob })
  tellOfDialect(pattern, expression, foundAny, tell)
  tellOfPassedOver(passedOver, foundAny, tell)
  // A wrong encoding cannot hide ASCII, so a search for ASCII need not name files without a match.
  for (const [flaw, files] of seeksAscii(pattern) ? flawedWithMatches : flawed) {
    tellOfFlaw(tell, flaw, files, named?.name ?? '')
  }
  return { items, unreadable }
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
