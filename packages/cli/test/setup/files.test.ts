import { chmodSync, lstatSync, readdirSync, rmSync, statSync, symlinkSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { CONFIG, FILES, homeWith } from './home.js'

const plain = { command: 'srv' }
const JSONC =
  '{\n\t// one\n\t"theme": "caf\xe9", /* two */\n\t"mcpServers": {\n\t\t"s": {\n\t\t\t// three\n\t\t\t"command": "srv",\n\t\t},\n\t},\n}\n'
const SETTINGS = 'model = "m" # one\nnote = """\n[mcp_servers.s]\ncommand = "text"\n"""\n'
const TABLES = `${SETTINGS}\n# two\n[mcp_servers.s]\ncommand = 'srv'\nargs = [\n  "a", # three\n]\n\n[tui]\nwide = true\n\n[mcp_servers."s".env]\nK = "v"`
const modeOf = path => statSync(path).mode & 0o777

/** Sets `client` up twice and undoes it. `check` runs in between. */
function roundTrip(home, client, check) {
  const before = home.snapshot()
  home.setup(client)
  check()
  const after = home.snapshot()
  expect(home.plan(client).changing).toEqual([])
  home.setup(client)
  expect(home.snapshot()).toEqual(after)
  home.undo(client)
  expect(home.snapshot()).toEqual(before)
}

describe('files as people save them', () => {
  test.each([
    ['UTF-8', text => Buffer.from(text), 'utf8'],
    ['a BOM and CRLF', text => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`), 'utf8'],
    ['UTF-16', text => Buffer.from(`\ufeff${text}`, 'utf16le'), 'utf16le'],
    ['Windows-1252', text => Buffer.from(text, 'latin1'), 'latin1'],
  ])('JSON in %s keeps its encoding, line ends and comments', (_, save, encoding) => {
    const home = homeWith({ gemini: save(JSONC) })
    roundTrip(home, 'gemini', () => {
      const [, , bytes] = home.snapshot().find(([name]) => name === FILES.gemini)
      const [text, old] = [Buffer.from(bytes, 'latin1'), save(JSONC)].map(one => one.toString(encoding))
      expect(text.split('"mcpServers"')[0]).toBe(old.split('"mcpServers"')[0])
      expect(text).toContain('// three')
      expect(new Set(text.match(/\r?\n/g))).toEqual(new Set(old.match(/\r?\n/g)))
      expect(Object.keys(home.read('gemini').mcpServers)).toEqual(['oda'])
    })
  })

  test.each([
    ['tables', TABLES],
    ['tables with a BOM and CRLF', `\ufeff${TABLES.replaceAll('\n', '\r\n')}`],
    [
      'dotted keys',
      `${SETTINGS}mcp_servers.s.command = "srv" # two\ntui.wide = true\nmcp_servers.s.args = ["a"] # three\nmcp_servers.s.env.K = "v"\n`,
    ],
    [
      'inline tables in a table',
      `${SETTINGS}[mcp_servers] # two\ns = { command = "srv", args = ["a"], env = { K = "v" } } # three\n[tui]\nwide = true\n`,
    ],
    [
      'one inline table',
      `${SETTINGS}mcp_servers = { s.command = "srv", s.args = [ # two\n"a"], s.env = { K = "v" } } # three\ntui = { wide = true }\n`,
    ],
  ])('TOML with %s keeps its comments and other settings, also through an undo after a change', (_, toml) => {
    const home = homeWith({ codex: toml })
    const settings = home.read('codex')
    roundTrip(home, 'codex', () => {
      expect(home.read(CONFIG).mcpServers).toEqual({ s: { command: 'srv', args: ['a'], env: { K: 'v' } } })
      expect(home.read('codex')).toEqual({ ...settings, mcp_servers: { oda: expect.anything() } })
      expect(home.text('codex').match(/# \w+/g)).toEqual(['# one', '# two', '# three'])
      expect(new Set(home.text('codex').match(/\r?\n/g))).toEqual(new Set(toml.match(/\r?\n/g)))
    })
    home.setup('codex')
    home.write('codex', `${home.text('codex')}\n[later]\nkey = 1\n`)
    home.undo('codex')
    expect(home.read('codex')).toEqual({ ...settings, later: { key: 1 } })
    expect(home.text('codex').match(/# \w+/g)).toEqual(['# one', '# two', '# three'])
  })

  test.each([
    '[mcp_servers.mine]\ncommand = "oda" # one\nargs = ["mcp"]\n[mcp_servers.mine.env]\nA = "a"\n',
    '[mcp_servers]\nmine = { command = "oda", args = ["mcp"], env = { A = "a" } } # one',
    'mcp_servers.mine.command = "oda" # one\nmcp_servers.mine.args = ["mcp"]\nmcp_servers.mine.env.A = "a"\n[tui]\n',
  ])("Oda's entry is brought up to date where it stands in %j", toml => {
    const home = homeWith({ codex: toml }, { XDG_STATE_HOME: '/a "b"\\c' })
    roundTrip(home, 'codex', () => {
      const env = { A: 'a', XDG_STATE_HOME: '/a "b"\\c' }
      expect(home.read('codex').mcp_servers).toEqual({
        mine: expect.objectContaining({ command: process.execPath, required: true, env }),
      })
      expect(home.text('codex')).toContain('# one')
    })
  })

  test.each([undefined, '', ' \n', '// nothing yet', '{"mcpServers":null}'])(
    'a file with %j gets Oda',
    text => {
      const home = homeWith(text === undefined ? {} : { cursor: text })
      roundTrip(home, 'cursor', () => expect(Object.keys(home.read('cursor').mcpServers)).toEqual(['oda']))
    },
  )

  test.each([
    ['codex', { CODEX_HOME: '~/c' }, 'c/config.toml'],
    ['claude-code', { CLAUDE_CONFIG_DIR: '~/c' }, 'c/.claude.json'],
    ['gemini', { GEMINI_CLI_HOME: '~/g' }, 'g/.gemini/settings.json'],
    ['opencode', { XDG_CONFIG_HOME: '~/x' }, 'x/opencode/opencode.json'],
  ])('%s is set up where %j says', (client, variables, path) => {
    const home = homeWith({}, variables)
    roundTrip(home, client, () => expect(home.text(path)).toContain('bin/oda.js'))
  })

  test("the servers in VS Code's settings move too, and Oda goes into mcp.json", () => {
    const settings = FILES.vscode.replace('mcp.json', 'settings.json')
    const home = homeWith({ [settings]: { 'editor.tabSize': 2, mcp: { servers: { s: plain } } } })
    roundTrip(home, 'vscode', () => {
      expect(home.read(settings)).toEqual({ 'editor.tabSize': 2, mcp: { servers: {} } })
      expect([home.read('vscode').servers, home.read(CONFIG).mcpServers].map(Object.keys)).toEqual([
        ['oda'],
        ['s'],
      ])
    })
  })

  test("a link stays a link, a file keeps its permissions, and Oda's files are the user's alone", () => {
    const home = homeWith({ 'dotfiles/claude.json': { mcpServers: { s: plain } }, [CONFIG]: '// mine\n{}' })
    symlinkSync('dotfiles/claude.json', home.path('claude-code'))
    chmodSync(home.path('claude-code'), 0o640)
    roundTrip(home, 'claude-code', () => {
      expect(lstatSync(home.path('claude-code')).isSymbolicLink()).toBe(true)
      expect(modeOf(home.path('claude-code'))).toBe(0o640)
      expect(home.text(CONFIG)).toMatch(/^\/\/ mine\n/)
      expect(home.read(CONFIG)).toEqual({ mcpServers: { s: plain } })
      const backups = readdirSync(home.path('.config/oda/backups')).map(name => `.config/oda/backups/${name}`)
      expect([CONFIG, ...backups].map(name => modeOf(home.path(name)))).toEqual([
        0o600, 0o600, 0o600, 0o600, 0o600,
      ])
    })
  })

  test.each([
    [{ gemini: '{ "a": 1 "b": 2 }' }, 'settings.json:1:10: not valid JSON: comma expected'],
    [{ gemini: '[]' }, 'settings.json:1:1: expected an object'],
    [
      { gemini: { mcpServers: [plain] } },
      'settings.json: mcpServers should hold servers by name, so nothing was changed.',
    ],
    [{ codex: 'a = 1\na = 2' }, 'config.toml:2:1: not valid TOML: Defining a key multiple times is invalid'],
    [{ [CONFIG]: { mode: 'all' } }, 'config.json:2:3: mode: '],
    [
      { '.config/oda/setup.json': { formatVersion: 2 } },
      'setup.json:2:3: formatVersion: it was written by a newer Oda',
    ],
  ])('%j is refused, and no client changes', (files, problem) => {
    const home = homeWith({ cursor: { mcpServers: { s: plain } }, ...files })
    const before = home.snapshot()
    expect(() => home.setup('cursor gemini codex')).toThrow(problem)
    expect(home.snapshot()).toEqual(before)
  })

  test('a read-only file is refused', () => {
    const home = homeWith({ cursor: {} })
    chmodSync(home.path('cursor'), 0o444)
    expect(() => home.plan('cursor')).toThrow('.cursor/mcp.json is read-only, so nothing was changed.')
  })

  test('a file that its client rewrites after the plan is made is not overwritten', () => {
    const home = homeWith({ cursor: { mcpServers: { s: plain } } })
    const plan = home.plan('cursor')
    home.write('cursor', { mcpServers: { s: plain, t: plain } })
    expect(() => plan.apply()).toThrow('mcp.json was changed by something else meanwhile.')
    home.setup('cursor')
    expect(home.read(CONFIG).mcpServers).toEqual({ s: plain, t: plain })
  })
})

describe('undo', () => {
  const change = (home, name, edit) => {
    const settings = home.read(name)
    edit(settings)
    home.write(name, settings)
  }
  const twoClients = () =>
    homeWith({
      gemini: { mcpServers: { both: { ...plain, trust: true }, g: plain } },
      cursor: { mcpServers: { both: { ...plain, disabledTools: ['x'] }, c: plain } },
    })

  test.each([
    ['gemini', 'cursor', { mcpServers: { both: { ...plain, excludeTools: ['x'] }, c: plain } }],
    ['cursor', 'gemini', { mcpServers: { both: plain, g: plain }, policy: { 'both.*': 'allow' } }],
  ])("of %s leaves in Oda's config just what %s needs", (first, second, needed) => {
    const home = twoClients()
    const [before, file] = [home.snapshot(), home.text(first)]
    home.setup('gemini cursor')
    home.undo(first)
    expect(home.text(first)).toBe(file)
    expect(home.read(CONFIG)).toEqual({ hidden: expect.arrayContaining(['~/.ssh', '~/.aws']), ...needed })
    home.undo(second)
    expect(home.snapshot()).toEqual(before)
  })

  test("of one client leaves the config private while another's servers are in it", () => {
    const home = twoClients()
    home.write(CONFIG, {})
    home.setup('gemini cursor')
    home.undo('cursor')
    expect(modeOf(home.path(CONFIG))).toBe(0o600)
  })

  test('keeps what the client and the person have changed since, through several setups', () => {
    const home = homeWith({ 'claude-code': { starts: 1, mcpServers: { a: plain } } })
    home.setup('claude-code')
    change(home, 'claude-code', settings => (settings.mcpServers.b = plain))
    home.setup('claude-code')
    change(home, 'claude-code', settings => {
      settings.starts = 2
      settings.mcpServers.oda.args.push('--console')
      settings.mcpServers.c = plain
    })
    change(home, CONFIG, settings => (settings.mcpServers.mine = plain))
    home.undo('claude-code')
    expect(home.read('claude-code')).toEqual({ starts: 2, mcpServers: { a: plain, b: plain, c: plain } })
    expect(home.read(CONFIG)).toEqual({
      hidden: expect.arrayContaining(['~/.ssh']),
      mcpServers: { mine: plain },
    })
    expect(readdirSync(home.path('.config/oda'))).toEqual(['config.json'])
  })

  test('leaves a server that was edited since, with its rules and the backups, and says so', () => {
    const home = homeWith({
      opencode: { mcp: { s: { type: 'local', command: ['srv'] } }, tools: { s_rm: false } },
    })
    home.setup('opencode')
    change(home, CONFIG, settings => (settings.mcpServers.s.args = ['new']))
    change(home, 'opencode', settings => (settings.mcp.s = { type: 'local', command: ['other'] }))
    const plan = home.undo('opencode')
    expect(plan).toContain(
      'mcp.s in ~/.config/opencode/opencode.json has changed since the setup, and stays as it is now.',
    )
    expect(plan).toContain('mcpServers.s in ~/.config/oda/config.json has changed since the setup')
    expect(home.read('opencode').mcp).toEqual({ s: { type: 'local', command: ['other'] } })
    expect(home.read(CONFIG).policy).toEqual({ 's.rm': 'deny' })
    expect(readdirSync(home.path('.config/oda/backups'))).toHaveLength(3)
  })

  test('without its backup changes nothing', () => {
    const home = twoClients()
    home.setup('cursor')
    rmSync(home.path('.config/oda/backups'), { recursive: true })
    const before = home.snapshot()
    expect(() => home.undo('cursor')).toThrow('-mcp.json is gone, so nothing was changed.')
    expect(home.snapshot()).toEqual(before)
  })
})
