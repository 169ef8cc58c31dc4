import { isAscii, isUtf8 } from 'node:buffer'
import { requiredText } from './required-text.js'

const LF = 10
const CR = 13
/** Common characters of source code and prose, the commonest first. */
const COMMON = ' etaoinsrlcdupmfh.,()"gyb=v;_/x:\'-0w1{}k2'
/** The long s and the Kelvin sign, which match s and k where case is ignored. */
const FOLDED = ['\u017f', '\u212a'].map(character => Buffer.from(character))

/** Gives the first place from `from` on, or -1. Calls for one block come in rising order. */
type Next = (from: number) => number

/** A line of a block, by its bytes, without its end. */
export interface Span {
  readonly start: number
  readonly end: number
}

/** Finds, in bytes that are not yet decoded, the only lines on which a pattern can match. */
export class Sieve {
  readonly #finders: readonly ((block: Buffer) => Next)[]
  readonly #ignoresCase: boolean

  static for(expression: RegExp): Sieve | undefined {
    const texts = requiredText(expression)
    return texts && new Sieve(texts, expression.ignoreCase)
  }

  private constructor(texts: readonly string[], ignoresCase: boolean) {
    this.#ignoresCase = ignoresCase
    this.#finders = ignoresCase || texts.length > 3 ? [byExpression(texts, ignoresCase)] : texts.map(byBytes)
  }

  /**
   * The lines of `block` that hold a required text. Nothing if the block must be decoded to tell, which `mayBeFlawed`
   * also asks for where it is not UTF-8.
   */
  linesOf(block: Buffer, needsUtf8: boolean): Span[] | undefined {
    if (needsUtf8 && !isUtf8(block)) return undefined
    if (this.#ignoresCase && !isAscii(block) && FOLDED.some(bytes => block.includes(bytes))) return undefined
    const spans = this.#finders.flatMap(finder => {
      const next = finder(block)
      const found: Span[] = []
      for (let at = next(0); at !== -1; at = next(found.at(-1)?.end ?? 0)) found.push(lineAround(block, at))
      return found
    })
    if (spans.length === 0) return spans
    if (!isUtf8(block) || hasLoneCr(block)) return undefined
    return spans.sort((a, b) => a.start - b.start).filter((span, index) => span.start !== spans[index - 1]?.start)
  }
}

/** Node looks for a needle's first byte, so the needle starts at the rarest. */
function byBytes(text: string): (block: Buffer) => Next {
  const whole = Buffer.from(text)
  const rarity = (byte: number): number => COMMON.indexOf(String.fromCharCode(byte)) >>> 0
  const starts = [...whole.subarray(0, Math.max(1, whole.length - 2))].map(rarity)
  const skipped = starts.indexOf(starts.reduce((a, b) => Math.max(a, b)))
  const needle = whole.subarray(skipped)
  return block => from => {
    for (let at = block.indexOf(needle, from + skipped); at !== -1; at = block.indexOf(needle, at + 1)) {
      if (whole.compare(block, at - skipped, at, 0, skipped) === 0) return at
    }
    return -1
  }
}

function byExpression(texts: readonly string[], ignoresCase: boolean): (block: Buffer) => Next {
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

function lineAround(block: Buffer, at: number): Span {
  const end = block.indexOf(LF, at)
  return { start: block.lastIndexOf(LF, at) + 1, end: end === -1 ? block.length : end }
}

export function hasLoneCr(block: Buffer): boolean {
  return block.includes(CR) && /\r(?!\n)/.test(block.toString('latin1'))
}

/** Counts four bytes at a time. */
export function countLf(block: Buffer, start: number, end: number): number {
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
