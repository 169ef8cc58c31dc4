import { nearestName } from '@oda/error-catalog'
import { type Document, resolved, type Rules } from '../schema/node.js'
import { allAppliedInPlace } from '../schema/walk.js'
import type { Explainer } from './explain.js'
import type { Finding, Path } from './violations.js'
import { describeChoices, describeTypes, listValues, quote } from './words.js'

export function* explainObject(
  explainer: Explainer,
  rules: Rules,
  value: Record<string, unknown>,
  path: Path,
): Generator<Finding> {
  const { matcher, catalog } = explainer
  const declared = new Map(Object.entries(rules.properties ?? {}))
  const has = (name: string): boolean => Object.hasOwn(value, name) && value[name] !== undefined
  const missing = (name: string, neededBy?: string): Finding => ({
    path: [...path, name],
    message: catalog.message('VALUE_MISSING', {
      expected: expectation(resolved(matcher.document, declared.get(name))),
      neededBy,
    }),
  })

  for (const name of rules.required ?? []) if (!has(name)) yield missing(name)
  for (const [name, needed] of Object.entries(rules.dependentRequired ?? {})) {
    if (has(name)) yield* needed.filter(other => !has(other)).map(other => missing(other, quote(name)))
  }
  for (const [name, node] of Object.entries(rules.dependentSchemas ?? {})) {
    if (has(name)) yield* explainer.why(node, value, path)
  }

  const patterns = Object.entries(rules.patternProperties ?? {})
  const sealed = rules.additionalProperties === undefined && rules.unevaluatedProperties !== undefined
  const known = sealed ? namesDeclaredWithin(matcher.document, rules) : new Set(declared.keys())
  const others = (sealed ? rules.unevaluatedProperties : rules.additionalProperties) ?? true
  for (const name of Object.keys(value)) {
    const at = [...path, name]
    for (const { message } of explainer.why(rules.propertyNames ?? true, name, at)) {
      yield { path: at, message: catalog.message('VALUE_BAD_PROPERTY_NAME', { reason: message }) }
    }
    const matching = patterns.filter(([pattern]) => matcher.matchesPattern(pattern, name))
    if (has(name)) yield* explainer.why(declared.get(name) ?? true, value[name], at)
    for (const [, node] of matching) yield* explainer.why(node, value[name], at)
    if (matching.length > 0 || !known || known.has(name)) continue
    if (others !== false) {
      yield* explainer.why(others, value[name], at)
      continue
    }
    const unused = [...known].filter(other => !has(other))
    const nearest = nearestName(name, unused)
    const params = { known: listValues([...known]), nearest: nearest && quote(nearest) }
    yield { path: at, message: catalog.message('VALUE_UNKNOWN_PROPERTY', params) }
  }
}

function expectation(rules: Rules): string | undefined {
  return rules.enum ? describeChoices(rules.enum) : rules.type && describeTypes(rules.type)
}

/** Every name that `rules` or a schema applied with it declares. Undefined if those take undeclared names too. */
function namesDeclaredWithin(document: Document, rules: Rules): Set<string> | undefined {
  const names = new Set<string>()
  for (const node of allAppliedInPlace(document, [rules])) {
    if (node !== rules && (node.patternProperties || node.additionalProperties)) return undefined
    for (const name of Object.keys(node.properties ?? {})) names.add(name)
  }
  return names
}
