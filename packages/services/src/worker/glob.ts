import { posix } from 'node:path'
import picomatch from 'picomatch'
import toRegexRange from 'to-regex-range'
import { compiled, invalid } from './patterns.js'
import type { Progress } from './progress.js'

/** Takes paths relative to the folder that is listed. */
export interface Glob {
  matches(file: string): boolean
  /** False only if nothing under `folder` can match. */
  mayMatchUnder(folder: string): boolean
  /** The glob for the files in `folder`, if this one spells out the folder's name and so selects none of them. */
  forFilesIn(folder: string): string | undefined
}

/** Says whether any name passes `test`, in the folders that `mayEnter` allows. */
export type AnyName = (test: (name: string) => boolean, mayEnter: Glob['mayMatchUnder']) => boolean

const everything: Glob = { matches: () => true, mayMatchUnder: () => true, forFilesIn: () => undefined }

/**
 * `posix` makes `[!a]` a negation, the flag lets a wildcard pass a line break in a name, and without `debug`
 * a malformed glob would match nothing instead of throwing.
 */
const OPTIONS = { dot: true, posix: true, flags: 's', keepQuotes: true, debug: true, expandRange }

/** As in picomatch. */
const MAX_GLOB = 65_536

/** A name in a glob, or the part of one between braces and commas. */
const PIECE = /(?:\\.|\[[^\]/]*\]|\([^)|]*\|[^)]*\)|[^/{},])+/g
/** Parentheses that are syntax: `(a|b)`, or an extended glob such as `+(a)`. */
const GROUP = /\||[@+*?!]\(/

/** `prefixes` are the ways to write the listed folder itself, with which a glob may also start. */
export function compileGlob(
  glob: string | undefined,
  prefixes: readonly string[],
  anyName: AnyName,
  progress: Progress,
): Glob {
  if (!glob) return everything
  if (glob.length > MAX_GLOB) throw invalid('glob', glob, 'it is longer than 65,536 characters')
  const negated = glob.startsWith('!') && !glob.startsWith('!(')
  const given = negated ? glob.slice(1) : glob
  const anchored = given.includes('/')
  const written = given.replace(/^(\.\/)+/, '').replace(/\/$/, '/**')
  const spellings = [
    written,
    ...prefixes.filter(p => written.startsWith(`${p}/`)).map(p => written.slice(p.length + 1)),
  ]
  const usable = spellings.filter(spelling => !/^(\/|\.\.\/)/.test(spelling))
  if (usable.length === 0) throw invalid('glob', glob, 'a glob counts from path, so name the folder there')

  const timed = <T>(work: () => T): T => progress.matching('the glob', work)
  const matcher = (patterns: string | string[]): ((path: string) => boolean) => {
    const isMatch = timed(() => compiled('glob', glob, () => picomatch(patterns, OPTIONS)))
    return path => timed(() => isMatch(path))
  }
  const bases = usable.map(spelling => (/^[\w./-]*\//.exec(spelling)?.[0] ?? '').replace(/\/+/g, '/'))
  const leadsTo = (folder: string): boolean =>
    bases.some(base => base.startsWith(`${folder}/`) || `${folder}/`.startsWith(base))
  const isInUse = (name: string): boolean => anyName(matcher(name), leadsTo)
  const isMatch = matcher(usable.map(spelling => withLiteralNames(spelling, isInUse)))
  const selects = (path: string): boolean => isMatch(anchored ? path : posix.basename(path))
  const endsInName = !/[*?]/.test(posix.basename(written))
  return {
    matches: file => negated !== selects(file),
    mayMatchUnder: folder => negated || leadsTo(folder),
    forFilesIn: folder =>
      endsInName && selects(folder) ? `${negated ? '!' : ''}${anchored ? '' : '**/'}${given}/**` : undefined,
  }
}

/**
 * Brackets and parentheses are glob syntax, and also common in names: `[id]`, `(shop)`, `report (1).pdf`.
 * They stand for themselves where they make no sense as syntax, and where a file or folder is so named.
 */
function withLiteralNames(glob: string, isInUse: (name: string) => boolean): string {
  const wildcardAt = (index: number): string => ((glob[index] ?? '/') === '/' ? '' : '*')
  return glob.replace(PIECE, (piece, index: number) => {
    const literal = escaped(piece, /\\.|[[\]()+|!]/g)
    const asSyntax = GROUP.test(piece) ? piece : escaped(piece, /\\.|\[[^\]]*\]|[()+]/g)
    if (!/[[(]/.test(piece) || literal === asSyntax) return asSyntax
    const name = wildcardAt(index - 1) + literal + wildcardAt(index + piece.length)
    return piece.includes('[...') || isInUse(name) ? literal : asSyntax
  })
}

/** Puts a backslash before each single character that `tokens` finds. */
const escaped = (text: string, tokens: RegExp): string =>
  text.replace(tokens, token => (token.length === 1 ? `\\${token}` : token))

/** picomatch would make the class `[1-10]` of `{1..10}`. */
function expandRange(from: string, to: string, step?: unknown): string {
  if (typeof step === 'string') throw new Error('a range in braces takes no step')
  if (/^\d+$/.test(from + to)) return `(?:${toRegexRange(from, to, { relaxZeros: false })})`
  if (/^[a-z]{2}$/i.test(from + to)) return `[${[from, to].sort().join('-')}]`
  throw new Error('a range in braces is of two numbers or two letters')
}

/** What a glob in the manner of another tool probably stands for. */
export function respeltGlob(glob: string): string {
  const slashed = glob.replace(/\\(?=[\w*])/g, '/')
  if (slashed.includes('{')) return slashed.replace(/, +/g, ',').replace(/\{([^{},.]*)\}/g, '$1')
  const parts = slashed.split(/ *[,;|] *| +(?=\*)/)
  return parts.length > 1 && !slashed.includes('(') ? `{${parts.join(',')}}` : slashed
}
