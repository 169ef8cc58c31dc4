import { type Catalog, Refusal } from '@oda/error-catalog'
import { getNodeValue, type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser'
import type * as z from 'zod'
import { codePointName } from '@oda/util/internal'

const MOST_PROBLEMS = 10

/** Reads JSON with comments and trailing commas against `schema`. A refusal gives the line and column of each mistake. */
export function parseSettings<T>(text: string, schema: z.ZodType<T>, path: string, catalog: Catalog): T {
  const refuse = (found: readonly (readonly [offset: number, problem: string])[]): Refusal => {
    const lines = found
      .slice(0, MOST_PROBLEMS)
      .map(([offset, problem]) => `${path}:${place(text, offset)}: ${problem}`)
    return new Refusal(catalog, 'SAVED_FILE_INVALID', { problems: lines.join('\n') })
  }
  const errors: ParseError[] = []
  let tree: Node | undefined
  let value: unknown
  try {
    tree = parseTree(text, errors, { allowTrailingComma: true })
    value = tree && getNodeValue(tree)
  } catch {
    throw refuse([[0, 'it is nested too deeply']])
  }
  // Later syntax errors are mostly echoes of the first.
  if (errors[0] || !tree) throw refuse([[errors[0]?.offset ?? 0, syntaxProblem(errors[0], text)]])
  const root = tree
  const parsed = schema.safeParse(value)
  if (parsed.success) return parsed.data
  throw refuse(
    parsed.error.issues.map(issue => {
      const keys = issue.path.filter(key => typeof key !== 'symbol')
      const offset = offsetOf(
        root,
        issue.code === 'unrecognized_keys' ? [...keys, ...issue.keys.slice(0, 1)] : keys,
      )
      return [offset, keys.length > 0 ? `${keys.join('.')}: ${issue.message}` : issue.message]
    }),
  )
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

/** Where the value at `keys` is written, or, if it is missing, the nearest value around it. */
function offsetOf(root: Node, keys: (string | number)[]): number {
  let node = root
  for (const key of keys) {
    const child = childOf(node, key)
    if (!child) break
    node = child
  }
  return node.parent?.type === 'property' ? node.parent.offset : node.offset
}

/** Of a key that is written twice, the last counts. */
function childOf({ type, children = [] }: Node, key: string | number): Node | undefined {
  if (type === 'array') return children[Number(key)]
  return children.findLast(property => property.children?.[0]?.value === key)?.children?.[1]
}

function place(text: string, offset: number): string {
  const lines = text.slice(0, offset).split(/\r\n|\r|\n/)
  return `${lines.length}:${(lines.at(-1)?.length ?? 0) + 1}`
}
