import { ruledPolicy, specificity } from '@oda/chat/internal'
import type { PolicyRules, ToolPolicy } from '@oda/protocol'
import { covers, matchingBoth } from './wildcards.js'

/** A tool is matched by its name and by its plain alias, so patterns are compared as aliases. The first dot ends the server's name. */
function asAlias(pattern: string): string {
  const [first = '', ...rest] = pattern.split('.')
  const parts = rest.length > 0 ? [first, rest.join('.')] : [first]
  return parts.map(part => part.replace(/[^\w*]/g, '_').replace(/^_(?=\d)/, '')).join('.')
}

function matches(pattern: string, name: string): boolean {
  return ruledPolicy({ [asAlias(pattern)]: 'deny' }, asAlias(name).split('.')) !== undefined
}

/** Whether some tool could match both patterns. */
export function overlap(a: string, b: string): boolean {
  if (!a.includes('*')) return matches(b, a)
  if (!b.includes('*')) return matches(a, b)
  return matchingBoth(asAlias(a), asAlias(b)) !== undefined
}

/** A `deny` that would no longer hold for some tool if `pattern` were given another policy. */
export function denyLiftedBy(pattern: string, rules: PolicyRules): string | undefined {
  if (rules[pattern] === 'deny') return pattern
  const patterns = Object.keys(rules)
  const isLiftedAlready = (denied: string): boolean =>
    patterns.some(
      other =>
        rules[other] !== 'deny' &&
        specificity(other) > specificity(denied) &&
        covers(asAlias(other), asAlias(pattern)),
    )
  return patterns.find(
    denied =>
      rules[denied] === 'deny' &&
      specificity(denied) < specificity(pattern) &&
      overlap(denied, pattern) &&
      !isLiftedAlready(denied),
  )
}

/** The `ask` and `deny` rules that win over an `allow` of `pattern`, for some of its tools. */
export function rulesOutranking(pattern: string, rules: PolicyRules): [rule: string, policy: ToolPolicy][] {
  return Object.entries(rules).filter(
    ([rule, policy]) =>
      policy !== 'allow' && specificity(rule) >= specificity(pattern) && overlap(rule, pattern),
  )
}

/** Whether some tool could be held back less once `pattern` has `policy`, or has no rule. */
export function loosens(rules: PolicyRules, pattern: string, policy: ToolPolicy | undefined): boolean {
  if (policy === 'deny' || rules[pattern] === 'allow') return false
  return policy !== 'ask' || denyLiftedBy(pattern, rules) !== undefined
}
