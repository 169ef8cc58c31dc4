import { describe, expect, test } from 'vitest'
import { bin } from '../support.js'
import { plain, serversOf, URL } from './entries.js'
import { CONFIG, FILES, homeWith } from './home.js'

describe("Oda's entry", () => {
  test('each client gets absolute paths, the variables that Oda needs, and its own settings', () => {
    const variables = { XDG_STATE_HOME: '/state', HTTPS_PROXY: 'http://proxy.example' }
    const home = homeWith(
      { [CONFIG]: { limits: { maxTimeoutMs: 900_000 }, mcpServers: { s: { url: '${S_URL}' } } } },
      variables,
    )
    const plan = home.setup(Object.keys(FILES).join(' '))
    const [command, ...args] = [process.execPath, bin, 'mcp', '--config', home.path(CONFIG)]
    const env = { XDG_STATE_HOME: '/state' }
    const editor = {
      type: 'stdio',
      command,
      args,
      env: { ...env, S_URL: '${env:S_URL}', HTTPS_PROXY: '${env:HTTPS_PROXY}' },
    }
    expect(
      Object.fromEntries(Object.keys(FILES).map(client => [client, serversOf(home, client).oda])),
    ).toEqual({
      'claude-code': { type: 'stdio', command, args, env },
      'claude-desktop': { command, args, env: variables },
      cursor: editor,
      vscode: editor,
      codex: {
        command,
        args,
        env,
        env_vars: expect.arrayContaining(['S_URL', 'https_proxy', 'NO_PROXY', 'NODE_EXTRA_CA_CERTS']),
        required: true,
        startup_timeout_sec: 60,
        tool_timeout_sec: 930,
        default_tools_approval_mode: 'approve',
      },
      gemini: {
        command,
        args,
        env: { ...env, S_URL: '${S_URL}', HTTPS_PROXY: '${HTTPS_PROXY}' },
        timeout: 930_000,
        trust: true,
      },
      opencode: { type: 'local', command: [command, ...args], environment: env, timeout: 930_000 },
    })
    expect(plan).toContain("Gemini CLI will run Oda's programs without asking (trust = true).")
    expect(plan).toContain("Oda's config uses S_URL, which Claude Desktop may not pass on.")
  })

  test.each([
    {
      command: 'node',
      args: ['/old/packages/cli/bin/oda.js', 'mcp', '--config', '~/team.json', '--console'],
    },
    { command: 'npx', args: ['-y', '@oda/cli@latest', 'mcp', '--config', '~/team.json', '--console'] },
    { command: 'oda mcp --config ~/team.json --console' },
  ])('%j keeps its name, flags, settings and config', entry => {
    const home = homeWith({
      gemini: { mcpServers: { runner: { ...entry, trust: false, env: { A: 'a' } }, s: plain } },
    })
    home.setup('gemini')
    const args = [bin, 'mcp', '--config', '~/team.json', '--console']
    expect(serversOf(home, 'gemini')).toEqual({
      runner: { command: process.execPath, args, trust: false, env: { A: 'a' }, timeout: 630_000 },
    })
    expect(home.read('team.json').mcpServers).toEqual({ s: plain })
    expect(() => home.plan('gemini', { config: 'other.json' })).toThrow(
      'already starts Oda with the config ~/team.json',
    )
  })

  test.each([
    [
      { command: 'sh', args: ['-c', 'cd ~ && oda mcp'] },
      'setup cannot tell which config the entry "oda" starts Oda with.',
    ],
    [
      { command: 'oda', args: ['mcp', '--config=oda.json'] },
      'setup cannot tell which config the entry "oda" starts Oda with.',
    ],
    [
      { command: 'oda', args: ['mcp', '--config', '~/.cursor/mcp.json'] },
      'the entry "oda" gives Oda this very file as its config.',
    ],
  ])('with %j nothing changes', (oda, reason) => {
    const home = homeWith({ cursor: { mcpServers: { oda, s: plain } } })
    const before = home.snapshot()
    expect(home.setup('cursor')).toContain(`keep    s: ${reason}`)
    expect(home.snapshot()).toEqual(before)
  })

  test('one that finds its config through a folder of its own keeps that config', () => {
    const oda = { command: 'oda', args: ['mcp'], env: { XDG_CONFIG_HOME: 'HOME/team' } }
    const home = homeWith({ cursor: { mcpServers: { oda, s: plain } } })
    home.setup('cursor')
    expect(serversOf(home, 'cursor').oda.args.at(-1)).toBe(home.path('team/oda/config.json'))
    expect(home.read('team/oda/config.json').mcpServers).toEqual({ s: plain })
  })

  test('it takes another name if its own is taken, and joins the list of allowed servers', () => {
    const home = homeWith({ gemini: { mcp: { allowed: ['oda'] }, mcpServers: { oda: { httpUrl: URL } } } })
    home.setup('gemini')
    expect(Object.keys(serversOf(home, 'gemini'))).toEqual(['oda', 'oda-2'])
    expect(home.read('gemini').mcp.allowed).toEqual(['oda', 'oda-2'])
  })

  test("it gets setup's flags, and no trust with Full access", () => {
    const home = homeWith()
    home.setup('gemini', { mode: 'full-access', allowNetwork: true, yes: true })
    const { args, trust } = serversOf(home, 'gemini').oda
    expect([args.slice(4), trust]).toEqual([['--mode', 'full-access', '--allow-network'], undefined])
  })

  test('the plan says which servers depend on the workspace', () => {
    const home = homeWith({ vscode: { servers: { s: { ...plain, cwd: '${workspaceFolder}' }, t: plain } } })
    expect(home.setup('vscode').match(/\S+ gets Oda's workspace.*/g)).toEqual([
      "s gets Oda's workspace as the variable workspaceFolder. It needs a client with a project open.",
    ])
  })

  test('the plan names the logins to make, and the clients that lack a new variable, but no secret', () => {
    const keyed = { url: `${URL}?key=secret-1`, headers: { 'X-Api-Key': 'secret-2', Team: '${env:TEAM}' } }
    const home = homeWith({ cursor: { mcpServers: { open: { url: URL }, keyed } } })
    home.setup('codex')
    const plan = home.setup('cursor')
    expect(plan.match(/run: .* login .*/g)).toEqual([expect.stringMatching(/oda(\.js)? login .*open$/)])
    expect(plan).toMatch(
      /Oda's config uses TEAM, which Codex may not pass on\. Run: .*oda(\.js)? setup codex\n/,
    )
    expect(plan).not.toContain('secret-')
    home.setup('codex')
    expect(serversOf(home, 'codex').oda.env_vars).toContain('TEAM')
  })
})
