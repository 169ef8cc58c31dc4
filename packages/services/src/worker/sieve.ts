import { isAscii, isUtf8 } from 'node:buffer'
import type { LineBlocks } from './line-blocks.js'
import { requiredText } from './required-text.js'

const LF = 10
const CR = 13
/** Common characters of source code and prose, the commonest first. */
const COMMON = ' etaoinsrlcdupmfh.,()"gyb=v;_/x:\'-0w1{}k2'
/** The long s and the Kelvin sign, which match s and k where case is ignored. */
const FOLDED = ['\u017f', '\u212a'].map(character => Buffer.from(character))

/** Gives a place inside the first text that starts at `from` or later, or -1. */
type Finder = (block: Buffer) => (from: number) => number

/** Some lines of a block, without their ends. */
export interface Lines {
  readonly texts: readonly string[]
  /** How many lines of the block come before one of `texts`. Asked in rising order. */
  before(index: number): number
  /** How many lines the block has. Asked last. */
  count(): number
}

/** Finds, in bytes that are not yet decoded, the only lines on which a pattern can match. */
export class Sieve {
  readonly #finders: readonly Finder[]
  readonly #mayFold: boolean
  readonly #needsUtf8: boolean

  /** Nothing if the pattern requires no text. With `seeksAscii`, bytes that are not UTF-8 are of no interest. */
  static for(expression: RegExp, seeksAscii: boolean): Sieve | undefined {
    const texts = requiredText(expression)
    return texts && new Sieve(texts, expression.ignoreCase, seeksAscii)
  }

  private constructor(texts: readonly string[], ignoresCase: boolean, seeksAscii: boolean) {
    this.#finders = ignoresCase || texts.length > 3 ? [byExpression(texts, ignoresCase)] : texts.map(byBytes)
    this.#mayFold = ignoresCase && /[sk]/i.test(texts.join())
    this.#needsUtf8 = !seeksAscii || !isAscii(Buffer.from(texts.join()))
  }

  /** False only if nothing in `block` can match. */
  catches(block: Buffer): boolean {
    return this.#finders.some(finder => finder(block)(0) !== -1) || this.#mayMiss(block)
  }

  catchesAny(blocks: LineBlocks): boolean {
    for (const { bytes } of blocks.all()) if (!bytes || this.catches(bytes)) return true
    return false
  }

  /** The lines that can match. Nothing if the whole block must be decoded to tell. */
  linesOf(block: Buffer): Lines | undefined {
    if (!isUtf8(block) || hasLoneCr(block) || this.#mayMiss(block)) return undefined
    const found = new Set<number>()
    for (const next of this.#finders.map(finder => finder(block))) {
      for (let at = next(0); at !== -1; at = next(endOfLine(block, at))) {
        found.add(block.lastIndexOf(LF, at) + 1)
      }
    }
    const starts = [...found].sort((a, b) => a - b)
    let [counted, lines] = [0, 0]
    const linesUpTo = (at: number): number => (lines += countLf(block, counted, (counted = at)))
    return {
      texts: starts.map(start => block.toString('utf8', start, endOfLine(block, start))),
      before: index => linesUpTo(starts[index] ?? counted),
      count: () => linesUpTo(block.length),
    }
  }

  #mayMiss(block: Buffer): boolean {
    if (this.#needsUtf8 && !isUtf8(block)) return true
    return this.#mayFold && !isAscii(block) && FOLDED.some(bytes => block.includes(bytes))
  }
}

/** Node looks for a needle's first byte, so the needle starts at the rarest. */
function byBytes(text: string): Finder {
  const whole = Buffer.from(text)
  const rarity = (byte: number): number => COMMON.indexOf(String.fromCharCode(byte)) >>> 0
  const starts = [...whole.subarray(0, Math.max(1, whole.length - 2))].map(rarity)
  const skipped = starts.indexOf(starts.reduce((a, b) => Math.max(a, b)))
  // With more than 7 bytes Node turns to Boyer-Moore, which is slower than that.
  const needle = whole.subarray(skipped, skipped + 7)
  return block => from => {
    for (let at = block.indexOf(needle, from + skipped); at !== -1; at = block.indexOf(needle, at + 1)) {
      if (whole.every((byte, index) => block[at - skipped + index] === byte)) return at
    }
    return -1
  }
}

function byExpression(texts: readonly string[], ignoresCase: boolean): Finder {
  const sources = texts.map(text => Buffer.from(text).toString('hex').replace(/../g, '\\x$&'))
  const expression = new RegExp(sources.join('|'), ignoresCase ? 'gi' : 'g')
  return block => {
    const bytes = block.toString('latin1')
    return from => {
      expression.lastIndex = from
      return expression.exec(bytes)?.index ?? -1
    }
  }
}

function endOfLine(block: Buffer, at: number): number {
  const lf = block.indexOf(LF, at)
  return lf === -1 ? block.length : block[lf - 1] === CR ? lf - 1 : lf
}

function hasLoneCr(block: Buffer): boolean {
  return block.includes(CR) && /\r(?!\n)/.test(block.toString('latin1'))
}

/** Counts four bytes at a time. */
function countLf(block: Buffer, start: number, end: number): number {
  const view = new DataView(block.buffer, block.byteOffset, end)
  let [count, at] = [0, start]
  for (; at + 4 <= end; at += 4) {
    const word = view.getInt32(at, true) ^ 0x0a0a0a0a
    // The top bit of each byte that is now zero.
    const zeros = ~(((word & 0x7f7f7f7f) + 0x7f7f7f7f) | word | 0x7f7f7f7f)
    count += Math.imul(zeros >>> 7, 0x01010101) >>> 24
  }
  for (; at < end; at++) if (block[at] === LF) count++
  return count
}
