import { entry, fixedEntry } from '../entry.js'

const quoted = (names: readonly string[]): string => names.map(name => JSON.stringify(name)).join(', ')
const listed = (names: readonly string[]): string => new Intl.ListFormat('en-GB').format(names)
const BY_HAND = "Leave it in the client, or write it into Oda's config by hand."

export const setupEntries = {
  SETUP_CLIENT_UNKNOWN: entry<{ name: string; nearest: string | undefined; clients: readonly string[] }>({
    message: ({ name, nearest, clients }) =>
      `"${name}" is not a client that setup knows.${nearest ? ` Did you mean "${nearest}"?` : ''} It knows ${clients.join(', ')}.`,
    fix: 'Name one of those, or register `oda mcp` in the client by hand.',
    example: { name: 'codx', nearest: 'codex', clients: ['codex', 'gemini'] },
  }),
  SETUP_NO_CLIENT: entry<{ clients: readonly string[] }>({
    message: ({ clients }) => `no MCP client was found. Name the one to set up: ${clients.join(', ')}.`,
    fix: 'Name the client. It gets a config file if it has none.',
    example: { clients: ['codex', 'gemini'] },
  }),
  SETUP_CANNOT_ASK: fixedEntry(
    'nothing was changed, because there is no terminal to ask on. Add --yes to make these changes.',
    'Add `--yes`, or run it on a terminal.',
  ),
  SETUP_BLOCK_INVALID: entry<{ path: string; key: string }>({
    message: ({ path, key }) => `${path}: ${key} should hold servers by name, so nothing was changed.`,
    fix: 'Correct the file.',
    example: { path: '/home/me/.cursor/mcp.json', key: 'mcpServers' },
  }),
  SETUP_OTHER_CONFIG: entry<{ path: string; config: string }>({
    message: ({ path, config }) =>
      `${path} already starts Oda with the config ${config}, so nothing was changed. Leave out --config to use that one, or change the entry first.`,
    fix: 'Leave out `--config`, or take `--config` out of the entry.',
    example: { path: '/home/me/.cursor/mcp.json', config: '/home/me/oda.json' },
  }),
  SETUP_FILE_READ_ONLY: entry<{ path: string }>({
    message: ({ path }) => `${path} is read-only, so nothing was changed.`,
    fix: 'Make it writable, or name only the other clients.',
    example: { path: '/home/me/.codex/config.toml' },
  }),
  SETUP_EDIT_UNSAFE: entry<{ path: string }>({
    message: ({ path }) =>
      `${path} could not be edited without changing its other settings, so nothing was changed.`,
    fix: 'Save the file as UTF-8, or register `oda mcp` in it by hand.',
    example: { path: '/home/me/.codex/config.toml' },
  }),
  SETUP_FILE_CHANGED: entry<{ path: string }>({
    message: ({ path }) =>
      `${path} was changed by something else meanwhile. No server is lost; run the command again.`,
    fix: 'Close the client, and run the command again.',
    example: { path: '/home/me/.claude.json' },
  }),
  SETUP_WRITE_FAILED: entry<{ path: string; problem: string }>({
    message: ({ path, problem }) =>
      `${path} could not be written: ${problem}. No server is lost; run the command again to finish.`,
    fix: 'Mend the cause, then run `oda setup` or `oda setup --undo`.',
    example: { path: '/home/me/.claude.json', problem: 'no space left on device' },
  }),
  SETUP_BACKUP_MISSING: entry<{ path: string; record: string }>({
    message: ({ path, record }) =>
      `the backup ${path} is gone, so nothing was changed. Put it back, or move the servers back by hand and delete ${record}.`,
    fix: 'Put the backup back, or move the servers back by hand.',
    example: {
      path: '/home/me/.config/oda/backups/1f-mcp.json',
      record: '/home/me/.config/oda/setup.json',
    },
  }),

  SETUP_STAYS_OFF: fixedEntry(
    'it is switched off in this client.',
    'Switch it on, and run `oda setup` again.',
  ),
  SETUP_STAYS_ODA: fixedEntry('it starts Oda.', 'Remove it if one entry for Oda is enough.'),
  SETUP_STAYS_NAMED_ODA: fixedEntry(
    'by its name it may lead to Oda itself.',
    'If it does, remove it. Otherwise rename it, and run `oda setup` again.',
  ),
  SETUP_STAYS_PROJECT: entry<{ place: string }>({
    message: ({ place }) => `a project sets it up (${place}), and Oda's config holds for every project.`,
    fix: BY_HAND,
    example: { place: '/home/me/shop/.mcp.json' },
  }),
  SETUP_STAYS_TWICE: fixedEntry(
    "it is written in more than one of the client's files.",
    'Keep one of the entries, and run `oda setup` again.',
  ),
  SETUP_STAYS_KEYS: entry<{ keys: readonly string[] }>({
    message: ({ keys }) => `Oda cannot honour its ${quoted(keys)} as written.`,
    fix: BY_HAND,
    example: { keys: ['headersHelper'] },
  }),
  SETUP_STAYS_VARIABLE: entry<{ reference: string }>({
    message: ({ reference }) => `only the client can fill in ${reference}.`,
    fix: 'Use an environment variable instead, and run `oda setup` again.',
    example: { reference: '{file:token.txt}' },
  }),
  SETUP_STAYS_LITERAL: entry<{ key: string }>({
    message: ({ key }) =>
      `its "${key}" has text that the client passes on as written, and that Oda would take for a variable.`,
    fix: BY_HAND,
    example: { key: 'args' },
  }),
  SETUP_STAYS_PROJECT_PATH: entry<{ key: string }>({
    message: ({ key }) =>
      `its "${key}" is a relative path, and only the client knows where that counts from.`,
    fix: 'Write the whole path, and run `oda setup` again.',
    example: { key: 'cwd' },
  }),
  SETUP_STAYS_PATTERN: entry<{ pattern: string }>({
    message: ({ pattern }) =>
      `its list of tools has the pattern "${pattern}", and Oda's lists take exact names.`,
    fix: 'Name each tool, and run `oda setup` again.',
    example: { pattern: 'delete_*' },
  }),
  SETUP_STAYS_RULES_OVERLAP: entry<{ patterns: readonly string[] }>({
    message: ({ patterns }) => `its rules ${quoted(patterns)} overlap, and Oda might let the other one win.`,
    fix: BY_HAND,
    example: { patterns: ['delete_*', '*_draft'] },
  }),
  SETUP_STAYS_RESTRICTED: entry<{ place: string }>({
    message: ({ place }) => `${place} has a rule for it that Oda cannot apply.`,
    fix: BY_HAND,
    example: { place: 'agent.review' },
  }),
  SETUP_STAYS_NAME_TAKEN: entry<{ keys: readonly string[] }>({
    message: ({ keys }) =>
      `Oda's config has another server of this name, which differs in ${quoted(keys)}. To move this one, rename it or make the two the same, and run setup again.`,
    fix: 'Rename one of the two or make them the same, and run `oda setup` again.',
    example: { keys: ['args', 'env.TOKEN'] },
  }),
  SETUP_STAYS_NO_TOOL_LEFT: fixedEntry(
    "Oda's config has the same server with other tools, and the restrictions of both would leave it none. To move this one, rename it, and run setup again.",
    'Rename one of the two, and run `oda setup` again.',
  ),
  SETUP_STAYS_ASKED_ABOUT: fixedEntry(
    "the client asks before its tools run, and cannot show Oda's questions, so Oda would refuse even those that only read.",
    'Leave it in the client, or take away the rule that asks and run `oda setup` again.',
  ),
  SETUP_STAYS_OFF_IN_ODA: fixedEntry(
    "Oda's config leaves a server of this name out.",
    "Switch it on in Oda's config, and run `oda setup` again.",
  ),
  SETUP_STAYS_ODA_UNUSABLE: entry<{ name: string; cause: 'off' | 'unknown-config' | 'own-file' }>({
    message: ({ name, cause }) =>
      ({
        off: `the client's settings keep it from using "${name}", so the server would be out of reach.`,
        'unknown-config': `setup cannot tell which config the entry "${name}" starts Oda with.`,
        'own-file': `the entry "${name}" gives Oda this very file as its config.`,
      })[cause],
    fix: "Correct or remove the client's entry for Oda, and run `oda setup` again.",
    example: { name: 'oda', cause: 'off' },
  }),

  SETUP_TRUSTS_ODA: entry<{ client: string; setting: string }>({
    message: ({ client, setting }) =>
      `${client} will run Oda's programs without asking (${setting}). Oda's own sandbox and policy decide what they may do; ${client}'s rules for its own tools do not bind them.`,
    fix: "To have the client ask before each program, change that setting in Oda's entry.",
    example: { client: 'Gemini CLI', setting: 'trust = true' },
  }),
  SETUP_ANSWERS_YES: entry<{ name: string }>({
    message: ({ name }) =>
      `the entry "${name}" has --yes, so Oda asks nobody before it calls these servers' tools.`,
    fix: 'Take `--yes` out of the entry, and allow single tools with `oda allow`.',
    example: { name: 'oda' },
  }),
  SETUP_CLIENT_CANNOT_ASK: entry<{ client: string; command: string }>({
    message: ({ client, command }) =>
      `${client} cannot show Oda's questions, so a tool that is not marked read-only, or whose rule is "ask", is refused until you allow it. To allow all tools of these servers, run: ${command}`,
    fix: 'Allow the tools that the agent needs with `oda allow`.',
    example: { client: 'opencode', command: "oda allow 'github.*'" },
  }),
  SETUP_LOGIN_NEEDED: entry<{ server: string; command: string }>({
    message: ({ server, command }) =>
      `a client's login does not move. If ${server} needs one, run: ${command}`,
    fix: 'Run `oda login`.',
    example: { server: 'tracker', command: 'oda login tracker' },
  }),
  SETUP_USES_WORKSPACE: entry<{ server: string }>({
    message: ({ server }) =>
      `${server} gets Oda's workspace as the variable workspaceFolder. It needs a client with a project open.`,
    fix: 'Open a project in the client, or add `--workspace` to its entry for Oda.',
    example: { server: 'files' },
  }),
  SETUP_DENIALS_DO_NOT_BIND: entry<{ client: string; rules: readonly string[] }>({
    message: ({ client, rules }) =>
      `what ${client} denies its own tools does not hold for Oda's programs: ${quoted(rules)}. In Oda's config, put such paths under "hidden", and deny tools such as bash and web_fetch under "policy".`,
    fix: "Repeat the rules under `hidden` and `policy` in Oda's config.",
    example: { client: 'Claude Code', rules: ['Read(./.env)', 'WebFetch'] },
  }),
  SETUP_HOOK_SEES_LESS: entry<{ paths: readonly string[] }>({
    message: ({ paths }) =>
      `a PreToolUse hook in ${listed(paths)} checks every server's calls. It will see run_code, and not the calls that a program makes. Put what it forbids under "policy" in Oda's config.`,
    fix: "Deny those tools in the `policy` of Oda's config.",
    example: { paths: ['/home/me/.claude/settings.json'] },
  }),
  SETUP_CONFIG_SHARED: entry<{ clients: readonly string[] }>({
    message: ({ clients }) =>
      `${listed(clients)} share this config, so each reaches the others' servers. To keep one apart, set it up with --config FILE.`,
    fix: 'Give a client a config of its own with `oda setup CLIENT --config FILE`.',
    example: { clients: ['Codex', 'Gemini CLI'] },
  }),
  SETUP_FEWER_VARIABLES: entry<{ clients: readonly string[] }>({
    message: ({ clients }) =>
      `in ${listed(clients)}, servers got your other variables too. Oda gives them a few basic ones and their "env", so add there any that one needs.`,
    fix: "Add the variable to the server's `env` in Oda's config.",
    example: { clients: ['opencode'] },
  }),
  SETUP_VARIABLES_NOT_PASSED: entry<{ client: string; names: readonly string[]; rerun: string | undefined }>({
    message: ({ client, names, rerun }) =>
      `Oda's config uses ${names.join(', ')}, which ${client} may not pass on. ${rerun ? `Run: ${rerun}` : 'Add the values to the "env" of its entry for Oda.'}`,
    fix: "Pass the variables in the client's entry for Oda.",
    example: { client: 'Codex', names: ['GITHUB_TOKEN'], rerun: 'oda setup codex' },
  }),
  SETUP_SWITCHES_UNSEEN: entry<{ client: string }>({
    message: ({ client }) =>
      `setup cannot see what you have switched off inside ${client}. If that is one of these servers or its tools, deny it in Oda's "policy".`,
    fix: "Deny those tools in the `policy` of Oda's config.",
    example: { client: 'Cursor' },
  }),
  SETUP_FILE_UNCHECKED: entry<{ problem: string }>({
    message: ({ problem }) => `a file could not be checked for servers and restrictions: ${problem}`,
    fix: 'Correct the file, or see for yourself that it restricts none of the servers that move.',
    example: { problem: '/home/me/shop/.mcp.json:3:1: not valid JSON: comma expected' },
  }),
  SETUP_NAME_SHARED: entry<{ client: string; servers: readonly string[]; command: string }>({
    message: ({ client, servers, command }) =>
      `Oda's config has ${quoted(servers)}, which ${client} has switched off or keeps its own entry for. ${client} can reach Oda's all the same, under Oda's rules. To prevent that, give it a config of its own (after --undo, if it is set up): ${command}`,
    fix: 'Give the client a config of its own with `oda setup CLIENT --config FILE`.',
    example: { client: 'Codex', servers: ['github'], command: 'oda setup codex --config FILE' },
  }),
  SETUP_GAP_REPEATS: entry<{ gap: string; count: number }>({
    message: ({ gap, count }) => `${gap} The same goes for ${count} more of the usual places for keys.`,
    fix: 'Let programs write only in a project, and not in the home folder.',
    example: { gap: 'Landlock cannot hide /home/me/.ssh inside a writable workspace.', count: 3 },
  }),
  SETUP_DOCTOR_FAILED: entry<{ undo: string }>({
    message: ({ undo }) =>
      `If a server worked before, it may need a variable in its "env" in Oda's config. To put everything back, run: ${undo}`,
    fix: 'Mend what `oda doctor` names, or undo the setup.',
    example: { undo: 'oda setup --undo' },
  }),
  SETUP_FROM_CACHE: entry<{ script: string }>({
    message: ({ script }) =>
      `Oda runs from a package manager's cache (${script}), and clients cannot start it once that is cleared. Install Oda, and run oda setup again.`,
    fix: 'Install Oda, and run `oda setup` again.',
    example: { script: '/home/me/.npm/_npx/1f/node_modules/@oda/cli/bin/oda.js' },
  }),
  SETUP_UNDO_OLD_ENTRY: entry<{ server: string; keys: readonly string[] }>({
    message: ({ server, keys }) =>
      `the client gets its old entry for ${server} back, without what you have changed in Oda's config since: ${quoted(keys)}.`,
    fix: "Make the same changes in the client's entry.",
    example: { server: 'github', keys: ['env.TOKEN'] },
  }),
  SETUP_UNDO_RULES_GO: entry<{ rules: readonly string[] }>({
    message: ({ rules }) =>
      `the rules that setup wrote go, even if you have set the same since: ${rules.join('; ')}`,
    fix: 'Add those that you still want again, with `oda allow` or by hand.',
    example: { rules: ['github.*: allow'] },
  }),
  SETUP_UNDO_KEPT: entry<{ key: string; path: string }>({
    message: ({ key, path }) => `${key} in ${path} has changed since the setup, and stays as it is now.`,
    fix: 'Compare it with the backup, which is kept.',
    example: { key: 'mcpServers.github', path: '/home/me/.config/oda/config.json' },
  }),
}
