import { ruledPolicy } from '@oda/chat/internal'
import { loadConfig } from '@oda/config'
import { describe, expect, test } from 'vitest'
import { fileWith, local, plain, serversOf, URL } from './entries.js'
import { CONFIG, homeWith } from './home.js'

describe("a server moves in Oda's spelling", () => {
  test.each([
    [
      'gemini',
      {
        command: 'srv',
        args: ['$DIR/a', 'pa$word', '${B:-b}'],
        env: { K: '$MY_KEY' },
        cwd: './sub',
        timeout: 5,
      },
      {
        command: 'srv',
        args: ['${DIR}/a', 'pa$word', '${B:-b}'],
        env: { K: '${MY_KEY:-}' },
        cwd: '${workspaceFolder}/sub',
      },
    ],
    ['gemini', { url: URL, includeTools: [] }, { type: 'sse', url: URL, includeTools: [] }],
    [
      'gemini',
      {
        httpUrl: URL,
        url: 'https://old.example',
        oauth: { enabled: true, scopes: ['a'] },
        excludeTools: ['x'],
      },
      { url: URL, oauth: { scopes: ['a'] }, excludeTools: ['x'] },
    ],
    [
      'opencode',
      { type: 'local', command: ['./bin/srv', '{env:A}'], environment: { B: 'b' }, enabled: true },
      { command: '${workspaceFolder}/bin/srv', args: ['${A:-}'], env: { B: 'b' } },
    ],
    ['opencode', { type: 'remote', url: URL, oauth: false }, { url: URL }],
    [
      'codex',
      'command = "srv"\nenv_vars = ["A", { name = "B" }]\nenv.C = "c"\nenabled_tools = ["x"]\ndisabled_tools = ["y"]',
      { command: 'srv', env: { A: '${A:-}', B: '${B:-}', C: 'c' }, includeTools: ['x'], excludeTools: ['y'] },
    ],
    [
      'codex',
      `url = "${URL}"\nbearer_token_env_var = "T"\nhttp_headers = { A = "a" }\nenv_http_headers = { B = "B" }\nscopes = ["r"]`,
      { url: URL, headers: { A: 'a', B: '${B:-}', Authorization: 'Bearer ${T}' }, oauth: { scopes: ['r'] } },
    ],
    [
      'claude-code',
      { type: 'http', url: '${BASE}/mcp', oauth: { clientId: 'c', callbackPort: 8080 } },
      { url: '${BASE}/mcp', oauth: { clientId: 'c', redirectUri: 'http://localhost:8080/callback' } },
    ],
    [
      'claude-code',
      { type: 'stdio', command: 'docker', args: ['run', '-e', 'GH_TOKEN', 'image'], env: {} },
      { command: 'docker', args: ['run', '-e', 'GH_TOKEN', 'image'], env: { GH_TOKEN: '${GH_TOKEN:-}' } },
    ],
    [
      'claude-desktop',
      { command: 'srv', args: [8], disabledTools: ['x'] },
      { command: 'srv', args: ['8'], excludeTools: ['x'] },
    ],
    [
      'cursor',
      { command: 'srv', args: ['${workspaceFolder}/src', '${workspaceFolderBasename}'] },
      { command: 'srv', args: ['${workspaceFolder}/src', '${workspaceFolderBasename}'] },
    ],
    ['cursor', { url: URL, auth: { CLIENT_ID: '${env:ID}' } }, { url: URL, oauth: { clientId: '${ID:-}' } }],
    [
      'vscode',
      { command: 'srv', envFile: '${userHome}${/}.env' },
      { command: 'srv', envFile: '${userHome}${pathSeparator}.env' },
    ],
  ])('%s: %j', async (client, entry, expected) => {
    const home = homeWith({ ...fileWith(client, entry), '.env': '' })
    home.setup(client)
    expect(home.read(CONFIG).mcpServers).toEqual({ s: expected })
    expect(Object.keys(serversOf(home, client))).toEqual(['oda'])
    const env = {
      XDG_CONFIG_HOME: home.path('.config'),
      DIR: '/d',
      T: 'long-token',
      BASE: 'https://a.example',
    }
    expect(Object.keys((await loadConfig({ env })).servers)).toEqual(['s'])
  })
})

