import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { saved } from './support.js'

const server = { command: 'x' }
const local = more => ({ mcpServers: { a: { ...server, ...more } } })
const remote = more => ({ mcpServers: { a: { url: 'http://x', ...more } } })
const withoutPlace = warnings => warnings.map(text => text.replace(/^oda\.json:\d+:\d+: /, ''))

test.each([
  [
    { context_servers: { a: { command: { path: 'x' } }, b: { settings: {} } } },
    'context_servers: ',
    ' ("a", "b")',
  ],
  [{ mcp: { servers: { a: server } } }, 'mcp.servers: ', ' ("a")'],
  [{ mcp: { a: { type: 'local', command: ['x'] } } }, 'mcp: ', ' ("a")'],
  [{ ...local(), projects: { '/p': { mcpServers: { b: server } } } }, 'projects./p.mcpServers: ', ' ("b")'],
  [{ ...local(), b: { url: 'http://x' } }, '', ' ("b")'],
  [{ extensions: [server] }, 'extensions: ', ' ("0")'],
  [server, '', ''],
])('the servers of %j get a warning that says where they must be', async (content, where, names) => {
  expect(withoutPlace(await saved(content).warnings())).toEqual([
    `${where}servers here are not read${names}. Put each by name under "mcpServers", at the top of the file.`,
  ])
})

test.each(['mcp_servers', 'mcp.servers', 'mcpservers', 'mcpServer'])(
  'servers under %s get both the cause and the cure',
  async key => {
    expect(await saved({ [key]: { a: server } }).warnings()).toEqual([
      `oda.json:2:3: ${key}: servers here are not read ("a"). Put each by name under "mcpServers", at the top of the file.`,
      `oda.json:2:3: "${key}" is ignored. Did you mean "mcpServers"?`,
    ])
  },
)

test.each([
  [{ readonly: ['/a'] }, '"readonly" is ignored. Did you mean "readOnly"?'],
  ['', 'oda.json: this file is empty, so the defaults are used.'],
  [{ timeoutMs: 5 }, '"timeoutMs" is ignored here. It belongs under "limits".'],
  [{ permissions: { deny: ['Bash'] } }, '"permissions" is ignored, so what it restricts is not held.'],
  [{ excludeTools: ['a'] }, '"excludeTools" is ignored, so what it restricts is not held.'],
  [{ tools: { exclude: ['a'] } }, '"tools" is ignored, so what it restricts is not held.'],
  [{ oda: { hidden: ['/a'] } }, 'oda: "hidden" is ignored, so what it restricts is not held.'],
  [{ mcp: { exclude: ['a'] } }, 'mcp: "exclude" is ignored. Did you mean "excluded"?'],
  [
    { ...local(), mcp: { excluded: ['aa'] } },
    'mcp.excluded.0: the config has no server "aa". Did you mean "a"?',
  ],
  [{ ...local(), mcp: { excluded: { a: true } } }, "mcp.excluded: this is not a server's name"],
  [{ ...local(), mcp: { allowed: [] } }, 'mcp.allowed: this leaves no server to use.'],
  [{ ...local({ disabled: true }), servers: { a: server } }, 'is started from its entry under "servers".'],
  [local({ exludeTools: ['b'] }), 'mcpServers.a: "exludeTools" is ignored. Did you mean "excludeTools"?'],
  [local({ disable: true }), '"disable" is ignored. Did you mean "disabled"?'],
  [local({ readOnly: true }), '"readOnly" is ignored, so what it restricts is not held.'],
  [local({ tools: { b: false } }), '"tools" is ignored, so what it restricts is not held.'],
  [local({ policy: { b: 'deny' } }), '"policy" is ignored here. It belongs at the top of the file.'],
  [local({ environment: { A: 'b' } }), '"environment" is ignored.'],
  [local({ headers: { A: 'b' } }), '"headers" is ignored here. It belongs to a server with a url.'],
  [remote({ env: { A: 'b' } }), '"env" is ignored here. It belongs to a server with a command.'],
  [remote({ httpUrl: 'http://y' }), '"httpUrl" is ignored, because "url" is given too.'],
  [
    remote({ oauth: { client_id: 'b' } }),
    'mcpServers.a.oauth: "client_id" is ignored. Did you mean "clientId"?',
  ],
  [
    remote({ oauth: { scope: 'b', scopes: ['c'] } }),
    '"scopes" is ignored, because "oauth.scope" is given too.',
  ],
  [remote({ oauth: { scopes: [] } }), 'no scope is named'],
  [local({ includeTools: ['b(c)'] }), 'arguments are not checked, so this stands for every call to "b".'],
  [local({ includeTools: ['get_*'] }), '"get_*" is a pattern, but this list takes exact names.'],
  [local({ includeTools: [] }), 'this leaves no tool to use.'],
  [local({ concurrency: 1.5 }), 'concurrency: this is not a positive whole number, so it is ignored.'],
  [local({ env: { A: '${EMPTY}' } }), 'env.A: the variable EMPTY is empty.'],
  ...['$TOKEN', '{env:TOKEN}', '%APPDATA%', '${config:a.b}', '${A:-${B}}'].map(text => [
    local({ args: [text] }),
    'args.0: this seems to have a variable in a form that Oda does not fill in.',
  ]),
  [local({ env: { DB_PASSWORD: 'abc' } }), 'the value of DB_PASSWORD has fewer than 6 characters'],
  [{ readOnly: true }, 'readOnly: this is not a path, so it protects nothing.'],
  [{ hidden: ['${UNSET}/a'] }, 'in the braces: until then, this path is not protected.'],
  [{ hidden: ['~/*.pem'] }, 'does not exist. Patterns are not matched'],
  [{ hidden: ['.env'] }, ".env does not exist. A relative path counts from the config file's folder"],
  [{ mode: 'full-access', hidden: ['/a'] }, '"hidden" is not held in full-access mode.'],
  [{ mode: 'full-access', network: 'deny' }, '"network" is not held in full-access mode.'],
  [{ limits: { timeoutMs: 900_000 } }, 'limits.timeoutMs: 900000 ms is cut to 600000 ms.'],
  ['{ "policy": { "a": "deny" },\n"policy": {} }', 'oda.json:2:1: "policy" is written more than once'],
  [
    '{ "servers": { "a": { "command": "x", "env": { "B": "", "B": "" } } } }',
    'servers.a.env: "B" is written more',
  ],
  [Buffer.from('{ "hidden": ["/caf\xe9"] }', 'latin1'), 'oda.json: this file is not Unicode'],
])('%j loads with one warning: %s', async (content, warning) => {
  expect(await saved(content, { EMPTY: '' }).warnings()).toEqual([expect.stringContaining(warning)])
})

