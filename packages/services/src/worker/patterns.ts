import { defaultCatalog, messageOf, Refusal } from '@oda/error-catalog'

export function compilePattern(pattern: string, ignoreCase: boolean): RegExp {
  // Other engines take the flag inline, and people write it that way.
  const source = pattern.replace(/^\(\?i\)/, '')
  const flags = ignoreCase || source !== pattern ? 'si' : 's'
  return compiled('pattern', pattern, () => {
    // Unicode mode understands \p{L} and astral characters, but rejects harmless habits such as \- or a bare {.
    try {
      return new RegExp(source.replace(/\\(.)/gs, withoutNeedlessEscape), `${flags}u`)
    } catch {
      return new RegExp(source, flags)
    }
  })
}

function withoutNeedlessEscape(escape: string, character: string): string {
  return /[ !"#%&',\-:;<=>@_`~]/.test(character) ? `\\x${character.charCodeAt(0).toString(16)}` : escape
}

/** V8 compiles an expression on first use, so that too can find it unusable. */
export function compiled<T>(argument: string, pattern: string, compile: () => T): T {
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

export function invalid(argument: string, pattern: string, detail: string): Refusal {
  return new Refusal(defaultCatalog, 'FS_INVALID_PATTERN', { argument, pattern, detail })
}

export const seeksAscii = (pattern: string): boolean => !/[^\0-\x7f]|\\[pPux]/.test(pattern)
