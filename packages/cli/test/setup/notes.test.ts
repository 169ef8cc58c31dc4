import { expect, test } from 'vitest'
import { CONFIG, homeWith } from './home.js'

const plain = { command: 'srv' }
const local = { type: 'local', command: ['srv'] }

test.each([
  [{ includeTools: ['b'] }, {}],
  [{ excludeTools: ['a'] }, {}],
  [{}, { tools: { exclude: ['mcp_s_a'] } }],
])('a merge with %j and %j would leave no tool, so the server stays', (lists, settings) => {
  const home = homeWith({
    codex: '[mcp_servers.s]\ncommand = "srv"\nenabled_tools = ["a"]',
    gemini: { mcpServers: { s: { ...plain, ...lists } }, ...settings },
  })
  expect(home.setup('codex gemini')).toContain(
    "keep    s: Oda's config has the same server with other tools, and the restrictions of both would leave it none.",
  )
  expect(home.read(CONFIG).mcpServers.s).toEqual({ ...plain, includeTools: ['a'] })
  expect(home.read('gemini').mcpServers.s).toEqual({ ...plain, ...lists })
})

test("a server that opencode asks about stays, as opencode cannot show Oda's questions", () => {
  const home = homeWith({ opencode: { mcp: { s: local }, permission: { '*': 'ask' } } })
  expect(home.setup('opencode')).toContain('keep    s: the client asks before its tools run')
  expect([home.read('opencode').mcp.s, home.read(CONFIG).policy]).toEqual([local, undefined])
})

test.each([
  [
    'opencode',
    { opencode: { permission: { bash: 'deny', edit: 'ask', read: { '*': 'allow', '*.env': 'deny' } } } },
    '"bash", "read *.env"',
  ],
  [
    'claude-code',
    { '.claude/settings.json': { permissions: { deny: ['Read(./.env)', 'mcp__s__x', 'WebFetch'] } } },
    '"Read(./.env)", "WebFetch"',
  ],
  [
    'gemini',
    {
      gemini: { tools: { exclude: ['run_shell_command', 'save_memory'] } },
      '.gemini/policies/a.toml': '[[rule]]\ntoolName = "web_fetch"\ndecision = "deny"',
    },
    '"run_shell_command", "web_fetch"',
  ],
  [
    'cursor',
    { '.cursor/cli-config.json': { permissions: { deny: ['Mcp(s:x)', 'Shell(rm)'] } } },
    '"Shell(rm)"',
  ],
])("the plan names %s's own denials, which do not bind programs", (client, files, rules) => {
  expect(homeWith(files).setup(client)).toContain(
    `does not hold for Oda's programs: ${rules}. In Oda's config, put such paths under "hidden"`,
  )
})

test.each([
  [['cursor gemini'], { mcp: { excluded: ['db'] } }],
  [['cursor', 'gemini'], { mcp: { excluded: ['db'] } }],
  [['gemini', 'cursor'], { mcp: { excluded: ['db'] } }],
  [['gemini', 'cursor'], { mcp: { allowed: ['open'] } }],
  [['cursor', 'gemini'], { mcpServers: { db: { command: 'other' } } }],
])('set up as %j, Gemini CLI with %j is said to reach the server of another client', (runs, gemini) => {
  const home = homeWith({ cursor: { mcpServers: { db: plain, open: plain } }, gemini })
  const plans = runs.map(names => home.setup(names)).join('\n')
  expect(plans.match(/Oda's config has ".*/g)).toEqual([
    expect.stringMatching(/^Oda's config has "db", which Gemini CLI .* setup gemini --config FILE$/),
  ])
  expect(plans.match(/Cursor and Gemini CLI share this config/g)).toHaveLength(1)
})

test.each([
  [undefined, true],
  ['', true],
  ['*', true],
  ['.*', true],
  ['Bash|mcp__.*', true],
  ['Bash', false],
])('a hook with the matcher %j gets a note: %j', (matcher, isNoted) => {
  const home = homeWith({ '.claude/settings.json': { hooks: { PreToolUse: [{ matcher }] } } })
  expect(home.setup('claude-code').includes('a PreToolUse hook in ~/.claude/settings.json')).toBe(isNoted)
})

test('a name that is taken is explained by the keys that differ, without their values', () => {
  const home = homeWith({
    cursor: { mcpServers: { s: { ...plain, args: ['secret-1'], env: { A: 'a', T: 'secret-2' } } } },
    [CONFIG]: { mcpServers: { s: { ...plain, env: { A: 'a', T: 'secret-3' } } } },
  })
  const plan = home.setup('cursor')
  expect(plan).toContain('which differs in "env.T", "args".')
  expect(plan).not.toContain('secret-')
})

test('one command allows all moved servers, and what holds for several clients is said once', () => {
  const home = homeWith({
    gemini: { mcpServers: { a: plain, trusted: { ...plain, trust: true }, b: plain } },
    cursor: { mcpServers: { c: plain } },
  })
  const plan = home.setup('gemini cursor')
  expect(plan).toMatch(/run: .* allow .*'a\.\*' 'b\.\*'\n/)
  expect(plan.match(/in .*your other variables/g)).toEqual([
    'in Gemini CLI and Cursor, servers got your other variables',
  ])
  expect(home.undo('gemini cursor').match(/remove .*/g)).toEqual(['remove  ~/.config/oda/config.json'])
})

test('undo says that the client gets its old entry, and which rules go', () => {
  const home = homeWith({
    gemini: { mcpServers: { s: { ...plain, env: { T: 'old' } }, t: { ...plain, trust: true } } },
  })
  home.setup('gemini')
  home.write(CONFIG, home.text(CONFIG).replace('"old"', '"new"'))
  const plan = home.undo('gemini')
  expect(plan.match(/the client gets .*/g)).toEqual([
    `the client gets its old entry for s back, without what you have changed in Oda's config since: "env.T".`,
  ])
  expect(plan).toContain('the rules that setup wrote go, even if you have set the same since: t.*: allow')
})
