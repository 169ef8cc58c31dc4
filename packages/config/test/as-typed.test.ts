import { chmodSync, mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { tempFolder } from '../../../test/temp-folder.js'
import { saved } from './support.js'

const HOME = '/home/me l'
const variables = {
  HOME,
  USER: 'ada',
  DATA: '/data',
  TOKEN: 'abc',
  LINE: 'npx -y foo',
  PATH: process.env.PATH,
}

function program(path) {
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, '#!/bin/sh\n')
  chmodSync(path, 0o755)
  return path
}

async function read(server, env = {}, options = {}) {
  const { servers, warnings } = await saved({ mcpServers: { a: server } }, { ...variables, ...env }).load(
    options,
  )
  return { ...servers.a, line: servers.a && [servers.a.command, ...servers.a.args], warnings }
}

test.each([
  ['~', HOME],
  ['~/notes', `${HOME}/notes`],
  ['$HOME/notes', `${HOME}/notes`],
  ['--dir=~/notes', `--dir=${HOME}/notes`],
  ['sqlite://$DATA/a.db', 'sqlite:///data/a.db'],
  ['/Users/$USER/a', '/Users/ada/a'],
  ['~/bin:~/.bin:$DATA', `${HOME}/bin:${HOME}/.bin:/data`],
  ['${UNSET:-~/a}', `${HOME}/a`],
  ['${UNSET:-$HOME/a}', `${HOME}/a`],
  ...['host:~/a', 'pkg@~1.2', '~1.2', 'a~/b', '$TOKEN', '$HOMELESS', 'pa$HOME', 'https://a.example/~/b'].map(
    text => [text, text],
  ),
])('%s in an argument or a variable is %s', async (written, meant) => {
  expect(await read({ command: 'x', args: [written], env: { A: written } })).toMatchObject({
    args: [meant],
    env: { A: meant },
  })
})

test("the command, its folder and the config's own paths may start with ~ or $HOME", async () => {
  expect(await read({ command: '~/bin/server', cwd: '$HOME/work' })).toMatchObject({
    command: `${HOME}/bin/server`,
    cwd: `${HOME}/work`,
    warnings: [],
  })
  const config = await saved({ hidden: ['$HOME/.ssh'], packages: ['$DATA/mine'] }, variables).load()
  expect(config).toMatchObject({ packages: ['/data/mine'], warnings: [] })
  expect(config.hidden).toContain(`${HOME}/.ssh`)
})

test.each([
  [{ command: 'npx -y foo', args: ['a b'] }, ['npx', '-y', 'foo', 'a b']],
  [{ command: `node "a b.js" 'c;d' e\\ f ""` }, ['node', 'a b.js', 'c;d', 'e f', '']],
  [{ command: 'npx foo ~/a ${HOME} ${UNSET:-b c}' }, ['npx', 'foo', `${HOME}/a`, HOME, 'b c']],
  [{ command: '${LINE}' }, ['npx', '-y', 'foo']],
  [{ command: ' npx\n' }, ['npx']],
  [{ command: ['npx', '-y', 'a b', 3], args: ['~'] }, ['npx', '-y', 'a b', '3', HOME]],
  [{ command: `bash -lc 'cd ~/a && $HOME/b'` }, ['bash', '-lc', 'cd ~/a && $HOME/b']],
  [{ command: 'docker', args: ['run', 'i', 'sh', '-c', '~/a'] }, ['docker', 'run', 'i', 'sh', '-c', '~/a']],
  [{ command: 'ssh', args: ['host', '~/a', '$HOME'] }, ['ssh', 'host', '~/a', '$HOME']],
  [{ command: 'server', args: ['-c', '~/a.toml'] }, ['server', '-c', `${HOME}/a.toml`]],
])('%j starts %j', async (server, line) => {
  expect(await read(server)).toMatchObject({ line, warnings: [] })
})

test("variables before the program are the server's, and secrets in the line are known", async () => {
  const config = await saved({ servers: { a: { command: 'KEY=hunter22 x --token swordfish' } } }).load()
  expect(config.servers.a).toMatchObject({ command: 'x', env: { KEY: 'hunter22' } })
  expect(config.secrets.redact('hunter22 swordfish')).toBe('[secret] [secret]')
})

test('a path with spaces is one program, and needs quotes only before arguments', async () => {
  const folder = tempFolder()
  const path = program(join(folder, "Ada's App (2)/server"))
  expect(await read({ command: path })).toMatchObject({ line: [path], warnings: [] })
  expect((await read({ command: `"${path}" --stdio` })).line).toEqual([path, '--stdio'])
  expect(await read({ command: `${folder}/My App/server --stdio` })).toMatchObject({
    line: [`${folder}/My App/server --stdio`],
    warnings: [
      expect.stringContaining(`neither the whole of this nor its first word, "${folder}/My", is a file.`),
    ],
  })
})

test.each(['node /srv/a.js', 'DEBUG=1 node /srv/a.js', '"node" /srv/a.js'])(
  'a file in the workspace that is named %s does not replace that command',
  async command => {
    const workspace = tempFolder()
    program(join(workspace, command))
    expect((await read({ command }, {}, { workspace })).line).toEqual(['node', '/srv/a.js'])
  },
)

test.each([
  ['node "a.js', 'as a command line it has a quote that is never closed'],
  ['cd a && node b.js', '"&&" needs a shell, and a server is started without one'],
  ['node b.js 2>log', '">" needs a shell'],
  [[], 'command: '],
])('the command %j loses its server, with the cause', async (command, cause) => {
  expect(await read({ command })).toMatchObject({
    line: undefined,
    warnings: [expect.stringContaining(cause)],
  })
})

test("a relative program or script counts from the server's folder, and then from the config's", async () => {
  const cwd = tempFolder({ 'both.js': '' })
  const { folder, load } = saved({
    servers: {
      program: { command: './bin/server' },
      script: { command: 'node beside.js' },
      both: { command: 'node', args: ['both.js'], cwd },
    },
  })
  for (const name of ['bin/server', 'beside.js', 'both.js']) program(join(folder, name))
  expect(await load()).toMatchObject({
    servers: {
      program: { command: join(folder, 'bin/server') },
      script: { args: [join(folder, 'beside.js')] },
      both: { args: ['both.js'] },
    },
    warnings: [
      expect.stringContaining(`this is taken for ${cwd}/both.js, but could also mean ${folder}/both.js.`),
    ],
  })
})

test("a bare PATH gains the running Node's folder, and the usual folder that has the command", async () => {
  const [home, bare] = [tempFolder(), tempFolder()]
  program(join(home, '.local/bin/oda-test-uvx'))
  const pathOf = async (command, PATH) => (await read({ command }, { HOME: home, PATH })).env.PATH
  const node = dirname(process.execPath)
  expect(await pathOf('node', bare)).toBe(`${bare}:${node}`)
  expect(await pathOf('oda-test-uvx', bare)).toBe(`${bare}:${home}/.local/bin:${node}`)
  expect(await pathOf('node', node)).toBeUndefined()
})

test('a server with no cwd starts in the current folder, not in a workspace that programs may write', async () => {
  const server = await read({ command: '/bin/x', args: ['-m', 'server'] }, {}, { workspace: tempFolder() })
  expect(server).toMatchObject({ line: ['/bin/x', '-m', 'server'], cwd: undefined })
})
