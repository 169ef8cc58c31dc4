import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { expect, test } from 'vitest'
import { tempFolder } from '../../../test/temp-folder.js'
import { oda } from './support.js'

const script = fileURLToPath(new URL('../../mcp/test/servers/scripted.mjs', import.meta.url))

function scripted(tools) {
  const plan = { tools, journal: join(tempFolder(), 'journal') }
  return { command: process.execPath, args: [script, JSON.stringify(plan)] }
}

/** Runs the command with `config`, in a folder of `files`. The output leaves that folder's path out. */
async function withConfig(config, args, { files, env } = {}) {
  const cwd = tempFolder({ 'oda.json': JSON.stringify(config), ...files })
  const { status, stdout, stderr } = await oda([...args, '--config', 'oda.json'], { cwd, env })
  return { cwd, status, stdout: stdout.replaceAll(`${cwd}/`, ''), stderr: stderr.replaceAll(`${cwd}/`, '') }
}

test("a run holds the config's restrictions, and a server that cannot be read loses no other", async () => {
  const HOME = tempFolder({ 'key.txt': 'private' })
  const config = {
    mode: 'workspace-write',
    hidden: ['~/key.txt'],
    readOnly: ['${workspaceFolder}/kept.txt'],
    mcpServers: {
      notes: { ...scripted(['read', 'erase']), disabledTools: ['erase'] },
      lost: { command: '${ODA_TEST_UNSET}' },
    },
  }
  const program = `
    const attempts = {
      hiddenFromTool: () => tools.read_file({ path: ${JSON.stringify(join(HOME, 'key.txt'))} }),
      hiddenFromRun: () => require('node:fs/promises').readFile(${JSON.stringify(join(HOME, 'key.txt'))}),
      readOnly: () => tools.write_file({ path: 'kept.txt', content: 'changed' }),
      writable: () => tools.write_file({ path: 'new.txt', content: 'made' }),
      offered: () => tools.notes.read(),
      disabled: () => tools.notes.erase(),
    }
    const worked = []
    for (const [name, attempt] of Object.entries(attempts)) try { await attempt(); worked.push(name) } catch {}
    return [worked, await tools.lost.any().catch(error => error.message)]`
  const files = { 'kept.txt': 'kept' }
  const { cwd, stdout } = await withConfig(config, ['run', '--json', '-e', program], { files, env: { HOME } })
  expect(JSON.parse(stdout).value.value).toEqual([
    ['writable', 'offered'],
    expect.stringMatching(
      /^the MCP server "lost" is not available.*: the variable ODA_TEST_UNSET is not set/,
    ),
  ])
  expect(readFileSync(join(cwd, 'kept.txt'), 'utf8')).toBe('kept')
})

test('oda doctor tells all that has no effect, and fails for a lost server', async () => {
  const config = {
    context_servers: { zed: { command: 'x' } },
    hidden: ['/no/such/folder'],
    mcpServers: { 'my-notes': scripted(['read', 'erase-all']), lost: { command: '${input:path}' } },
    policy: {
      'my-notes': 'deny',
      'my_notes.erase_*': 'deny',
      'lost.a': 'deny',
      bash: 'ask',
      Bash: 'deny',
      b: 'allow',
    },
  }
  const { status, stdout } = await withConfig(config, ['doctor'])
  expect(stdout.split('\n').filter(line => /^\w+ +(config|warning|hidden|server)/.test(line))).toEqual([
    'note  config: oda.json',
    'note  warning: oda.json:1:2: context_servers: servers here are not read ("zed"). Put each by name under "mcpServers", at the top of the file.',
    'note  warning: oda.json: the policy for "my-notes" matches no tool. Did you mean "my-notes.*"?',
    'note  warning: oda.json: the policy for "Bash" matches no tool. Did you mean "bash"?',
    'note  hidden: /no/such/folder does not exist',
    'ok    server my-notes: 2 tools',
    expect.stringMatching(
      /^fail {2}server lost: oda.json:1:\d+: mcpServers.lost.command: \$\{input:path\} asks for input/,
    ),
  ])
  expect(status).toBe(1)
})

test('oda doctor fails for a package of the config that does not start', async () => {
  const manifest = { formatVersion: 1, name: 'broken', purpose: 'Fail.', idPrefix: 'broken' }
  const files = { 'oda-package.json': JSON.stringify(manifest), 'host.js': 'throw new Error("no start")' }
  expect(await withConfig({ packages: ['.'] }, ['doctor'], { files })).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^fail {2}the package in .* did not start: .*no start/m),
  })
})

test('a command warns of what its flags lift, pass over or cannot have', async () => {
  const flags = ['--config', 'team.json', '--allow-network', '--timeout', '900000']
  const { stderr } = await withConfig({ network: 'deny', policy: { writefile: 'deny' } }, [
    'run',
    '-e',
    '',
    ...flags,
  ])
  expect(stderr.trimEnd().split('\n')).toEqual([
    'oda: warning: only the last --config is read, so team.json is ignored.',
    'oda: warning: oda.json:1:2: network: "deny" is overridden by a flag, and "allow" is used.',
    'oda: warning: --timeout: 900000 ms is cut to 600000 ms. To allow more, raise "limits.maxTimeoutMs" in the config.',
    'oda: warning: oda.json: the policy for "writefile" matches no tool. Did you mean "write_file"?',
  ])
})

test('oda login says why a server of the config cannot be used', async () => {
  const { status, stderr } = await withConfig({ mcpServers: { a: { url: '${ODA_TEST_UNSET}' } } }, [
    'login',
    'a',
  ])
  expect(stderr).toContain('the variable ODA_TEST_UNSET is not set')
  expect(stderr).toContain('error: the config\'s entry for "a" cannot be read')
  expect(status).toBe(2)
})
