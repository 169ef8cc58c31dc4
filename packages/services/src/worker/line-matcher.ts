import { createContext, Script } from 'node:vm'
import { errnoOf } from '../files/failure.js'
import { compiled } from './patterns.js'
import type { Progress } from './progress.js'

interface Matched {
  /** The indexes of the lines that match. */
  readonly indexes: number[]
  /** How often matching was given up. Each time, one or more lines went unsearched. */
  readonly stalls: number
}

export type LineMatcher = (lines: readonly string[]) => Matched

/** The fast way. If a line takes too long, the host ends the thread and asks again for `carefulMatcher`. */
export function watchedMatcher(expression: RegExp, pattern: string, progress: Progress): LineMatcher {
  return lines => {
    const indexes: number[] = []
    let stalls = 0
    for (const [index, line] of lines.entries()) {
      const isMatch = progress.matching('the pattern', () => test(expression, pattern, line))
      if (isMatch) indexes.push(index)
      if (isMatch === undefined) stalls++
    }
    return { indexes, stalls }
  }
}

/** Gives up a line that takes more than `lineMs`, and goes on. Starting the timer for each file makes this the slower way. */
export function carefulMatcher(expression: RegExp, pattern: string, lineMs: number): LineMatcher {
  const script = new Script('work()')
  const context = createContext()
  return lines => {
    const results: (boolean | undefined)[] = []
    let tooLong = Number.POSITIVE_INFINITY
    let stalls = 0
    context.work = () => {
      for (let line = lines[results.length]; line !== undefined; line = lines[results.length]) {
        results.push(line.length < tooLong ? test(expression, pattern, line) : undefined)
      }
    }
    while (results.length < lines.length) {
      const done = results.length
      try {
        script.runInContext(context, { timeout: lineMs })
      } catch (error) {
        if (errnoOf(error) !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error
        // The line is to blame only if it had all the time to itself. Lines of about its length would stall too.
        if (results.length > done) continue
        tooLong = (lines[done]?.length ?? 0) / 2
        stalls++
      }
    }
    const indexes = results.flatMap((isMatch, index) => (isMatch ? [index] : []))
    return { indexes, stalls: Math.max(stalls, Number(results.includes(undefined))) }
  }
}

/** Undefined if the line is so long that the engine runs out of stack. */
function test(expression: RegExp, pattern: string, line: string): boolean | undefined {
  return compiled('pattern', pattern, () => {
    try {
      return expression.test(line)
    } catch (error) {
      if (error instanceof RangeError) return undefined
      throw error
    }
  })
}
