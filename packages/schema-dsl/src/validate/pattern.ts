import libraries from '../../lazy/libraries.cjs'

export type Test = (text: string) => boolean
type Re2 = ReturnType<typeof libraries.loadRe2>['RE2JS']

/** An escape, a class, a group's opening, a quantifier, or one character. */
const TOKEN =
  /\\[pPu]\{[^}]*\}|\\.|\[(?:\\.|[^\]\\])*\]|\((?:\?(?:[:=!]|<[=!]|<\w+>))?|(?:[*+?]|\{\d+(?:,\d*)?\})\??|./gsu
/** JavaScript's `\s`. RE2's is ASCII only. */
const SPACES = '\\t-\\r \u00a0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff'
const RESPELLED = new Map([
  ['.', '[^\\n\\r\u2028\u2029]'],
  ['\\s', `[${SPACES}]`],
  ['\\S', `[^${SPACES}]`],
  ['[^]', '[\\s\\S]'],
  ['[]', '[^\\s\\S]'],
])

/**
 * A test that takes time in proportion to the text, whatever the text. Undefined for a pattern that is invalid,
 * or that only backtracking can match.
 */
export function compilePattern(pattern: string): Test | undefined {
  const native = attempt(() => new RegExp(pattern, 'u')) ?? attempt(() => new RegExp(pattern))
  if (!native) return undefined
  const tokens = pattern.match(TOKEN) ?? []
  if (cannotBacktrackFar(tokens)) return text => native.test(text)
  if (tokens.some(isBackreference)) return undefined
  // A library that cannot be loaded says nothing about the pattern, so that fails the check.
  const re2 = libraries.loadRe2().RE2JS
  return attempt(() => compileWithLookaheads(re2, tokens))
}

function attempt<T>(make: () => T): T | undefined {
  try {
    return make()
  } catch {
    return undefined
  }
}

const isBackreference = (token: string): boolean => /^\\[1-9k]/.test(token)

/** Few choices, no repeated group, and at most one open-ended repeat, which is tried from one place only. */
function cannotBacktrackFar(tokens: string[]): boolean {
  const repeatsGroup = tokens.some((token, at) => /^[*+{]/.test(token) && tokens[at - 1] === ')')
  const choices = tokens.filter(token => /^[|?]/.test(token)).length
  const repeats = tokens.filter(token => /^(?:[*+]|\{\d+,)/.test(token)).length
  if (repeatsGroup || choices > 4 || repeats > 1) return false
  return repeats === 0 || (isAnchored(tokens) && !tokens.some(isBackreference))
}

function isAnchored(tokens: string[]): boolean {
  const depths = depthsAfter(tokens)
  return tokens[0] === '^' && !tokens.some((token, at) => token === '|' && depths[at] === 0)
}

function depthsAfter(tokens: string[]): number[] {
  let depth = 0
  return tokens.map(token => (depth += token.startsWith('(') ? 1 : token === ')' ? -1 : 0))
}

/** RE2 has no lookahead, but one at the very start is just a second pattern for the same text. */
function compileWithLookaheads(re2: Re2, tokens: string[]): Test {
  const opening = tokens[1]
  if (!isAnchored(tokens) || (opening !== '(?=' && opening !== '(?!')) {
    const expression = re2.compile(re2.translateRegExp(tokens.map(respell).join('')))
    return text => expression.test(text)
  }
  const end = depthsAfter(tokens).indexOf(0, 1)
  const ahead = compileWithLookaheads(re2, ['^', '(?:', ...tokens.slice(2, end + 1)])
  const rest = compileWithLookaheads(re2, ['^', ...tokens.slice(end + 1)])
  return text => ahead(text) === (opening === '(?=') && rest(text)
}

function respell(token: string): string {
  const respelled = RESPELLED.get(token)
  if (respelled !== undefined || !token.startsWith('[')) return respelled ?? token
  return token.replace(/\\./gs, escaped => (escaped === '\\s' ? SPACES : escaped))
}
