import type { Catalog } from '@oda/error-catalog'
import { clipEnd } from '@oda/util/clip/internal'
import { isList, isRecord, type Node, type Rules, targetOf } from '../schema/node.js'
import { literal } from '../text.js'
import { explainAlternatives } from './explain-alternatives.js'
import { explainObject } from './explain-object.js'
import { brokenBounds, mismatchOf } from './explain-value.js'
import type { Matcher } from './matcher.js'
import type { Finding, Path } from './violations.js'

export interface Explainer {
  readonly matcher: Matcher
  readonly catalog: Catalog
  /** Why `value` fails `node`: empty if it does not, and at most one finding more than is shown. */
  why(node: Node, value: unknown, path: Path): Finding[]
}

/** Each step checks its part of the value again, so steps are bounded, in depth and in all. */
const DEEPEST_STEP = 100
const MOST_STEPS = 2000

/** Why `value` fails the schema. Not ajv's `allErrors`, which builds an error for every bad item of a huge array. */
export function explain(matcher: Matcher, catalog: Catalog, value: unknown, most: number): Finding[] {
  let depth = 0
  let steps = 0
  const explainer: Explainer = {
    matcher,
    catalog,
    why(node, part, path) {
      if (node === false) return [{ path, message: catalog.message('VALUE_FORBIDDEN', {}), mismatch: 'type' }]
      if (node === true || matcher.matches(node, part)) return []
      const mismatch = mismatchOf(catalog, node, part, path)
      if (mismatch) return [mismatch]
      if (depth >= DEEPEST_STEP || ++steps > MOST_STEPS) return [broken(catalog, node, path)]
      depth++
      const findings = firstDistinct(explainRules(explainer, node, part, path), most)
      depth--
      return findings.length > 0 ? findings : [broken(catalog, unevaluatedRule(node), path)]
    },
  }
  return explainer.why(matcher.document.root, value, [])
}

function firstDistinct(findings: Iterable<Finding>, most: number): Finding[] {
  const distinct = new Map<string, Finding>()
  for (const finding of findings) {
    distinct.set(literal([finding.path, finding.message]), finding)
    if (distinct.size > most) break
  }
  return [...distinct.values()]
}

function broken(catalog: Catalog, rules: Rules, path: Path): Finding {
  return { path, message: catalog.message('VALUE_BREAKS_RULE', { rule: clipEnd(literal(rules), 300) }) }
}

function unevaluatedRule(rules: Rules): Rules {
  const { unevaluatedProperties, unevaluatedItems } = rules
  return (unevaluatedProperties ?? unevaluatedItems) === undefined
    ? rules
    : { unevaluatedProperties, unevaluatedItems }
}

function* explainRules(explainer: Explainer, rules: Rules, value: unknown, path: Path): Generator<Finding> {
  const { matcher, catalog } = explainer
  for (const message of brokenBounds(matcher, catalog, rules, value)) yield { path, message }
  if (isRecord(value)) yield* explainObject(explainer, rules, value, path)
  if (isList(value)) yield* explainItems(explainer, rules, value, path)

  const applied = [targetOf(matcher.document, rules), ...(rules.allOf ?? [])]
  if (rules.if !== undefined) applied.push(matcher.matches(rules.if, value) ? rules.then : rules.else)
  for (const node of applied) yield* explainer.why(node ?? true, value, path)
  if (rules.anyOf) yield* explainAlternatives(explainer, rules.anyOf, 'any', value, path)
  if (rules.oneOf) yield* explainAlternatives(explainer, rules.oneOf, 'one', value, path)
  if (rules.not !== undefined && matcher.matches(rules.not, value))
    yield broken(catalog, { not: rules.not }, path)
}

function* explainItems(explainer: Explainer, rules: Rules, items: unknown[], path: Path): Generator<Finding> {
  const { matcher, catalog } = explainer
  const { prefixItems = [], contains, minContains, maxContains } = rules
  // Items beyond a closed tuple are reported once, as its length.
  const end = rules.items ? items.length : Math.min(items.length, prefixItems.length)
  for (let index = 0; index < end; index++) {
    const node = prefixItems[index] ?? rules.items ?? true
    if (!matcher.matches(node, items[index])) yield* explainer.why(node, items[index], [...path, index])
  }
  if (contains === undefined) return
  const count = items.filter(item => matcher.matches(contains, item)).length
  if (count < (minContains ?? 1) || count > (maxContains ?? Infinity)) {
    yield broken(catalog, { contains, minContains, maxContains }, path)
  }
}
