import type { Tell } from '../tell.js'

const POSIX_CLASSES: Readonly<Record<string, string>> = {
  alnum: 'A-Za-z0-9',
  alpha: 'A-Za-z',
  blank: ' \\t',
  cntrl: '\\x00-\\x1f\\x7f',
  digit: '\\d',
  graph: '!-~',
  lower: 'a-z',
  print: ' -~',
  punct: '!-/:-@\\[-`{-~',
  space: '\\s',
  upper: 'A-Z',
  word: '\\w',
  xdigit: '0-9A-Fa-f',
}

/** Escapes of Perl and its kin, which JavaScript takes for plain letters. */
const PERL_ESCAPES: Readonly<Record<string, string>> = {
  '\\A': '^',
  '\\Z': '$',
  '\\z': '$',
  '\\h': '[ \\t]',
  '\\H': '[^ \\t]',
  '\\N': '.',
  '\\R': '$',
  '\\K': '',
  '\\a': '\\x07',
  '\\e': '\\x1b',
}

/** A quoted stretch, an escape with its argument, a class, or else one character. */
const TOKEN = /\\Q.*?(?:\\E|$)|\\[xpP]\{[^}]*\}|\\[pP][A-Z]|\\.|\[\^?\]?(?:\[:\w+:\]|\\.|[^\]\\])*\]|./gs

/** Longer patterns are made by programs, and finding their tokens can take long. */
const MAX_PATTERN = 4096

/** Tells of the parts of a pattern that JavaScript reads otherwise than grep, sed or Perl do. */
export function tellOfDialect(pattern: string, expression: RegExp, foundAny: boolean, tell: Tell): void {
  if (pattern.length > MAX_PATTERN) return
  const tokens = pattern.match(TOKEN) ?? []
  // Slashes and grep's escapes are also good JavaScript for literal text, so they are suspect only if nothing matched.
  const respelt = foundAny
    ? tokens.map(fromOtherEngines).join('')
    : withoutSlashes(fromBasicSyntax(tokens).map(fromOtherEngines).join(''))
  if (respelt !== pattern) tell('FS_PATTERN_DIALECT', { respelt })
  else if (!expression.unicode && /\\[pPu]\{/.test(pattern)) tell('FS_PATTERN_NOT_UNICODE', {})
  if (!foundAny && tokens.some(token => /^(\\[nr]|[\n\r])$/.test(token))) tell('FS_PATTERN_LINE_END', {})
  if (/\\b(?![\0-\x7f])\p{L}|(?![\0-\x7f])\p{L}\\b/u.test(pattern)) tell('FS_PATTERN_WORD_EDGE', {})
}

/** From a literal such as `/todo/i`. `/usr/bin/` is more likely a path. */
function withoutSlashes(pattern: string): string {
  const [, source, flags = ''] = /^\/(.+)\/([gimsu]*)$/s.exec(pattern) ?? []
  if (source === undefined || (flags === '' && /^[\w.-]*\/[\w./-]*$/.test(source))) return pattern
  return flags.includes('i') ? `(?i)${source}` : source
}

/** From grep's basic syntax, in which `\|`, `\(…\)`, `\{…\}`, `\+` and `\?` are the operators. */
function fromBasicSyntax(tokens: string[]): string[] {
  const source = tokens.join('')
  // In `a \|\| b`, `c\+\+` and `fetch\(url\)` the characters themselves are meant.
  const isOperator = (token: string, index: number): boolean => {
    const [before = '', after = ''] = [tokens[index - 1], tokens[index + 1]]
    if (token === '\\|' || token === '\\+' || token === '\\?')
      return ![before, after].includes(token) && !/^ ?$/.test(before)
    if (token === '\\(') return !/^\w$/.test(before) && source.includes('\\)')
    return token === '\\<' || token === '\\>' || (token === '\\{' && /\\\{\d+,?\d*\\\}/.test(source))
  }
  if (!tokens.some(isOperator)) return tokens
  return tokens.map(token => {
    if (/^\\[<>]$/.test(token)) return '\\b'
    if (/^\\[|(){}+?]$/.test(token)) return token.slice(1)
    return token
  })
}

function fromOtherEngines(token: string): string {
  if (token.startsWith('\\Q')) return token.replace(/^\\Q|\\E$/g, '').replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
  if (!token.startsWith('[') || token.length === 1) {
    return PERL_ESCAPES[token] ?? token.replace(/^\\x\{/, '\\u{').replace(/^(\\[pP])([A-Z])$/, '$1{$2}')
  }
  // `[^]` is JavaScript's own way to say any character.
  if (token.startsWith('[^]') && !token.startsWith('[^]]')) return token
  return token
    .replace(/^\[:\w+:\]$/, '[$&]')
    .replace(/^(\[\^?)\](?=.)/s, '$1\\]')
    .replace(/\[:(\w+):\]|\\./g, (part, name: string = '') =>
      part === '\\h' ? ' \\t' : Object.hasOwn(POSIX_CLASSES, name) ? `${POSIX_CLASSES[name]}` : part,
    )
}