describe('a server stays in the client, with the reason', () => {
  const OFF = 'it is switched off in this client.'
  const ruleIn = place => `${place} has a rule for it that Oda cannot apply.`
  const denied = { permissions: { deny: ['mcp__s__x'] } }
  test.each([
    ['cursor', fileWith('cursor', { ...plain, disabled: true }), OFF],
    ['codex', fileWith('codex', 'command = "srv"\nenabled = false'), OFF],
    ['gemini', fileWith('gemini', plain, { mcp: { excluded: ['s'] } }), OFF],
    ['gemini', fileWith('gemini', plain, { mcp: { allowed: ['other'] } }), OFF],
    [
      'gemini',
      { ...fileWith('gemini', plain), '.gemini/mcp-server-enablement.json': { s: { enabled: false } } },
      OFF,
    ],
    ['opencode', fileWith('opencode', local, { tools: { 's*': false } }), OFF],
    [
      'claude-code',
      { ...fileWith('claude-code', plain), '.claude/settings.json': { permissions: { deny: ['mcp__s'] } } },
      OFF,
    ],
    [
      'vscode',
      fileWith('vscode', { ...plain, env: { K: '${input:key}' } }),
      'only the client can fill in ${input:key}.',
    ],
    [
      'cursor',
      fileWith('cursor', { ...plain, args: ['${workspaceFolder:api}'] }),
      'only the client can fill in ${workspaceFolder:api}.',
    ],
    [
      'cursor',
      {
        cursor: {
          mcpServers: {
            s: { ...plain, args: ['${workspaceFolder}'] },
            oda: { command: 'oda', args: ['mcp', '--workspace', '/shop'] },
          },
        },
      },
      'only the client can fill in ${workspaceFolder}.',
    ],
    [
      'opencode',
      fileWith('opencode', { ...local, environment: { K: '{file:key}' } }),
      'only the client can fill in {file:key}.',
    ],
    [
      'vscode',
      fileWith('vscode', { ...plain, sandboxEnabled: true }),
      'Oda cannot honour its "sandboxEnabled" as written.',
    ],
    [
      'gemini',
      fileWith('gemini', { url: URL, oauth: { tokenUrl: URL } }),
      'Oda cannot honour its "oauth.tokenUrl" as written.',
    ],
    [
      'claude-code',
      fileWith('claude-code', { type: 'ws', url: 'ws://a' }),
      'Oda cannot honour its "type" as written.',
    ],
    ['cursor', fileWith('cursor', 'srv'), 'Oda cannot honour its "command", "url" as written.'],
    [
      'codex',
      fileWith('codex', 'command = "sh"\nargs = ["-c", "run ${X}"]'),
      'its "args" has text that the client passes on as written, and that Oda would take for a variable.',
    ],
    [
      'claude-desktop',
      fileWith('claude-desktop', { ...plain, cwd: 'sub' }),
      'its "cwd" is a relative path, and only the client knows where that counts from.',
    ],
    [
      'gemini',
      fileWith('gemini', { ...plain, excludeTools: ['x*'] }),
      `its list of tools has the pattern "x*", and Oda's lists take exact names.`,
    ],
    [
      'opencode',
      fileWith('opencode', local, { permission: { 's_*-draft': 'allow', 's_rm*': 'deny' } }),
      'its rules "*-draft", "rm*" overlap, and Oda might let the other one win.',
    ],
    [
      'opencode',
      fileWith('opencode', local, { agent: { plan: { tools: { s_x: false } } } }),
      ruleIn('agent.plan'),
    ],
    [
      'opencode',
      { ...fileWith('opencode', local), '.config/opencode/agents/a.md': '---\ntools:\n  s_x: false\n---\n' },
      ruleIn('~/.config/opencode/agents/a.md'),
    ],
    [
      'opencode',
      { ...fileWith('opencode', local), 'work/opencode.json': { tools: { s_x: false } } },
      ruleIn('~/work/opencode.json'),
    ],
    [
      'gemini',
      {
        ...fileWith('gemini', plain),
        '.gemini/policies/a.toml': '[[rule]]\nmcpName = "s"\nargsPattern = "x"\ndecision = "deny"',
      },
      ruleIn('~/.gemini/policies/a.toml'),
    ],
    [
      'gemini',
      { ...fileWith('gemini', plain), 'work/.gemini/settings.json': { mcp: { excluded: ['s'] } } },
      ruleIn('~/work/.gemini/settings.json'),
    ],
    [
      'claude-code',
      {
        ...fileWith('claude-code', plain, { projects: { 'HOME/shop': {} } }),
        'shop/.claude/settings.local.json': denied,
      },
      ruleIn('~/shop/.claude/settings.local.json'),
    ],
    [
      'claude-code',
      {
        ...fileWith('claude-code', plain),
        '.claude/settings.json': { hooks: { PreToolUse: [{ matcher: 'mcp__s__.*' }] } },
      },
      ruleIn('~/.claude/settings.json'),
    ],
    [
      'claude-code',
      fileWith('claude-code', plain, { projects: { '/shop': { mcpServers: { s: plain } } } }),
      "a project sets it up (/shop), and Oda's config holds for every project.",
    ],
    [
      'claude-code',
      {
        ...fileWith('claude-code', plain, { projects: { 'HOME/shop': {} } }),
        'shop/.mcp.json': { mcpServers: { s: plain } },
      },
      "a project sets it up (~/shop/.mcp.json), and Oda's config holds for every project.",
    ],
    [
      'opencode',
      { ...fileWith('opencode', local), '.config/opencode/opencode.jsonc': { mcp: { s: { timeout: 1 } } } },
      "it is written in more than one of the client's files.",
    ],
    [
      'opencode',
      fileWith('opencode', local, { permission: { '*': 'deny', 's_*': 'allow' } }),
      `the client's settings keep it from using "oda", so the server would be out of reach.`,
    ],
    [
      'cursor',
      { ...fileWith('cursor', plain), [CONFIG]: { servers: { s: { command: 'other' } } } },
      `Oda's config has another server of this name, which differs in "command". To move this one, rename it or make the two the same, and run setup again.`,
    ],
    [
      'cursor',
      { ...fileWith('cursor', plain), [CONFIG]: { mcp: { allowed: ['other'] } } },
      "Oda's config leaves a server of this name out.",
    ],
  ])('%s, case %$', (client, files, reason) => {
    const home = homeWith(files)
    const before = serversOf(home, client).s
    expect(home.setup(client)).toContain(`\n  keep    s: ${reason}\n`)
    expect(serversOf(home, client).s).toEqual(before)
    expect(home.read(CONFIG).mcpServers).toBeUndefined()
  })

  test("a project's broken file is named, and stops nothing", () => {
    const home = homeWith({ ...fileWith('claude-code', plain), 'work/.mcp.json': '{ "a" }' })
    expect(home.setup('claude-code')).toContain(
      'a file could not be checked for servers and restrictions: ~/work/.mcp.json:1:7: not valid JSON: colon expected',
    )
    expect(home.read(CONFIG).mcpServers).toEqual({ s: plain })
  })
})

