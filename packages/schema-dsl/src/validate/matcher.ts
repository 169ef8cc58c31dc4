import { type Document, type Node, PROTO_PATTERN, type Rules } from '../schema/node.js'
import { normalize } from '../schema/normalize.js'
import { createAjv, NO_CONTEXT, type Predicate } from './create-ajv.js'
import { hasType } from './explain-value.js'
import { compilePattern, type Test } from './pattern.js'

/** Yes-or-no answers about one schema and its parts. It owns its ajv, so dropping it frees all it compiled. */
export interface Matcher {
  readonly document: Document
  /** The verdict on a whole value. It needs no `forget`. */
  compileRoot(): Predicate
  matches(node: Node, value: unknown): boolean
  matchesPattern(pattern: string, text: string): boolean
  /** Ends a check. Until then values must not change. */
  forget(): void
  /** A matcher for a rewritten form of the same schema. */
  withDocument(document: Document): Matcher
}

/** A verdict that took more references than this is remembered, so recursive unions are not exponential. */
const COSTLY_STEPS = 32
const BARE_KEYS = new Set(['type', 'description', 'default'])

export function createMatcher(schema: unknown): Matcher {
  const patterns = new Map<string, Test | undefined>()
  const testFor = (pattern: string): Test | undefined => {
    if (!patterns.has(pattern)) patterns.set(pattern, compilePattern(pattern))
    return patterns.get(pattern)
  }
  const document = normalize(schema, pattern => testFor(pattern) !== undefined)
  document.all.forEach(exposeProto)
  return matcherOf(document, testFor)
}

function matcherOf(document: Document, testFor: (pattern: string) => Test | undefined): Matcher {
  const compiled = new Map<Rules, Predicate>()
  const remembering = new Set<Map<unknown, boolean>>()
  let steps = 0
  const ajv = createAjv(document, testFor, follow, false)

  function compile(rules: Rules): Predicate {
    let predicate = compiled.get(rules)
    try {
      // Under `if`, ajv writes no code to describe errors, which is most of what it would write.
      predicate ??= ajv.compile({ if: rules, else: false })
    } catch (error) {
      if (!(error instanceof RangeError)) throw error
      // To stop at the first error ajv nests a block for each property, and thousands overflow the stack.
      predicate = createAjv(document, testFor, follow, true).compile(rules)
    }
    compiled.set(rules, predicate)
    return predicate
  }

  /** Explaining asks about every part of a schema. Most parts are a bare type, which is not worth compiling. */
  function compilePart(rules: Rules): Predicate {
    const { type } = rules
    if (!type || Object.keys(rules).some(key => !BARE_KEYS.has(key))) return compile(rules)
    const predicate: Predicate = value => type.some(name => hasType(value, name))
    compiled.set(rules, predicate)
    return predicate
  }

  const followers = new Map<Rules, Predicate>()
  function follow(target: Rules): Predicate {
    const verdicts = new Map<unknown, boolean>()
    let predicate: Predicate | undefined
    const follower: Predicate =
      followers.get(target) ??
      (value => {
        const known = verdicts.size > 0 ? verdicts.get(value) : undefined
        const before = steps++
        if (known !== undefined) return known
        const verdict = (predicate ??= compile(target))(value, NO_CONTEXT)
        if (steps - before > COSTLY_STEPS) remembering.add(verdicts.set(value, verdict))
        return verdict
      })
    followers.set(target, follower)
    return follower
  }

  function forget(): void {
    if (steps === 0) return
    for (const verdicts of remembering) verdicts.clear()
    remembering.clear()
    steps = 0
  }

  function compileRoot(): Predicate {
    const { root } = document
    if (typeof root === 'boolean') return () => root
    const predicate = compile(root)
    if (followers.size === 0) return predicate
    return value => {
      try {
        return predicate(value)
      } finally {
        forget()
      }
    }
  }

  return {
    document,
    compileRoot,
    matchesPattern: (pattern, text) => testFor(pattern)?.(text) ?? true,
    matches: (node, value) =>
      typeof node === 'boolean' ? node : (compiled.get(node) ?? compilePart(node))(value),
    forget,
    withDocument: rewritten => matcherOf(rewritten, testFor),
  }
}

function exposeProto(rules: Rules): void {
  const declared = Object.entries(rules.properties ?? {}).find(([name]) => name === '__proto__')
  if (declared) rules.patternProperties = { ...rules.patternProperties, [PROTO_PATTERN]: declared[1] }
}
