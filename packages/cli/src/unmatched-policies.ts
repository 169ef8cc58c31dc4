import { agentToolNames } from '@oda/agent-tools/internal'
import { ruledPolicy } from '@oda/chat/internal'
import { nearestName } from '@oda/error-catalog'
import type { PolicyRules } from '@oda/protocol'
import type { Oda } from '@oda/runtime'

/** The names of tools by their server, or under `undefined` if they have none. */
export type ToolNames = Map<string | undefined, Set<string>>

/** `oda`, noting in `names` the tools that are added through it. A chat cannot tell them, since it lists no denied tool. */
export function notingTools(oda: Oda, names: ToolNames): Oda {
  return {
    ...oda,
    addTools(tools, options) {
      const remove = oda.addTools(tools, options)
      const known = names.get(options?.namespace) ?? []
      names.set(options?.namespace, new Set([...known, ...tools.map(tool => tool.name)]))
      return remove
    },
  }
}

/** A warning for each `ask` or `deny` that holds no tool back. Nothing is known of the tools of `serversDown`. */
export function unmatchedPolicies(
  oda: Oda,
  policy: PolicyRules,
  added: ToolNames,
  serversDown: readonly string[],
): string[] {
  const paths = [[undefined, agentToolNames] as const, ...added].flatMap(([server, names]) =>
    [...names].map(name => (server === undefined ? [name] : [server, name])),
  )
  const matchesSome = (pattern: string): boolean =>
    paths.some(path => ruledPolicy({ [pattern]: 'deny' }, path))
  const letters = (text: string): string => text.replace(/[^a-z\d*]/gi, '')
  const mayBeDown = (pattern: string): boolean =>
    serversDown.some(server => pattern.startsWith('*') || letters(pattern).startsWith(letters(server)))
  const wholeServers = [...added.keys()].flatMap(server => (server === undefined ? [] : [`${server}.*`]))
  const candidates = [...wholeServers, ...paths.map(path => path.join('.'))]
  return Object.keys(policy)
    .filter(pattern => policy[pattern] !== 'allow' && !mayBeDown(pattern) && !matchesSome(pattern))
    .map(pattern =>
      oda.layers.catalog.message('CONFIG_POLICY_UNMATCHED', {
        pattern,
        nearest: nearestName(pattern, candidates),
      }),
    )
}
