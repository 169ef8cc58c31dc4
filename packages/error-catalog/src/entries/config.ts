import { entry, fixedEntry } from '../entry.js'

const quote = (text: string): string => JSON.stringify(text)
const suggest = (name: string | undefined): string =>
  name === undefined ? '' : ` Did you mean ${quote(name)}?`

const MOST_NAMES = 5

const HOMES = {
  file: 'at the top of the file',
  limits: 'under "limits"',
  stdio: 'to a server with a command',
  http: 'to a server with a url',
}

const ENV_SLIPS = {
  skipped: 'this line is skipped, because it is not NAME=value.',
  'after-quote':
    'the text after the closing quote is skipped. Put a value that has quotes in it inside quotes of another kind.',
  'open-quote': 'the quote is never closed, so it is part of the value.',
  hash: 'the value ends at the #, which starts a comment. If the # is part of the value, put the value in quotes.',
  variable:
    'variables are not filled in here. Set this one in the server\'s "env", or put it in single quotes to keep the $.',
  repeated: 'this variable is set again, so its earlier value is not used.',
}

/** Most of these follow the file, line, column and keys of what they are about. */
export const configEntries = {
  CONFIG_SERVER_KIND: entry<{ hasBoth: boolean }>({
    message: ({ hasBoth }) =>
      hasBoth ? 'a server has a command or a url, not both' : 'a server needs a command or a url',
    fix: 'Give a local server a command, and a remote one a url.',
    example: { hasBoth: false },
  }),
  CONFIG_URL_INVALID: fixedEntry(
    'expected an http:// or https:// address',
    "Write the server's whole address.",
  ),
  CONFIG_HEADER_INVALID: fixedEntry(
    'a header has a one-word name and one line of Latin-1 text',
    'Look for a space in the name, or a line break in the value or its variable.',
  ),
  CONFIG_SERVER_TWICE: fixedEntry(
    'mcpServers already has a server of this name',
    'Remove or rename one of the two.',
  ),
  CONFIG_API_NAME_TAKEN: fixedEntry(
    'an MCP server has this name too, so the API is left out. Rename one of the two.',
    'Rename the API or the server.',
  ),
  CONFIG_SERVER_ON_ELSEWHERE: entry<{ block: string }>({
    message: ({ block }) =>
      `the server is disabled here, but is started from its entry under ${quote(block)}.`,
    fix: 'Keep one entry for each server.',
    example: { block: 'servers' },
  }),
  CONFIG_SERVERS_ELSEWHERE: entry<{ names: readonly string[] }>({
    message: ({ names }) => {
      const listed =
        names.slice(0, MOST_NAMES).map(quote).join(', ') + (names.length > MOST_NAMES ? ', …' : '')
      return `servers here are not read${listed && ` (${listed})`}. Put each by name under "mcpServers", at the top of the file.`
    },
    fix: 'Move the servers to "mcpServers".',
    example: { names: ['github'] },
  }),
  CONFIG_SERVER_LIST_INVALID: fixedEntry(
    "this is not a server's name, so it neither allows nor excludes one.",
    'List the servers by name, or set "disabled": true on each.',
  ),
  CONFIG_SERVER_UNKNOWN: entry<{ name: string; nearest: string | undefined }>({
    message: ({ name, nearest }) => `the config has no server ${quote(name)}.${suggest(nearest)}`,
    fix: 'Use the name that the server has under "mcpServers".',
    example: { name: 'githb', nearest: 'github' },
  }),
  CONFIG_VARIABLE_UNSET: entry<{ name: string }>({
    message: ({ name }) =>
      `the variable ${name} is not set; set it, or give a default by writing ${name}:-value in the braces`,
    fix: "Many clients start Oda with few variables, so pass it in the client's env for Oda.",
    example: { name: 'TOKEN' },
  }),
  CONFIG_ASKS_FOR_INPUT: entry<{ reference: string }>({
    message: ({ reference }) =>
      `${reference} asks for input, which Oda does not do; put the name of an environment variable in the braces`,
    fix: 'Put the value in an environment variable or an envFile.',
    example: { reference: 'input:token' },
  }),
  CONFIG_VARIABLE_EMPTY: entry<{ name: string }>({
    message: ({ name }) => `the variable ${name} is empty. If that is meant, write ${name}:- in the braces.`,
    fix: 'Give the variable a value.',
    example: { name: 'TOKEN' },
  }),
  CONFIG_VARIABLE_FOREIGN: fixedEntry(
    'this seems to have a variable in a form that Oda does not fill in. Write $ and then {NAME} or {NAME:-default}.',
    'Rewrite the variable. Until then the text is passed on as it is written.',
  ),
  CONFIG_ENV_LINE: entry<{ slip: keyof typeof ENV_SLIPS }>({
    message: ({ slip }) => ENV_SLIPS[slip],
    fix: 'Write each variable of an envFile once, as NAME=value or NAME="value".',
    example: { slip: 'skipped' },
  }),
  CONFIG_SECRET_SHORT: entry<{ name: string; shortest: number }>({
    message: ({ name, shortest }) =>
      `the value of ${name} has fewer than ${shortest} characters, so it is not taken out of logs and errors.`,
    fix: 'Use a longer secret.',
    example: { name: 'DB_PASSWORD', shortest: 6 },
  }),
  CONFIG_KEY_IGNORED: entry<{ key: string; meant: string | undefined }>({
    message: ({ key, meant }) => `${quote(key)} is ignored.${suggest(meant)}`,
    fix: 'Correct the key, or remove it.',
    example: { key: 'polcy', meant: 'policy' },
  }),
  CONFIG_RESTRICTION_IGNORED: entry<{ key: string }>({
    message: ({ key }) =>
      `${quote(key)} is ignored, so what it restricts is not held. Oda's restrictions are "mode", "network", "policy", "reads", "hidden" and "readOnly" at the top of the file, and a server's "includeTools" and "excludeTools".`,
    fix: "Write the restriction with one of Oda's keys.",
    example: { key: 'permissions' },
  }),
  CONFIG_KEY_MISPLACED: entry<{ key: string; home: keyof typeof HOMES }>({
    message: ({ key, home }) => `${quote(key)} is ignored here. It belongs ${HOMES[home]}.`,
    fix: 'Move the key, or remove it.',
    example: { key: 'timeoutMs', home: 'limits' },
  }),
  CONFIG_KEY_OUTRANKED: entry<{ key: string; winner: string }>({
    message: ({ key, winner }) => `${quote(key)} is ignored, because ${quote(winner)} is given too.`,
    fix: 'Keep one of the two.',
    example: { key: 'httpUrl', winner: 'url' },
  }),
  CONFIG_KEY_REPEATED: entry<{ key: string }>({
    message: ({ key }) => `${quote(key)} is written more than once, and only this last one counts.`,
    fix: 'Merge them into one.',
    example: { key: 'policy' },
  }),
  CONFIG_FILTER_PATTERN: entry<{ pattern: string }>({
    message: ({ pattern }) =>
      `${quote(pattern)} is a pattern, but this list takes exact names. Name each tool, or use the pattern in "policy".`,
    fix: 'A server is not started while a list of its excluded tools cannot be held.',
    example: { pattern: 'delete_*' },
  }),
  CONFIG_FILTER_ARGUMENTS: entry<{ tool: string }>({
    message: ({ tool }) => `arguments are not checked, so this stands for every call to ${quote(tool)}.`,
    fix: 'Write the name alone. To see each call first, set its policy to "ask".',
    example: { tool: 'query' },
  }),
  CONFIG_ALLOWS_NOTHING: entry<{ what: 'tool' | 'server' }>({
    message: ({ what }) => `this leaves no ${what} to use. To allow all, remove it.`,
    fix: 'List what is allowed.',
    example: { what: 'tool' },
  }),
  CONFIG_ROOTS_INVALID: fixedEntry(
    'this is not a list of folders, so the server gets no roots.',
    'Write "roots": ["."] for the workspace, or name other folders.',
  ),
  CONFIG_CONCURRENCY_INVALID: fixedEntry(
    'this is not a positive whole number, so it is ignored.',
    'Write how many calls may overlap, such as 1.',
  ),
  CONFIG_SCOPES_EMPTY: fixedEntry(
    'no scope is named, so a login asks for those that the server suggests.',
    'Name the scopes that a login may ask for.',
  ),
  CONFIG_PATH_INVALID: fixedEntry(
    'this is not a path, so it protects nothing. Write a list of paths, such as ["~/.ssh"].',
    'To forbid every change, set "mode" to "read-only".',
  ),
  CONFIG_PATH_UNGUARDED: fixedEntry(
    'until then, this path is not protected.',
    'Set the variable, or write the path out.',
  ),
  CONFIG_PATH_MISSING: entry<{ path: string; isPattern: boolean }>({
    message: ({ path, isPattern }) =>
      `${path} does not exist. ${isPattern ? 'Patterns are not matched; name each file or folder.' : "A relative path counts from the config file's folder; for one in the workspace, start with the variable workspaceFolder."}`,
    fix: 'Name a file or folder that exists.',
    example: { path: '/home/me/*.pem', isPattern: true },
  }),
  CONFIG_OVERRIDDEN: entry<{ written: string; used: string }>({
    message: ({ written, used }) => `${quote(written)} is overridden by a flag, and ${quote(used)} is used.`,
    fix: 'Remove the flag if the config should hold.',
    example: { written: 'read-only', used: 'full-access' },
  }),
  CONFIG_FULL_ACCESS: entry<{ key: string }>({
    message: ({ key }) => `${quote(key)} is not held in full-access mode.`,
    fix: 'Use workspace-write or read-only.',
    example: { key: 'hidden' },
  }),
  CONFIG_TIMEOUT_CAPPED: entry<{ timeoutMs: number; maxTimeoutMs: number }>({
    message: ({ timeoutMs, maxTimeoutMs }) =>
      `${timeoutMs} ms is cut to ${maxTimeoutMs} ms. To allow more, raise "limits.maxTimeoutMs" in the config.`,
    fix: 'Raise the ceiling too.',
    example: { timeoutMs: 900_000, maxTimeoutMs: 600_000 },
  }),
  CONFIG_POLICY_UNMATCHED: entry<{ pattern: string; nearest: string | undefined }>({
    message: ({ pattern, nearest }) => `the policy for ${quote(pattern)} matches no tool.${suggest(nearest)}`,
    fix: 'Write a server\'s tools as "server.tool" or "server.*". oda tools lists the names.',
    example: { pattern: 'github', nearest: 'github.*' },
  }),
  CONFIG_NOT_UNICODE: fixedEntry(
    'this file is not Unicode, and was read as Windows-1252. Save it as UTF-8.',
    'Save the file as UTF-8, so that its paths and secrets are read as they were meant.',
  ),
  CONFIG_FILE_EMPTY: fixedEntry(
    'this file is empty, so the defaults are used.',
    'Restore the file. If the defaults are meant, write {} in it.',
  ),
  CONFIG_FILE_NOT_READ: entry<{ isBrokenLink: boolean }>({
    message: ({ isBrokenLink }) =>
      `${isBrokenLink ? 'this link leads nowhere' : 'this file is not named config.json'}, so no config is used.`,
    fix: "Put the config at config.json in Oda's config folder, or name it with --config.",
    example: { isBrokenLink: true },
  }),
  CONFIG_MORE_WARNINGS: entry<{ count: number }>({
    message: ({ count }) => `${count} more ${count === 1 ? 'warning is' : 'warnings are'} not shown.`,
    fix: 'Mend those that are shown, or give Oda a config of its own.',
    example: { count: 12 },
  }),
}
