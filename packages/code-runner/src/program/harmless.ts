/**
 * The native parser recurses without a limit, and overflowing its stack kills the process. It also backtracks: twenty
 * nested `f<(a=` take seconds. These counts ignore what is a string or a comment, so no quoting can hide from them.
 */
const LONGEST = 32_768
/** Every level of recursion consumes a token. The cheap ones, such as `!` or `.a`, take a few hundred bytes of stack. */
const MOST_TOKENS = 3000
/** Brackets and arrows take up to 2 KiB a level, and nesting them costs quadratic time. */
const MOST_OPENERS = 300
/** Each place where the parser may go back can double the work inside it. */
const MOST_GUESSES = 4
/** Any token can be an error, and the parser draws the whole line for each. This bounds tokens times line length. */
const MOST_DRAWN = 2_000_000

const TOKEN = /[A-Za-z_$][\w$]*|\d+|\S/g
const OPENER = /[([{<]|=>/g
/** A `<` is no guess if it is settled before anything can nest in it, as in `i < n;` or `Map<string, number[]>`. */
const GUESS = /<(?!=|\/\w|(?:[\w$ ,.|]|\[\]){0,80}[>;)])|\binfer\b/g

/** The values of an enum are computed, and `b = a + a` doubles a string. One of only names and literals is safe. */
const COMPUTED_ENUM = /enum\b(?![:'",.]|\s+\w+\s*\{(?:[\w\s,=.-]|'[^'\\\n]*'|"[^"\\\n]*")*\})/
/** An escaped lower-case letter could spell a keyword that the patterns above look for. */
const ESCAPED_LETTER = /\\u(?:00|\{0*)[67]/

/** Whether `source` is certain to parse quickly and on a small stack, whatever it says. */
export function isHarmless(source: string): boolean {
  const count = (pattern: RegExp): number => source.match(pattern)?.length ?? 0
  if (source.length > LONGEST || COMPUTED_ENUM.test(source) || ESCAPED_LETTER.test(source)) return false
  const tokens = count(TOKEN)
  const longestLine = source.split('\n').reduce((longest, line) => Math.max(longest, line.length), 0)
  if (tokens > MOST_TOKENS || tokens * longestLine > MOST_DRAWN) return false
  return count(OPENER) <= MOST_OPENERS && count(GUESS) <= MOST_GUESSES
}
