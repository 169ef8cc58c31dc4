import { type Document, type Node, type Rules, targetOf } from './node.js'

export const onlyRules = (nodes: (Node | Node[] | undefined)[]): Rules[] =>
  nodes.flat().filter(node => typeof node === 'object')

/** The schemas that `rules` applies to the very value that it is checking. */
export function appliedInPlace(document: Document, rules: Rules): Rules[] {
  const { allOf, anyOf, oneOf, not, dependentSchemas = {} } = rules
  const conditional = [rules.if, rules.then, rules.else, ...Object.values(dependentSchemas)]
  return onlyRules([targetOf(document, rules), allOf, anyOf, oneOf, not, ...conditional])
}

export function appliedToParts(rules: Rules): Rules[] {
  const { properties = {}, patternProperties = {} } = rules
  return onlyRules([
    Object.values(properties),
    Object.values(patternProperties),
    rules.additionalProperties,
    rules.unevaluatedProperties,
    rules.propertyNames,
    rules.prefixItems,
    rules.items,
    rules.unevaluatedItems,
    rules.contains,
  ])
}

/** `starts`, and all that they apply in place, however indirectly. */
export function allAppliedInPlace(document: Document, starts: Rules[]): Set<Rules> {
  return reachable(starts, rules => appliedInPlace(document, rules))
}

/** `starts`, and all that repeated steps lead to, the nearest first. */
export function reachable(starts: Rules[], step: (rules: Rules) => Rules[]): Set<Rules> {
  const reached = new Set(starts)
  for (const rules of reached) for (const next of step(rules)) reached.add(next)
  return reached
}
