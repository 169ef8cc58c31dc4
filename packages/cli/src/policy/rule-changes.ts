import type { PolicyRules, ToolPolicy } from '@oda/protocol'

/** The new policy of each pattern. `undefined` removes its rule. */
export type RuleChanges = ReadonlyMap<string, ToolPolicy | undefined>

export function ruleFor(pattern: string, rules: PolicyRules): ToolPolicy | undefined {
  return Object.hasOwn(rules, pattern) ? rules[pattern] : undefined
}

export function withChanges(rules: PolicyRules, changes: RuleChanges): PolicyRules {
  const all = new Map([...Object.entries(rules), ...changes])
  return Object.fromEntries([...all].flatMap(([pattern, rule]) => (rule ? [[pattern, rule]] : [])))
}

export function changesInWords(changes: RuleChanges): string {
  return [...changes].map(([pattern, rule]) => `${JSON.stringify(pattern)}: ${rule ?? 'no rule'}`).join(', ')
}
