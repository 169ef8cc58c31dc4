import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { configJsonSchema } from '../src/index.js'
import { saved } from './support.js'

const pasted = `{
  // From one app
  "globalShortcut": "",
  "mcpServers": {
    "files": { "command": "npx", "args": ["-y", "\${DIR}", 3], "env": { "N": 1, "E": "\${UNSET:-x}" }, "cwd": "sub", "autoApprove": [] },
    "off": { "command": "\${UNSET}", "disabled": true },
  },
  /* From another */
  "servers": { "api": { "type": "http", "url": "https://example.com/mcp", "headers": { "Authorization": "Bearer \${env:KEY}" } } },
  "policy": { "api.*": "allow" },
  "packages": ["mine"],
}`

test.each([
  ['UTF-8', Buffer.from(pasted)],
  ['a BOM and CRLF', Buffer.from(`\ufeff${pasted.replaceAll('\n', '\r\n')}`)],
  ['UTF-16', Buffer.from(`\ufeff${pasted}`, 'utf16le')],
])("other apps' blocks are read as they are, saved with %s", async (_, bytes) => {
  const { folder, path, load } = saved(bytes, { DIR: '/data', KEY: 'abcdef' })
  const config = await load()
  expect(Object.keys(config.servers)).toEqual(['files', 'api'])
  expect(config).toMatchObject({
    servers: {
      files: {
        command: 'npx',
        args: ['-y', '/data', '3'],
        env: { N: '1', E: 'x' },
        cwd: join(folder, 'sub'),
      },
      api: { url: 'https://example.com/mcp', headers: { Authorization: 'Bearer abcdef' } },
    },
    policy: { 'api.*': 'allow' },
    packages: [join(folder, 'mine')],
    hidden: [join(folder, 'oda'), path],
    warnings: [],
  })
})

test.each([
  [{ mode: 'all' }, ':2:3: mode: '],
  [{ policy: { 'a.*': 'yes' } }, ':3:5: policy.a.*: '],
  [{ limits: { timeout: 1 } }, ':3:5: limits: Unrecognized key: "timeout"'],
  [{ packages: ['${NOPE}'] }, ':3:5: packages.0: the variable NOPE is not set'],
  ['{ "a": 1 "b": 2 }', ':1:10: not valid JSON: comma expected'],
])('the mistake in %j is reported with its place', async (content, message) => {
  await expect(saved(content).load()).rejects.toThrow(message)
})

test.each([
  [{ mcpServers: { a: {} } }, ':3:5: mcpServers.a: a server needs a command or a url'],
  [{ mcpServers: { a: { command: 'x', args: 'y' } } }, ':5:7: mcpServers.a.args: '],
  [{ servers: { a: { url: 'ftp://x' } } }, ':4:7: servers.a.url: expected an http:// or https:// address'],
  [{ servers: { a: { command: '${NOPE}' } } }, ':4:7: servers.a.command: the variable NOPE is not set'],
  [{ servers: { a: { command: '${input:key}' } } }, '${input:key} asks for input'],
  [
    { servers: { a: { url: 'http://x', headers: { A: 'b\nc' } } } },
    'servers.a.headers.A: a header has a one-word name',
  ],
  [{ servers: { a: 'npx x' } }, ':3:5: servers.a: '],
  [{ servers: { a: { command: 'x', url: 'http://x' } } }, 'a server has a command or a url, not both'],
  [{ servers: { a: { command: 'x', envFile: 'none' } } }, ':5:7: servers.a.envFile: cannot read '],
  [{ servers: { a: { command: 'x', disabled: 'true' } } }, ':5:7: servers.a.disabled: '],
  [{ servers: { a: { command: 'x', disabledTools: { b: true } } } }, 'expected a list of strings'],
  [{ servers: { a: { command: 'x', excludeTools: ['delete_*'] } } }, '"delete_*" is a pattern'],
  [{ servers: { a: { url: 'http://x', oauth: { scopes: 1 } } } }, 'servers.a.oauth.scopes: expected a list'],
  [
    { mcpServers: { a: { command: 'x' } }, servers: { a: { command: 'y' } } },
    'mcpServers already has a server',
  ],
])('the mistake in %j loses only that server, and is reported with its place', async (content, message) => {
  const config = await saved({ ...content, servers: { ...content.servers, sound: { command: 'x' } } }).load()
  expect(Object.keys(config.servers)).toEqual(['sound'])
  expect(config.unavailableServers).toEqual([{ name: 'a', problem: expect.stringContaining(message) }])
  expect(config.warnings).toEqual([
    `the MCP server "a" is not available: ${config.unavailableServers[0].problem}`,
  ])
})

