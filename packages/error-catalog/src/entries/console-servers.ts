import { entry, fixedEntry } from '../entry.js'

const quote = (text: string): string => JSON.stringify(text)

export const serversViewEntries = {
  SERVERS_VIEW_ONLY: fixedEntry(
    'The app that serves this console does not let it change that. Change it in that app.',
    'Give `startConsole` a `servers` option with `setPolicy` and `reconnect`.',
  ),
  POLICY_NAME_SHARED: entry<{ name: string; other: string | undefined; path: string }>({
    message: ({ name, other, path }) =>
      `A rule for ${quote(name)} would also match ${other === undefined ? 'other tools' : quote(other)}, so nothing was changed. If you mean that, edit "policy" in ${path}.`,
    fix: 'Edit the policy by hand.',
    example: { name: 'math.get_sum', other: 'math.get-sum', path: 'config.json' },
  }),
  POLICY_COVERS_MORE: entry<{ name: string; other: string }>({
    message: ({ name, other }) => `A rule for ${quote(name)} also matches ${quote(other)}.`,
    fix: "To withhold one tool alone, list it in the server's `excludeTools`.",
    example: { name: 'math.get_sum', other: 'math.get-sum' },
  }),
  POLICY_OTHER_RULE_HOLDS: entry<{ name: string; rule: string; policy: string }>({
    message: ({ name, rule, policy }) =>
      `Saved, but the rule ${quote(rule)}: ${quote(policy)} decides for ${quote(name)}. To change that rule, edit the config.`,
    fix: 'Edit that rule in the config.',
    example: { name: 'github.delete_repo', rule: 'github.*', policy: 'deny' },
  }),
}
