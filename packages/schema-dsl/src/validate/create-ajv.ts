import type { CodeKeywordDefinition, KeywordCxt } from 'ajv/dist/core.js'
import { type Document, isInstance, MAP_KEYWORDS, type Rules, targetOf } from '../schema/node.js'
import { allAppliedInPlace } from '../schema/walk.js'
import { findDuplicate, isComposite, isMultiple, memberOf } from './equality.js'
import { type Ajv, ajvKnowing, ajvLibrary } from './lean-ajv.js'
import type { Test } from './pattern.js'

export type Predicate = (value: unknown, context?: typeof NO_CONTEXT) => boolean

/**
 * Called without a context, ajv's code makes up one, which is a fifth of the cost of a small value. It serves only
 * error paths, coercion, `$data` and dynamic references, none of which is used here.
 */
export const NO_CONTEXT = {
  instancePath: '',
  parentData: {},
  parentDataProperty: '',
  rootData: {},
  dynamicAnchors: {},
}

/** Up to this many listed values, comparing with each is faster than a set. */
const MOST_COMPARED = 16

function namesInherited(rules: Rules): boolean {
  const { properties, dependentSchemas, dependentRequired = {}, required = [] } = rules
  const keys = Object.keys({ ...properties, ...dependentSchemas, ...dependentRequired })
  return [keys, required, ...Object.values(dependentRequired)].flat().some(name => name in Object.prototype)
}

/** An ajv for one document. `follow` checks a value against the target of a reference. */
export function createAjv(
  document: Document,
  testFor: (pattern: string) => Test | undefined,
  follow: (target: Rules) => Predicate,
  allErrors: boolean,
): Ajv {
  // ajv tells patterns apart by `toString`.
  const regExp = (pattern: string): { test: Test; toString(): string } => ({
    test: testFor(pattern) ?? (() => true),
    toString: () => pattern,
  })
  const sealed = document.all.filter(rules => 'unevaluatedProperties' in rules || 'unevaluatedItems' in rules)
  const ajv = ajvKnowing(new Set(document.all.flatMap(Object.keys)), {
    next: true,
    unevaluated: sealed.length > 0,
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
    // ajv's optimiser only tidies names and branches, which the engine does anyway.
    code: { optimize: false, regExp: Object.assign(regExp, { code: 'regExp' }) },
  })
  ajv.addKeyword({ keyword: 'noInstance', code: context => passIf(context, value => !isInstance(value)) })
  // ajv's own equality is quadratic over a list, and calls a `valueOf` or `toString` that is data.
  override(ajv, 'enum', ({ enum: allowed = [] }) =>
    allowed.length > MOST_COMPARED || allowed.some(isComposite) ? memberOf(allowed) : undefined,
  )
  override(ajv, 'uniqueItems', () => items => !findDuplicate(items as unknown[]))
  override(ajv, 'multipleOf', rules => value => isMultiple(value as number, rules.multipleOf ?? 1))
  if (document.all.some(requiresEmptyName)) overrideRequired(ajv)
  if (document.all.some(namesLoneSurrogate))
    for (const keyword of MAP_KEYWORDS) keepNamesOutOfUris(ajv, keyword)

  // Only ajv's own code tells an `unevaluated` keyword what was evaluated, so under one it stays.
  const watched = allAppliedInPlace(document, sealed)
  for (const [id, target] of document.targets) if (watched.has(target)) ajv.addSchema({ allOf: [target] }, id)
  override(ajv, '$ref', rules => (watched.has(rules) ? undefined : follow(targetOf(document, rules) ?? {})))
  // ajv's own keeps an error for each item that does not match.
  override(ajv, 'contains', rules => {
    if (watched.has(rules)) return undefined
    const { contains = true, minContains = 1, maxContains = Infinity } = rules
    const matches = follow({ allOf: [contains] })
    return items => {
      const count = (items as unknown[]).filter(item => matches(item)).length
      return count >= minContains && count <= maxContains
    }
  })
  return ajv
}

function requiresEmptyName({ required = [], dependentRequired = {} }: Rules): boolean {
  return [required, ...Object.values(dependentRequired)].some(names => names.includes(''))
}

/** ajv's own code tests the name of the missing property for truth, so it never misses one named `""`. */
function overrideRequired(ajv: Ajv): void {
  const has = (value: unknown, name: string): boolean =>
    Object.hasOwn(value as object, name) && (value as Record<string, unknown>)[name] !== undefined
  const hasAll = (value: unknown, names: readonly string[] = []): boolean =>
    names.every(name => has(value, name))
  override(ajv, 'required', rules => value => hasAll(value, rules.required))
  override(ajv, 'dependentRequired', rules => {
    const dependencies = Object.entries(rules.dependentRequired ?? {})
    return value => dependencies.every(([name, names]) => !has(value, name) || hasAll(value, names))
  })
}

function namesLoneSurrogate(rules: Rules): boolean {
  return MAP_KEYWORDS.some(keyword =>
    Object.keys(rules[keyword] ?? {}).some(name => /\p{Surrogate}/u.test(name)),
  )
}

/** ajv spells the place of each member of `keyword` as a URI, for errors, and no URI can hold a lone surrogate. */
function keepNamesOutOfUris(ajv: Ajv, keyword: string): void {
  // This ajv's own copy. Changed in place, the keyword keeps its turn among the others.
  const definition = ajv.getKeyword(keyword) as CodeKeywordDefinition | false
  if (!definition) return
  const { code } = definition
  definition.code = (context, ruleType) => {
    const apply = context.subschema.bind(context)
    context.subschema = ({ keyword: _keyword, schemaProp = '', ...rest }, valid) => {
      const schema = (context.schema as Record<string, Rules | boolean>)[schemaProp] ?? true
      const topSchemaRef = context.gen.scopeValue('schema', { ref: schema })
      return apply(
        { ...rest, schema, topSchemaRef, schemaPath: ajvLibrary().core.nil, errSchemaPath: '#' },
        valid,
      )
    }
    code(context, ruleType)
  }
}

function passIf(context: KeywordCxt, predicate: Predicate): void {
  const { _ } = ajvLibrary().core
  context.pass(_`${context.gen.scopeValue('func', { ref: predicate })}(${context.data})`)
}

/** Checks `keyword` with the predicate that `make` gives, or with ajv's own code where it gives none. */
function override(ajv: Ajv, keyword: string, make: (rules: Rules) => Predicate | undefined): void {
  const own = ajv.getKeyword(keyword) as CodeKeywordDefinition | false
  if (!own) return
  ajv.removeKeyword(keyword).addKeyword({
    ...own,
    // Only the verdict is used, and ajv's error for the keyword depends on ajv's code.
    error: undefined,
    // Keeps it ahead of the keywords that read what was evaluated.
    before: keyword === 'contains' && ajv.getKeyword('unevaluatedItems') ? 'unevaluatedItems' : undefined,
    code(context, ruleType) {
      const predicate = make(context.parentSchema as Rules)
      if (predicate) passIf(context, predicate)
      else own.code(context, ruleType)
    },
  })
}
