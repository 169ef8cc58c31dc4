import { isRecord, type Node, resolved, type Rules } from '../schema/node.js'
import type { Explainer } from './explain.js'
import { hasType, notListed, wrongType } from './explain-value.js'
import type { Finding, Path } from './violations.js'
import { listValues } from './words.js'

/** Why `value` fails an `anyOf` or a `oneOf`. Alternatives are numbered from 1. */
export function explainAlternatives(
  explainer: Explainer,
  nodes: Node[],
  wanted: 'any' | 'one',
  value: unknown,
  path: Path,
): Finding[] {
  const { matcher, catalog } = explainer
  const matched = nodes.flatMap((node, index) => (matcher.matches(node, value) ? [index + 1] : []))
  if (matched.length > 1 && wanted === 'one') {
    return [
      { path, message: catalog.message('VALUE_SEVERAL_ALTERNATIVES', { matched: listValues(matched) }) },
    ]
  }
  if (matched.length > 0) return []

  const alternatives = nodes.map(node => resolved(matcher.document, node))
  if (alternatives.every(rules => rules.enum))
    return [notListed(catalog, choicesOf(alternatives), value, path)]
  const fits = (rules: Rules): boolean => rules.type?.some(type => hasType(value, type)) ?? true
  if (!alternatives.some(fits)) {
    const types = alternatives.flatMap(rules => rules.type ?? [])
    return [wrongType(catalog, types, value, path)]
  }
  const fitting = alternatives.filter(fits)
  const wrongTag = isRecord(value) && explainTag(explainer, fitting, value, path)
  if (wrongTag) return [wrongTag]

  const [nearest] = nodes
    .map((node, index) => ({ number: index + 1, findings: explainer.why(node, value, path) }))
    .sort((a, b) => distance(a.findings, path) - distance(b.findings, path))
  if (!nearest || fitting.length === 1) return nearest?.findings ?? []
  return nearest.findings.map(finding => {
    if (finding.attributed) return finding
    const params = { count: nodes.length, nearest: nearest.number, reason: finding.message }
    return { ...finding, message: catalog.message('VALUE_NO_ALTERNATIVE', params), attributed: true }
  })
}

const choicesOf = (list: Rules[]): unknown[] => [...new Set(list.flatMap(rules => rules.enum ?? []))]

/** Where a property such as `kind` picks the alternative and has a value that none lists, all choices are offered. */
function explainTag(
  { matcher, catalog }: Explainer,
  alternatives: Rules[],
  value: Record<string, unknown>,
  path: Path,
): Finding | undefined {
  if (alternatives.length < 2) return undefined
  for (const name of Object.keys(alternatives[0]?.properties ?? {})) {
    if (!Object.hasOwn(value, name) || value[name] === undefined) continue
    const tags = alternatives.map(rules => resolved(matcher.document, rules.properties?.[name]))
    if (tags.every(tag => tag.enum && !matcher.matches(tag, value[name]))) {
      return notListed(catalog, choicesOf(tags), value[name], [...path, name])
    }
  }
  return undefined
}

/** Another type is farthest, then another tag; after that, fewer and deeper findings are nearer. */
function distance(findings: Finding[], path: Path): number {
  let total = 0
  for (const finding of findings) {
    const depth = finding.path.length - path.length
    if (depth === 0 && finding.mismatch) total += finding.mismatch === 'type' ? 100_000 : 10_000
    else if (depth === 1 && finding.mismatch === 'value') total += 100
    else total += (finding.mismatch ? 0.5 : 1) + 1 / (depth + 1)
  }
  return total
}