test.each([
  [{ ...local(), hooks: { Stop: [{ type: 'command', command: 'x' }] }, lsp: { go: server }, theme: 'dark' }],
  [local({ type: 'stdio', description: 'A', alwaysAllow: ['b'], trust: true, '//': 'a note', headers: {} })],
  [
    local({
      args: ['-c', 'echo $HOME'],
      env: { MAX_TOKENS: 100, USE_TOKEN: true, P: 'pa$$WORD', E: '${EMPTY:-}' },
    }),
  ],
  [{ ...local(), servers: { a: server } }],
  [{ mode: 'full-access', hidden: [], limits: { maxTimeoutMs: 5 } }],
  ['{ "//": "one", "//": "two", "$schema": "a", "inputs": [] }'],
])('%j loads with no warning', async content => {
  expect(await saved(content, { EMPTY: '' }).warnings()).toEqual([])
})

test('an option wins over the file, with a warning only if it lifts a restriction', async () => {
  const { load, warnings } = saved({ mode: 'workspace-write', network: 'deny', readOnly: ['/a'] })
  const wider = { mode: 'full-access', network: 'allow' }
  expect(await load(wider)).toMatchObject(wider)
  expect(await warnings(wider)).toEqual([
    'oda.json:2:3: mode: "workspace-write" is overridden by a flag, and "full-access" is used.',
    'oda.json:3:3: network: "deny" is overridden by a flag, and "allow" is used.',
    'oda.json:4:3: "readOnly" is not held in full-access mode.',
  ])
  expect(await load({ mode: 'read-only' })).toMatchObject({ mode: 'read-only', warnings: [] })
})

test('each doubtful line of an env file is named by its number, and never quoted', async () => {
  const { folder, warnings } = saved(local({ envFile: '.env' }))
  const lines = [
    'A="one',
    'two" # fine',
    "B='${A}' ",
    'set C=1',
    'D="a\\"b"',
    'E=pass#word',
    'F=${A}',
    'A=2',
    'G="open',
  ]
  writeFileSync(join(folder, '.env'), lines.join('\r\n'))
  expect((await warnings()).map(text => text.split(/[,.] /)[0])).toEqual([
    '.env:4: this line is skipped',
    '.env:5: the text after the closing quote is skipped',
    '.env:6: the value ends at the #',
    '.env:7: variables are not filled in here',
    '.env:8: this variable is set again',
    '.env:9: the quote is never closed',
  ])
})

test("a file that was meant as the user's config, and is not read, is named", async () => {
  const { folder, warnings } = saved({})
  mkdirSync(join(folder, 'oda'))
  symlinkSync('gone', join(folder, 'oda/config.json'))
  writeFileSync(join(folder, 'oda/config.jsonc'), '{}')
  expect(await warnings({ path: undefined })).toEqual([
    'oda/config.json: this link leads nowhere, so no config is used.',
    'oda/config.jsonc: this file is not named config.json, so no config is used.',
  ])
})

test('warnings after the fiftieth are counted', async () => {
  const warnings = await saved({ hidden: Array(60).fill(1) }).warnings()
  expect(warnings.slice(50)).toEqual(['oda.json: 10 more warnings are not shown.'])
})
