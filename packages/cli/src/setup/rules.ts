import { plainAlias, ruledPolicy } from '@oda/chat/internal'
import type { PolicyRules, ToolPolicy } from '@oda/protocol'
import { afterPrefix, covers, matchingBoth } from '../policy/wildcards.js'
import { refusal } from './refuse.js'

/** A pattern, in which `*` is any text, and what a client does with a call that matches. */
export type Rule = readonly [pattern: string, policy: ToolPolicy]

const STRICTEST_FIRST = ['deny', 'ask', 'allow'] as const

export function strictest(policies: readonly (ToolPolicy | undefined)[]): ToolPolicy | undefined {
  return STRICTEST_FIRST.find(policy => policies.includes(policy))
}

export function isRestriction([, policy]: Rule): boolean {
  return policy !== 'allow'
}

/** A client's rules for all tools, as rules for the tools whose names it starts with `prefix`. */
export function rulesUnder(prefix: string, rules: readonly Rule[]): Rule[] {
  return rules.flatMap(([pattern, policy]) => {
    const rests = afterPrefix(pattern, prefix).filter(rest => rest !== '')
    const widest = rests.filter((rest, at) => !rests.slice(0, at).some(other => covers(other, rest)))
    return (rests.includes('*') ? ['*'] : widest).map((rest): Rule => [rest, policy])
  })
}

/** What a client decides for all that `pattern` matches. In some the last rule wins, in others the strictest. */
export function decide(
  rules: readonly Rule[],
  pattern: string,
  winner: 'last' | 'strictest',
): ToolPolicy | undefined {
  const policies = rules.filter(([wide]) => covers(wide, pattern)).map(([, policy]) => policy)
  return winner === 'last' ? policies.at(-1) : strictest(policies)
}

/** Rules that decide the same in Oda, where the most specific pattern wins. */
export function asPolicy(rules: readonly Rule[], winner: 'last' | 'strictest'): PolicyRules {
  const decided = rules.map(([pattern, own]): Rule => [pattern, decide(rules, pattern, winner) ?? own])
  for (const [one, policy] of decided) {
    const other = decided.find(([pattern, its]) => its !== policy && overlapInPart(one, pattern))
    if (other) throw refusal('SETUP_STAYS_RULES_OVERLAP', { patterns: [one, other[0]] })
  }
  if (
    decided.length > 0 &&
    decide(rules, '*', winner) === 'deny' &&
    decided.every(([, one]) => one === 'deny')
  )
    throw refusal('SETUP_STAYS_OFF', {})
  return Object.fromEntries(decided)
}

function overlapInPart(one: string, other: string): boolean {
  return !covers(one, other) && !covers(other, one) && matchingBoth(one, other) !== undefined
}

/** The rules to write into `policy` so that each tool of `server` gets the stricter of `policy` and `rules`. */
export function stricterRules(policy: PolicyRules, server: string, rules: PolicyRules): PolicyRules {
  const added = Object.fromEntries(Object.entries(rules).map(([tool, one]) => [`${server}.${tool}`, one]))
  const present = [server, plainAlias(server)].flatMap(name => rulesUnder(`${name}.`, Object.entries(policy)))
  const [own, others] = [Object.keys(rules), present.map(([tool]) => tool)]
  // Where two patterns overlap, the more specific one would win even if it is the looser.
  const shared = own.flatMap(one =>
    others.flatMap(other => [matchingBoth(one, other) ?? [], matchingBoth(other, one) ?? []].flat()),
  )
  const widestFirst = [...own, ...others, ...shared].sort(
    (a, b) => a.replaceAll('*', '').length - b.replaceAll('*', '').length,
  )
  const written: Record<string, ToolPolicy> = {}
  for (const tool of widestFirst) {
    const inClient = ruledPolicy(added, [server, tool])
    const wanted = strictest([inClient, ruledPolicy(policy, [server, tool])])
    if (inClient && wanted && ruledPolicy({ ...policy, ...written }, [server, tool]) !== wanted)
      written[`${server}.${tool}`] = wanted
  }
  return written
}
