import type { BindingPath, PolicyRules, ToolPolicy } from '@oda/protocol'
import { plainAlias } from '@oda/protocol/internal'

const STRICTNESS: readonly ToolPolicy[] = ['allow', 'ask', 'deny']

export function stricter(a: ToolPolicy, b: ToolPolicy): ToolPolicy {
  return STRICTNESS.indexOf(a) < STRICTNESS.indexOf(b) ? b : a
}

/** The policy of the most specific pattern that matches a tool's name or plain alias. Between equals, the stricter wins. */
export function ruledPolicy(rules: PolicyRules, path: BindingPath): ToolPolicy | undefined {
  const names = [path.join('.'), path.map(plainAlias).join('.')]
  const rank = ([pattern, policy]: [string, ToolPolicy]): number =>
    STRICTNESS.length * specificity(pattern) + STRICTNESS.indexOf(policy)
  const matching = Object.entries(rules).filter(([pattern]) => names.some(name => matches(pattern, name)))
  return matching.sort((a, b) => rank(b) - rank(a))[0]?.[1]
}

/** Of two patterns that match a tool, the one with the higher number wins. */
export function specificity(pattern: string): number {
  return 2 * pattern.replaceAll('*', '').length + (pattern.includes('*') ? 0 : 1)
}

/** `*` stands for any text, and nothing else is special. */
function matches(pattern: string, name: string): boolean {
  const [first = '', ...middle] = pattern.split('*')
  const last = middle.pop()
  if (last === undefined) return pattern === name
  if (!name.startsWith(first)) return false
  let from = first.length
  for (const part of middle) {
    const at = name.indexOf(part, from)
    if (at === -1) return false
    from = at + part.length
  }
  return name.length - last.length >= from && name.endsWith(last)
}
