import ignore, { type Ignore } from 'ignore'

const NO_RULE = { ignored: false, unignored: false }
/** With more, trying their texts costs about as much as trying the rules. */
const MOST_SIFTED = 5000

const compile = (rules: readonly (string | Ignore)[]): Ignore =>
  ignore({ ignorecase: false, allowRelativePaths: true }).add(rules)

/** The rules of one ignore file. Most paths hold no rule's text, and are spared the rules' expressions. */
export class RuleList {
  readonly #rules: Ignore
  readonly #texts: RegExp | undefined

  static of(lines: readonly string[]): RuleList {
    const texts = lines.map(line => longestText(line).replace(/[$()+.\]^{|}]/g, '\\$&'))
    return new RuleList(compile(lines), lines.length > MOST_SIFTED ? undefined : new RegExp(texts.join('|')))
  }

  private constructor(rules: Ignore, texts: RegExp | undefined) {
    this.#rules = rules
    this.#texts = texts
  }

  /** The path of a folder ends in a slash. */
  test(path: string): { ignored: boolean; unignored: boolean } {
    return this.#texts?.test(`/${path}/`) === false ? NO_RULE : this.#rules.test(path)
  }

  /** The same rules, except that `folder`, which they ignore, is not ignored. */
  sparing(folder: string): RuleList {
    return new RuleList(compile([this.#rules, `!/${folder.replace(/[\\*?[\]]/g, '\\$&')}/`]), this.#texts)
  }
}

/** A text that is in every path that the rule matches, when the path is put between slashes. */
function longestText(rule: string): string {
  const slashed = `/${rule.replace(/^!/, '')}/`.replace(/[\\[].*/s, '').replace(/\/+/g, '/')
  return slashed.split(/[*?\s]/).reduce((a, b) => (b.length > a.length ? b : a))
}

/** A malformed rule matches nothing, and leaves the others in force. */
export function isUsableRule(line: string): boolean {
  if (/^ *$/.test(line) || line.startsWith('#')) return false
  try {
    compile([line]).test('probe')
    return true
  } catch {
    return false
  }
}
