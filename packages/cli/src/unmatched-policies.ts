import { agentToolNames } from '@oda/agent-tools/internal'
import { ToolTable } from '@oda/chat/internal'
import { nearestName } from '@oda/error-catalog'
import type { PolicyRules, Tool } from '@oda/protocol'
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
  const groups = [[undefined, agentToolNames] as const, ...added].map(([server, names]) => ({
    server,
    tools: [...names].map((name): Tool => ({ name, description: '', execute: () => null })),
  }))
  // A table of tools decides, so that a pattern means here just what it means in a chat.
  const matchesSome = (pattern: string): boolean =>
    groups.some(({ server, tools }) => {
      const table = new ToolTable({ ...oda.layers, policy: { [pattern]: 'deny' } })
      table.add(tools, server)
      return table.index.usable.length < tools.length
    })
  const letters = (text: string): string => text.replace(/[^a-z\d*]/gi, '')
  const mayBeDown = (pattern: string): boolean =>
    serversDown.some(server => pattern.startsWith('*') || letters(pattern).startsWith(letters(server)))
  const candidates = groups.flatMap(({ server, tools }) =>
    server === undefined
      ? tools.map(({ name }) => name)
      : [{ name: '*' }, ...tools].map(({ name }) => `${server}.${name}`),
  )
  return Object.keys(policy)
    .filter(pattern => policy[pattern] !== 'allow' && !mayBeDown(pattern) && !matchesSome(pattern))
    .map(pattern =>
      oda.layers.catalog.message('CONFIG_POLICY_UNMATCHED', {
        pattern,
        nearest: nearestName(pattern, candidates),
      }),
    )
}