test('a number reaches a server as it was typed', async () => {
  const { load } = saved(
    '{ "servers": { "a": { "command": "x", "args": [3.10], "env": { "ID": 7234567890123456789 } } } }',
  )
  expect((await load()).servers.a).toMatchObject({ args: ['3.10'], env: { ID: '7234567890123456789' } })
})

test('secrets are known inside a flag, a URL of an env file, and an escaped password', async () => {
  const args = ['-e', 'TOKEN=for-docker', '--header', 'X-Api-Key: for-remote', '--rm', 'keycloak:latest']
  const { folder, load } = saved({ servers: { a: { command: 'x', args, envFile: '.env' } } })
  writeFileSync(join(folder, '.env'), 'DATABASE=postgres://me:pass%40word@db/x')
  expect((await load()).secrets.redact('for-docker for-remote pass%40word pass@word latest')).toBe(
    '[secret] [secret] [secret] [secret] latest',
  )
})

test.each([{ disabled: true }, { args: 1 }])('the env file of a server with %j is hidden too', async more => {
  const { folder, load } = saved({ servers: { a: { command: 'x', envFile: '.env', ...more } } })
  writeFileSync(join(folder, '.env'), 'A=1')
  expect((await load()).hidden).toContain(join(folder, '.env'))
})

test('secrets are known wherever they are written, and paths are not secrets', async () => {
  const { folder, load } = saved(
    {
      mcpServers: {
        a: {
          command: 'x',
          args: ['--api-key', 'in-an-arg', 'postgres://me:in-a-url@db/x'],
          env: { TOKEN: 'in"env', KEY_FILE: '/keys/a' },
          envFile: '.env',
        },
        b: {
          url: 'https://example.com/${ID}?key=in-a-query',
          headers: { Authorization: 'Bearer in-a-header' },
        },
      },
    },
    { ID: 'a1b2c3d4e5f6a7b8' },
  )
  writeFileSync(join(folder, '.env'), 'PASSWORD=in-a-file\r\n')
  const { secrets, hidden } = await load()
  const text = 'in-an-arg in-a-url in\\"env in-a-file a1b2c3d4e5f6a7b8 in-a-query in-a-header /keys/a'
  expect(secrets.redact(text)).toBe(`${'[secret] '.repeat(7)}/keys/a`)
  expect(hidden).toContain(join(folder, '.env'))
})

test("with no file named, only the user's own is read", async () => {
  const { folder, load } = saved({ mode: 'full-access' })
  expect(await load({ path: undefined, workspace: folder })).toMatchObject({
    path: undefined,
    mode: undefined,
  })
  mkdirSync(join(folder, 'oda'))
  writeFileSync(join(folder, 'oda/config.json'), '{ "mode": "workspace-write", "polcy": {} }')
  expect(await load({ path: undefined })).toMatchObject({
    mode: 'workspace-write',
    warnings: [expect.stringContaining('"polcy" is ignored. Did you mean "policy"?')],
  })
  await expect(load({ path: join(folder, 'missing') })).rejects.toThrow('there is no such file')
})

test('a config that lists Oda with itself does not start Oda without end', async () => {
  const { load } = saved({ mcpServers: { oda: { command: 'oda', args: ['mcp'] } } })
  const { env } = (await load()).servers.oda
  await expect(load({ env })).rejects.toMatchObject({ code: 'CONFIG_STARTS_ITSELF' })
})

test.each(['config', 'mcp'])('the JSON Schema that @oda/%s publishes is current', name => {
  const published = JSON.parse(
    readFileSync(new URL(`../../${name}/config.schema.json`, import.meta.url), 'utf8'),
  )
  expect(published, 'run `pnpm run docs`').toEqual(configJsonSchema())
})
