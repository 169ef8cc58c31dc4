import { existsSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { expect, test, vi } from 'vitest'
import { tempFolder } from '../../../../test/temp-folder.js'
import { oda, onTerminal } from '../support.js'
import { CONFIG, homeWith } from './home.js'

const script = fileURLToPath(new URL('../../../mcp/test/servers/scripted.mjs', import.meta.url))
const killAt = fileURLToPath(new URL('kill-at.cjs', import.meta.url))
const plain = { command: 'srv' }

/** The variables that would lead the command away from the test's home folder. */
const ELSEWHERE = [
  'CODEX_HOME',
  'CLAUDE_CONFIG_DIR',
  'GEMINI_CLI_HOME',
  'OPENCODE_CONFIG',
  'OPENCODE_CONFIG_DIR',
]

function commandIn(files) {
  const home = homeWith(files, { XDG_CONFIG_HOME: '~/.config' })
  for (const name of ELSEWHERE) vi.stubEnv(name, undefined)
  const run = (args, env = {}) =>
    oda(args, {
      cwd: home.path('work'),
      env: { XDG_CONFIG_HOME: home.path('.config'), XDG_STATE_HOME: undefined, ...env },
    })
  return { home, run }
}

test('it sets up the clients that it finds, ends with doctor, and hides the usual secrets', async () => {
  const plan = JSON.stringify({ tools: ['read', 'erase'], journal: '/dev/null' })
  const notes = { command: process.execPath, args: [script, plan], excludeTools: ['erase'] }
  const { home, run } = commandIn({ gemini: { mcpServers: { notes } }, codex: '', '.ssh/key': 'private' })
  const before = home.snapshot()

  const [dry, unasked] = await Promise.all([run(['setup', '--dry-run', '--yes']), run(['setup'])])
  expect(dry.stdout).toMatch(
    /^Codex: .*\n\nGemini CLI: .*\n {2}move {4}notes .*This was a dry run, so nothing was changed\.\n$/s,
  )
  expect([dry.status, unasked.status, unasked.stderr]).toEqual([
    0,
    2,
    'error: nothing was changed, because there is no terminal to ask on. Add --yes to make these changes.\n',
  ])
  expect(home.snapshot()).toEqual(before)

  const { status, stdout } = await run(['setup', '--yes'])
  expect(stdout).toMatch(/\nok {4}server notes: 1 tool\n\nOda is set up\. Restart Codex and Gemini CLI\.\n$/)
  expect([status, stdout.includes('does not exist')]).toEqual([0, false])
  const paths = ['.ssh/key', 'gemini', '.config/oda/setup.json', 'work/README'].map(home.path)
  const code = `return Promise.all(${JSON.stringify(paths)}.map(path => tools.read_file({ path }).then(() => true, () => false)))`
  expect(JSON.parse((await run(['run', '-e', code], { XDG_STATE_HOME: tempFolder() })).stdout)).toEqual([
    false,
    false,
    false,
    true,
  ])

  expect((await run(['setup', '--undo', '--yes'])).stdout).toContain(
    'The setup is undone. Restart Codex and Gemini CLI.',
  )
  expect(home.snapshot()).toEqual(before)
})

test("with no client named, one's broken file does not stop the others", async () => {
  const { home, run } = commandIn({ gemini: '{ "a" }', codex: '', cursor: {} })
  const { status, stdout } = await run(['setup', '--yes'])
  expect(stdout).toMatch(/^Gemini CLI\n {2}skip {4}.*settings\.json:1:7: not valid JSON: colon expected\n/)
  expect(stdout).toContain('Oda is set up, but see what failed above. Restart Cursor and Codex.')
  expect([status, home.text('gemini')]).toEqual([1, '{ "a" }'])

  home.write('cursor', '{ "b" }')
  expect(await run(['setup', '--undo', '--yes'])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('The setup is undone, but see what failed above. Restart Codex.'),
  })
  expect(home.text('codex')).toBe('')
  expect(await run(['setup', '--undo', '--yes'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('mcp.json:1:7: not valid JSON: colon expected'),
  })
})

test('in the home folder the closing doctor is short, and a failure names the ways out', async () => {
  const { home } = commandIn({ codex: '[mcp_servers.s]\ncommand = "no-such-server"' })
  const env = { XDG_CONFIG_HOME: home.path('.config') }
  const { status, stdout } = await oda(['setup', 'codex', '--yes'], { cwd: home.folder, env })
  expect(stdout.split('\noda doctor\n')[1].split('\n').length).toBeLessThan(25)
  expect(stdout).toMatch(/its "env" in Oda's config\. To put everything back, run: .* setup --undo codex\n$/)
  expect(status).toBe(1)
})

test('it names the clients when it finds none, or does not know one', async () => {
  const { run } = commandIn({})
  const clients = 'claude-code, claude-desktop, cursor, vscode, codex, gemini, opencode'
  expect(await Promise.all([run(['setup']), run(['setup', 'codx']), run(['setup', '--undo'])])).toEqual([
    {
      status: 2,
      stdout: '',
      stderr: `error: no MCP client was found. Name the one to set up: ${clients}.\n`,
    },
    {
      status: 2,
      stdout: '',
      stderr: `error: "codx" is not a client that setup knows. Did you mean "codex"? It knows ${clients}.\n`,
    },
    { status: 0, stdout: 'There is no setup to undo.\n', stderr: '' },
  ])
})

test('on a terminal it asks, and asks again if the plan has changed meanwhile', async () => {
  const { home } = commandIn({ 'claude-code': { mcpServers: { first: plain } } })
  const terminal = onTerminal(['setup', 'claude-code'])
  await terminal.shows('Make these changes? [y]es, [N]o: ')
  home.write('claude-code', { mcpServers: { second: plain } })
  terminal.type('y\n')
  await terminal.shows('move    second')
  terminal.type('\n')
  expect(await terminal.ended).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('Nothing was changed.'),
  })
  expect(home.read('claude-code')).toEqual({ mcpServers: { second: plain } })
})

