import { _, Ajv2020, type CodeKeywordDefinition, type JSONType } from 'ajv/dist/2020.js'
import { type Document, type Node, PROTO_PATTERN, type Rules, targetOf } from '../schema/node.js'
import { normalize } from '../schema/normalize.js'
import { findDuplicate, isMultiple, memberOf } from './equality.js'
import { compilePattern, type Test } from './pattern.js'

type Predicate = (value: unknown) => boolean

/** Yes-or-no answers about one schema and its parts. It owns its ajv, so dropping it frees all it compiled. */
export interface Matcher {
  readonly document: Document
  matches(node: Node, value: unknown): boolean
  matchesPattern(pattern: string, text: string): boolean
  /** Ends a check. Until then values must not change. */
  forget(): void
}

/** A verdict that took more references than this is remembered, so recursive unions are not exponential. */
const COSTLY_STEPS = 32

export function createMatcher(schema: unknown): Matcher {
  const patterns = new Map<string, Test | undefined>()
  const testFor = (pattern: string): Test | undefined => {
    if (!patterns.has(pattern)) patterns.set(pattern, compilePattern(pattern))
    return patterns.get(pattern)
  }
  const matchesPattern = (pattern: string, text: string): boolean => testFor(pattern)?.(text) ?? true
  const document = normalize(schema, pattern => testFor(pattern) !== undefined)
  document.all.forEach(exposeProto)

  const compiled = new Map<Rules, Predicate>()
  const remembering = new Set<Map<unknown, boolean>>()
  let steps = 0
  const ajv = createAjv(document, testFor, follow, false)

  function compile(rules: Rules): Predicate {
    let predicate = compiled.get(rules)
    try {
      predicate ??= ajv.compile(rules)
    } catch (error) {
      if (!(error instanceof RangeError)) throw error
      // To stop at the first error ajv nests a block for each property, and thousands overflow the stack.
      predicate = createAjv(document, testFor, follow, true).compile(rules)
    }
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
        const verdict = (predicate ??= compile(target))(value)
        if (steps - before > COSTLY_STEPS) remembering.add(verdicts.set(value, verdict))
        return verdict
      })
    followers.set(target, follower)
    return follower
  }

  return {
    document,
    matchesPattern,
    matches: (node, value) =>
      typeof node === 'boolean' ? node : (compiled.get(node) ?? compile(node))(value),
    forget() {
      if (steps === 0) return
      for (const verdicts of remembering) verdicts.clear()
      remembering.clear()
      steps = 0
    },
  }
}

function exposeProto(rules: Rules): void {
  const declared = Object.entries(rules.properties ?? {}).find(([name]) => name === '__proto__')
  if (declared) rules.patternProperties = { ...rules.patternProperties, [PROTO_PATTERN]: declared[1] }
}

function namesInherited(rules: Rules): boolean {
  const { properties, dependentSchemas, dependentRequired = {}, required = [] } = rules
  const keys = Object.keys({ ...properties, ...dependentSchemas, ...dependentRequired })
  return [keys, required, ...Object.values(dependentRequired)].flat().some(name => name in Object.prototype)
}

function createAjv(
  document: Document,
  testFor: (pattern: string) => Test | undefined,
  follow: (target: Rules) => Predicate,
  allErrors: boolean,
): Ajv2020 {
  // ajv tells patterns apart by `toString`.
  const regExp = (pattern: string): { test: Test; toString(): string } => ({
    test: testFor(pattern) ?? (() => true),
    toString: () => pattern,
  })
  const ajv = new Ajv2020({
    allErrors,
    meta: false,
    validateSchema: false,
    validateFormats: false,
    strict: false,
    strictNumbers: true,
    logger: false,
    messages: false,
    inlineRefs: false,
    // Costs a call for each property, so only where a name such as `toString` needs it.
    ownProperties: document.all.some(namesInherited),
    code: { regExp: Object.assign(regExp, { code: 'regExp' }) },
  })
  const replace = (keyword: string, make: (rules: Rules) => Predicate, type?: JSONType): void => {
    const definition: CodeKeywordDefinition = {
      keyword,
      type,
      code(context) {
        const test = context.gen.scopeValue('func', { ref: make(context.parentSchema as Rules) })
        context.pass(_`${test}(${context.data})`)
      },
    }
    ajv.removeKeyword(keyword).addKeyword(definition)
  }
  // ajv's own equality is quadratic over a list, and calls a `valueOf` or `toString` that is data.
  replace('enum', rules => memberOf(rules.enum ?? []))
  replace('uniqueItems', () => items => !findDuplicate(items as unknown[]), 'array')
  replace('multipleOf', rules => value => isMultiple(value as number, rules.multipleOf ?? 1), 'number')

  // Only ajv's own references report which properties and items they evaluated.
  if (document.all.some(rules => 'unevaluatedProperties' in rules || 'unevaluatedItems' in rules)) {
    for (const [id, target] of document.targets) ajv.addSchema({ allOf: [target] }, id)
  } else {
    replace('$ref', rules => follow(targetOf(document, rules) ?? {}))
  }
  return ajv
}
