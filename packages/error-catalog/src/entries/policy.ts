import { entry, fixedEntry } from '../entry.js'

const quote = (text: string): string => JSON.stringify(text)
const list = (texts: readonly string[]): string => texts.map(quote).join(', ')

const REACHES = {
  'full-access': 'a program with Full access can change the config',
  replaced: 'the config was replaced inside the writable workspace while a program was running',
  'hard-link': 'the config has a second name, a hard link, through which a program might change it',
}

export const policyEntries = {
  ALLOW_PATTERN_EMPTY: fixedEntry(
    'a pattern is the name of a tool, in which * stands for any text. It cannot be empty, or start or end with a space.',
    'Write a server\'s tools as "server.tool" or "server.*". oda tools lists the names.',
  ),
  ALLOW_PACKAGE_START: fixedEntry(
    'package_run cannot be allowed this way: a package is trusted like a terminal command, so each start asks. To start one with no question, list its folder under "packages" in the config.',
    'Answer each start, or save the package and list it in the config.',
  ),
  ALLOW_RUN_CODE: fixedEntry(
    'run_code needs no allowing, and wider access cannot be allowed for good. Allow the tools that a program calls, or set "mode" in the config.',
    'Name the tool that asked, as the question gave it.',
  ),
  ALLOW_LIFTS_DENY: entry<{ pattern: string; denied: string; path: string }>({
    message: ({ pattern, denied, path }) =>
      `allowing ${quote(pattern)} would lift the rule ${quote(denied)}: "deny", so nothing was changed. If you mean that, edit "policy" in ${path}.`,
    fix: 'Edit the policy by hand, or allow a pattern that the rule does not match.',
    example: { pattern: 'github.*', denied: '*delete*', path: 'config.json' },
  }),
  ALLOW_OUTRANKED: entry<{ pattern: string; rule: string; policy: string }>({
    message: ({ pattern, rule, policy }) =>
      `the rule ${quote(rule)}: ${quote(policy)} wins over ${quote(pattern)}, so what it matches ${policy === 'ask' ? 'still asks' : 'is still denied'}.`,
    fix: 'To lift that rule too, allow its own pattern, or edit the policy.',
    example: { pattern: 'github.*', rule: 'github.delete_*', policy: 'ask' },
  }),
  ALLOW_PACKAGES_STILL_ASK: entry<{ pattern: string }>({
    message: ({ pattern }) =>
      `${quote(pattern)} does not cover starting a package or wider access, which still ask.`,
    fix: 'Answer those questions one at a time.',
    example: { pattern: '*' },
  }),
  ALLOW_MISSPELLED: entry<{ pattern: string; command: string }>({
    message: ({ pattern, command }) =>
      `${quote(pattern)} would match no tool, so nothing was changed. Oda writes a server's tools as server.tool. Run: ${command}`,
    fix: "Write a server's tools as \"server.tool\" or 'server.*', in quotes.",
    example: { pattern: 'github', command: "oda allow 'github.*'" },
  }),
  ALLOW_UNKNOWN_TOOL: entry<{ pattern: string; nearest: string | undefined }>({
    message: ({ pattern, nearest }) =>
      `${quote(pattern)} matches no built-in tool and no server of this config.${nearest === undefined ? '' : ` Did you mean ${quote(nearest)}?`}`,
    fix: "Write a server's tools as \"server.tool\" or 'server.*', in quotes. A package's tool may be right as it is.",
    example: { pattern: 'githb.*', nearest: 'github.*' },
  }),
  CONFIG_UNWRITABLE: entry<{ path: string; problem: string }>({
    message: ({ path, problem }) => `cannot change ${path}: ${problem}.`,
    fix: 'Make the file and its folder writable, or edit "policy" by hand. A program or command that Oda runs cannot change it.',
    example: { path: 'config.json', problem: 'it is read-only' },
  }),
  POLICY_KEPT: entry<{ problem: string }>({
    message: ({ problem }) =>
      `the config cannot be used as it is now, so the last good policy stays in force: ${problem}`,
    fix: 'Correct the file. Oda follows it again as soon as it is saved.',
    example: { problem: 'config.json:3:3: not valid JSON: comma expected' },
  }),
  POLICY_NOT_FOLLOWED: entry<{
    path: string
    patterns: readonly string[]
    reach: keyof typeof REACHES | { gap: string }
  }>({
    message: ({ path, patterns, reach }) =>
      `${path}: the looser policy for ${list(patterns)} is not followed, because a program could have written it: ${typeof reach === 'string' ? `${REACHES[reach]}.` : reach.gap} If the change is yours, restart Oda.`,
    fix: 'Check the config and restart Oda. Keep the config out of a writable workspace.',
    example: { path: 'config.json', patterns: ['bash'], reach: 'full-access' },
  }),
  CONFIG_NEEDS_RESTART: entry<{ path: string; keys: readonly string[] }>({
    message: ({ path, keys }) => `${path}: restart Oda to apply the change to ${list(keys)}.`,
    fix: 'A running Oda follows only the policy, and never a rule that waives the question before a package starts.',
    example: { path: 'config.json', keys: ['mcpServers'] },
  }),
}