const jsonc = '.config/opencode/opencode.jsonc'
const local = { type: 'local', command: ['srv'] }

// The record, Oda's config and the client's two files make four steps. Before the first there is nothing to undo.
test.each(
  [1, 2, 3, 4].flatMap(step => [
    ['setup', step, 'setup'],
    ...(step > 1 ? [['setup', step, 'undo']] : []),
    ['undo', step, 'undo'],
  ]),
)('a kill of %s at step %i loses no server, and %s finishes', async (action, step, next) => {
  const { home, run } = commandIn({ opencode: { mcp: { a: local } }, [jsonc]: { mcp: { b: local } } })
  const before = home.snapshot()
  if (action === 'undo') home.setup('opencode')
  const flags = action === 'undo' ? ['--undo'] : []
  const env = { NODE_OPTIONS: `--require ${JSON.stringify(killAt)}`, KILL_AT: String(step) }
  expect((await run(['setup', 'opencode', '--yes', ...flags], env)).status).toBe(null)

  const inClient = () => Object.keys({ ...home.read('opencode').mcp, ...home.read(jsonc).mcp })
  const inOda = () => (existsSync(home.path(CONFIG)) ? Object.keys(home.read(CONFIG).mcpServers) : [])
  expect([...inClient(), ...(inClient().includes('oda') ? inOda() : [])]).toEqual(
    expect.arrayContaining(['a', 'b']),
  )
  if (next === 'setup') {
    home.setup('opencode')
    expect([inClient(), inOda()]).toEqual([['oda'], ['a', 'b']])
  }
  home.undo('opencode')
  const files = snapshot => snapshot.filter(([, , bytes]) => bytes !== false)
  expect(files(home.snapshot())).toEqual(files(before))
})
