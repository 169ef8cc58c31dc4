import { posix } from 'node:path'
import { defaultCatalog, messageOf, Refusal } from '@oda/error-catalog'
import picomatch from 'picomatch'
import type { Progress } from './progress.js'

/** Takes paths relative to the folder that is listed. */
export interface Glob {
  matches(file: string): boolean
  /** False only if nothing under `folder` can match. */
  mayMatchUnder(folder: string): boolean
}

const everything: Glob = { matches: () => true, mayMatchUnder: () => true }

/** `prefixes` are the ways to write the listed folder itself, with which a glob may also start. */
export function compileGlob(glob: string | undefined, prefixes: readonly string[], progress: Progress): Glob {
  if (!glob) return everything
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

  return progress.matching('the glob', () => {
    const isMatch = compiled('glob', glob, () => picomatch(usable, { dot: true }))
    const bases = usable.map(spelling => (/^[\w./-]*\//.exec(spelling)?.[0] ?? '').replace(/\/+/g, '/'))
    return {
      matches: file =>
        negated !== progress.matching('the glob', () => isMatch(anchored ? file : posix.basename(file))),
      mayMatchUnder: folder =>
        negated || bases.some(base => base.startsWith(`${folder}/`) || `${folder}/`.startsWith(base)),
    }
  })
}

export function compilePattern(
  pattern: string,
  ignoreCase: boolean,
  progress: Progress,
): (line: string) => boolean {
  // Other engines take the flag inline, and people write it that way.
  const source = pattern.replace(/^\(\?i\)/, '')
  const flags = ignoreCase || source !== pattern ? 'si' : 's'
  const expression = compiled('pattern', pattern, () => {
    // Unicode mode understands \p{L} and astral characters, but rejects harmless habits such as \- or a bare {.
    try {
      return new RegExp(source, `${flags}u`)
    } catch {
      return new RegExp(source, flags)
    }
  })
  return line =>
    progress.matching('the pattern', () => compiled('pattern', pattern, () => expression.test(line)))
}

/** V8 compiles an expression on first use, so that too can find it unusable. */
function compiled<T>(argument: string, pattern: string, compile: () => T): T {
  try {
    return compile()
  } catch (error) {
    const reason = messageOf(error).split(': ').at(-1) ?? ''
    const hint =
      argument === 'pattern'
        ? ' (it is a regular expression: put a backslash before a literal special character)'
        : ''
    throw invalid(argument, pattern, reason + hint)
  }
}

function invalid(argument: string, pattern: string, detail: string): Refusal {
  return new Refusal(defaultCatalog, 'FS_INVALID_PATTERN', { argument, pattern, detail })
}
