import type { BindingPath, PolicyRules, ToolPolicy } from '@oda/protocol'
import { plainAlias } from '@oda/protocol/internal'
import { matchesWildcards } from '@oda/util/internal'

const STRICTNESS: readonly ToolPolicy[] = ['allow', 'ask', 'deny']

export function stricter(a: ToolPolicy, b: ToolPolicy): ToolPolicy {
  return STRICTNESS.indexOf(a) < STRICTNESS.indexOf(b) ? b : a
}

export function ruledPolicy(rules: PolicyRules, path: BindingPath): ToolPolicy | undefined {
  return winningRule(rules, path)?.[1]
}

/** The rule with the most specific pattern that matches a tool's name or plain alias. Between equals, the stricter wins. */
export function winningRule(
  rules: PolicyRules,
  path: BindingPath,
): [pattern: string, policy: ToolPolicy] | undefined {
  const names = [path.join('.'), path.map(plainAlias).join('.')]
  const rank = ([pattern, policy]: [string, ToolPolicy]): number =>
    STRICTNESS.length * specificity(pattern) + STRICTNESS.indexOf(policy)
  const matching = Object.entries(rules).filter(([pattern]) =>
    names.some(name => matchesWildcards(pattern, name)),
  )
  return matching.sort((a, b) => rank(b) - rank(a))[0]
}

/** Of two patterns that match a tool, the one with the higher number wins. */
export function specificity(pattern: string): number {
  return 2 * pattern.replaceAll('*', '').length + (pattern.includes('*') ? 0 : 1)
}