describe('restrictions', () => {
  const decisions = (home, ...tools) =>
    tools.map(tool => ruledPolicy(home.read(CONFIG).policy ?? {}, ['s', tool]))

  test.each([
    [
      'claude-code',
      {
        ...fileWith('claude-code', plain),
        '.claude/settings.json': {
          permissions: {
            allow: ['mcp__s', 'mcp__s__rm_all'],
            ask: ['mcp__s__put'],
            deny: ['mcp__s__rm*', 'mcp__t__get'],
          },
        },
      },
    ],
    [
      'opencode',
      fileWith('opencode', local, {
        tools: { s_rm_all: true },
        permission: { 's_*': 'allow', s_put: 'ask', 's_rm*': 'deny' },
      }),
    ],
    [
      'gemini',
      {
        ...fileWith(
          'gemini',
          { ...plain, trust: true },
          { tools: { exclude: ['rm_all', 'run_shell_command'] } },
        ),
        '.gemini/policies/a.toml':
          '[[rule]]\nmcpName = "s"\ntoolName = ["put"]\ndecision = "ask_user"\npriority = 1',
      },
    ],
  ])("%s's rules decide the same in Oda", (client, files) => {
    const home = homeWith(files)
    home.setup(client)
    expect(decisions(home, 'get', 'put', 'rm_all')).toEqual(['allow', 'ask', 'deny'])
  })

  test("Codex's approval modes become rules", () => {
    const modes =
      'default_tools_approval_mode = "approve"\ntools.a.approval_mode = "prompt"\ntools.b.approval_mode = "auto"'
    const home = homeWith(fileWith('codex', `command = "srv"\n${modes}`))
    home.setup('codex')
    expect(home.read(CONFIG).policy).toEqual({ 's.*': 'allow', 's.a': 'ask', 's.b': 'ask' })
  })

  test("Cursor's denied tools become rules", () => {
    const permissions = { deny: ['Mcp(*:rm)', 'Shell(rm)'] }
    const home = homeWith({ ...fileWith('cursor', plain), '.cursor/cli-config.json': { permissions } })
    home.setup('cursor')
    expect(home.read(CONFIG).policy).toEqual({ 's.rm': 'deny' })
  })

  test.each([[['gemini codex']], [['codex', 'gemini']], [['gemini', 'codex']]])(
    'the same server in two clients gets the stricter of each restriction, set up as %j',
    runs => {
      const home = homeWith({
        ...fileWith('gemini', {
          ...plain,
          env: { K: '$K' },
          trust: true,
          includeTools: ['a', 'b'],
          excludeTools: ['x'],
        }),
        ...fileWith(
          'codex',
          'command = "srv"\nenv_vars = ["K"]\nenabled_tools = ["b", "c"]\ndisabled_tools = ["y"]',
        ),
      })
      const plans = runs.map(names => home.setup(names)).join()
      expect(plans).toContain(
        "merge   s (Oda's config has the same server, and the stricter restrictions hold;",
      )
      const { includeTools, excludeTools } = home.read(CONFIG).mcpServers.s
      expect([includeTools, excludeTools.toSorted(), decisions(home, 'b')]).toEqual([
        ['b'],
        ['x', 'y'],
        [undefined],
      ])
    },
  )

  test("neither a client's rule nor one in Oda's config loosens the other", () => {
    const policy = { '*rm': 'deny', 's.put_one': 'allow', 's.get': 'allow' }
    const home = homeWith({
      ...fileWith('opencode', local, { permission: { 's_*': 'allow', 's_put*': 'ask', s_force_rm: 'ask' } }),
      [CONFIG]: { policy },
    })
    home.setup('opencode')
    expect(decisions(home, 'rm', 'force_rm', 'put_one', 'get', 'other')).toEqual([
      'deny',
      'deny',
      'ask',
      'allow',
      'allow',
    ])
  })

  test.each([
    [{ '*rm': 'deny' }, { 's_put*': 'allow' }, { put_rm: 'deny', put_one: 'allow' }],
    [{ '*drop*': 'ask' }, { 's_table*': 'allow' }, { table_drop_all: 'ask', table_get: 'allow' }],
    [{ 's.*_everything': 'allow' }, { 's_rm*': 'deny' }, { rm_everything: 'deny', get_everything: 'allow' }],
  ])(
    "where Oda's %j and the client's %j overlap in part, the stricter holds",
    (policy, permission, expected) => {
      const home = homeWith({ ...fileWith('opencode', local, { permission }), [CONFIG]: { policy } })
      home.setup('opencode')
      expect(decisions(home, ...Object.keys(expected))).toEqual(Object.values(expected))
    },
  )

  test('the plan says when a client can reach, through Oda, a server that it has switched off', () => {
    const home = homeWith({
      ...fileWith('cursor', plain),
      ...fileWith('codex', 'command = "srv"\nenabled = false'),
    })
    expect(home.setup('codex cursor')).toContain(
      `Oda's config has "s", which Codex has switched off or keeps its own entry for. Codex can reach Oda's all the same, under Oda's rules.`,
    )
  })
})
