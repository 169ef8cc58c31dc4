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

const TOKEN = /[A-Za-z_$][\w$]*|\d+|\S/g
const OPENER = /[([{<]|=>/g
/** A `<` is no guess if it is settled before anything can nest in it, as in `i < n;` or `Map<string, number[]>`. */
const GUESS = /<(?!=|\/\w|(?:[\w$ ,.|]|\[\]){0,80}[>;)])|\binfer\b/g

/** Whether `source` is certain to parse quickly and on a small stack, whatever it says. */
export function isHarmless(source: string): boolean {
  const count = (pattern: RegExp): number => source.match(pattern)?.length ?? 0
  if (source.length > LONGEST) return false
  return count(TOKEN) <= MOST_TOKENS && count(OPENER) <= MOST_OPENERS && count(GUESS) <= MOST_GUESSES
}
