import { type Catalog, Refusal } from '@oda/error-catalog'
import { codePointName } from '@oda/util/internal'
import { getNodeValue, type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser'
import type * as z from 'zod'

const MOST_PROBLEMS = 10

/** The way from the top of a file to one of its values. */
export type Keys = readonly (string | number)[]

/** Reads JSON with comments and trailing commas against `schema`. A refusal gives the line and column of each mistake. */
export function parseSettings<T>(text: string, schema: z.ZodType<T>, path: string, catalog: Catalog): T {
  return new SettingsFile(text, path, catalog).parse(schema)
}

/** A file of JSON with comments and trailing commas, which knows where each of its values is written. */
export class SettingsFile {
  readonly value: unknown
  readonly #root: Node

  constructor(
    private readonly text: string,
    readonly path: string,
    readonly catalog: Catalog,
  ) {
    const errors: ParseError[] = []
    let tree: Node | undefined
    try {
      tree = parseTree(text, errors, { allowTrailingComma: true })
      this.value = tree && getNodeValue(tree)
    } catch {
      throw this.refusal([`${path}:1:1: it is nested too deeply`])
    }
    // Later syntax errors are mostly echoes of the first.
    if (errors[0] || !tree)
      throw this.refusal([
        `${path}:${place(text, errors[0]?.offset ?? 0)}: ${syntaxProblem(errors[0], text)}`,
      ])
    this.#root = tree
  }

  parse<T>(schema: z.ZodType<T>): T {
    const parsed = schema.safeParse(this.value)
    if (parsed.success) return parsed.data
    throw this.refusal(this.describeIssues(parsed.error, []))
  }

  refusal(problems: readonly string[]): Refusal {
    return new Refusal(this.catalog, 'SAVED_FILE_INVALID', { problems: listProblems(problems) })
  }

  /** As in `oda.json:3:5: limits.heapMiB: too small`. The line and column are those of the value at `at`. */
  describe(keys: Keys, problem: string, at: Keys = keys): string {
    const node = this.#nodeAt(at)
    const { offset } = node.parent?.type === 'property' ? node.parent : node
    return `${this.path}:${place(this.text, offset)}: ${keys.length > 0 ? `${keys.join('.')}: ` : ''}${problem}`
  }

  /** What a schema found wrong with the value at `base`. */
  describeIssues({ issues }: z.ZodError, base: Keys): string[] {
    return issues.slice(0, MOST_PROBLEMS).map(issue => {
      const keys = [...base, ...issue.path.filter(key => typeof key !== 'symbol')]
      const stray = issue.code === 'unrecognized_keys' ? issue.keys.slice(0, 1) : []
      return this.describe(keys, issue.message, [...keys, ...stray])
    })
  }

  /** The value at `keys` as it was typed. Parsing would round a long number, and turn 3.10 into 3.1. */
  sourceOf(keys: Keys): string {
    const { offset, length } = this.#nodeAt(keys)
    return this.text.slice(offset, offset + length)
  }

  /** The keys that are written more than once in one object, down to `depth` objects from the top. */
  *repeatedKeys(depth: number, node: Node = this.#root, keys: Keys = []): Generator<Keys> {
    if (node.type !== 'object' || depth === 0) return
    const last = new Map<string, Node | undefined>()
    const repeated = new Set<string>()
    for (const { children: [name, value] = [] } of node.children ?? []) {
      const key = String(name?.value)
      if (last.has(key)) repeated.add(key)
      last.set(key, value)
    }
    for (const key of repeated) yield [...keys, key]
    for (const [key, value] of last) if (value) yield* this.repeatedKeys(depth - 1, value, [...keys, key])
  }

  /** The value at `keys`, or, if it is missing, the nearest value around it. */
  #nodeAt(keys: Keys): Node {
    let node = this.#root
    for (const key of keys) {
      const child = childOf(node, key)
      if (!child) break
      node = child
    }
    return node
  }
}

export function listProblems(problems: readonly string[]): string {
  return problems.slice(0, MOST_PROBLEMS).join('\n')
}

/** `CommaExpected` reads `comma expected`. */
function syntaxProblem(error: ParseError | undefined, text: string): string {
  const words = error ? printParseErrorCode(error.error).replace(/\B(?=[A-Z])/g, ' ') : 'value expected'
  const stray = words === 'Invalid Symbol' && error ? strayCharacter(text, error) : ''
  return `not valid JSON: ${words.toLowerCase()}${stray}`
}

/** Pasted text brings characters that look right, such as a no-break space. The rest of the word may be a secret. */
function strayCharacter(text: string, { offset }: ParseError): string {
  const character = String.fromCodePoint(text.codePointAt(offset) ?? 0)
  if (/['\u2018-\u201f]/.test(character)) return ` ${character}; use straight double quotes`
  const name = codePointName(character)
  return /[\p{Z}\p{C}]/u.test(character) ? ` ${name}, which is invisible; delete it or type a space` : ''
}

/** Of a key that is written twice, the last counts. */
export function childOf({ type, children = [] }: Node, key: string | number): Node | undefined {
  if (type === 'array') return children[Number(key)]
  return children.findLast(property => property.children?.[0]?.value === key)?.children?.[1]
}

function place(text: string, offset: number): string {
  const lines = text.slice(0, offset).split(/\r\n|\r|\n/)
  return `${lines.length}:${(lines.at(-1)?.length ?? 0) + 1}`
}
