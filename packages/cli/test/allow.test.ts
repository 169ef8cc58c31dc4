import { execFileSync, spawnSync } from 'node:child_process'
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { afterEach, expect, test, vi } from 'vitest'
import { tempFolder } from '../../../test/temp-folder.js'
import { odaCommand } from '../src/oda-command.js'
import { addAllowRules } from '../src/policy/add-allow-rules.js'
import { loosens } from '../src/policy/patterns.js'
import { bin, oda } from './support.js'

afterEach(() => vi.unstubAllEnvs())

/** A home whose config has `content`, if that is given. */
function home(content?) {
  const HOME = tempFolder()
  const env = { HOME, XDG_CONFIG_HOME: HOME }
  const path = join(HOME, 'oda/config.json')
  vi.stubEnv('XDG_CONFIG_HOME', HOME)
  if (content !== undefined) {
    mkdirSync(join(HOME, 'oda'))
    writeFileSync(path, content.constructor === Object ? JSON.stringify(content) : content)
  }
  return { HOME, env, path, policy: () => JSON.parse(readFileSync(path, 'utf8')).policy }
}

test('oda allow makes a missing config, for the user only', async () => {
  const { env, path, policy, HOME } = home()
  expect(await oda(['allow', 'web_fetch'], { env })).toEqual({
    status: 0,
    stdout: `Made ${path}.\nAllowed "web_fetch" in ${path}.\n`,
    stderr: '',
  })
  expect(policy()).toEqual({ web_fetch: 'allow' })
  expect([path, join(HOME, 'oda')].map(made => statSync(made).mode & 0o777)).toEqual([0o600, 0o700])
  expect(readdirSync(join(HOME, 'oda'))).toEqual(['config.json'])
})

test('oda allow says what it changed, what still holds, and what looks like a slip', async () => {
  const { env, path, HOME } = home({
    mcpServers: { 'my-notes': { command: 'x' } },
    policy: { bash: 'ask', web_fetch: 'allow', 'my_notes.erase_*': 'deny' },
  })
  const patterns = ['bash', 'web_fetch', 'my-notes.*', 'package_*', 'my-note/add', 'writefile', 'my-note']
  const { stdout, stderr } = await oda(['allow', ...patterns, '--config', '~/oda/config.json'], { env })
  expect(stdout.replaceAll(path, 'FILE').split('\n')).toEqual([
    'Allowed "bash" in FILE, where it was "ask".',
    '"web_fetch" is already allowed in FILE.',
    ...patterns.slice(2).map(pattern => `Allowed "${pattern}" in FILE.`),
    'Note: the rule "my_notes.erase_*": "deny" wins over "my-notes.*", so what it matches is still denied.',
    'Note: "package_*" does not cover starting a package or wider access, which still ask.',
    '',
  ])
  expect(stderr.match(/Did you mean .*/g)).toEqual(
    ['my-notes.add', 'write_file', 'my-notes.*'].map(meant => `Did you mean "${meant}"?`),
  )
  expect(stderr).not.toContain(HOME)
})

test("a server's bare name or a client's spelling is refused, with the right command", async () => {
  const { env, policy } = home({ mcpServers: { m: { command: 'x' } } })
  const results = await Promise.all(
    ['m', 'mcp__m', 'mcp__m__x'].map(one => oda(['allow', 'bash', one], { env })),
  )
  expect(results.map(({ status, stdout, stderr }) => [status, stdout, stderr.split(' allow ')[1]])).toEqual([
    [2, '', "bash 'm.*'\n"],
    [2, '', "bash 'm.*'\n"],
    [2, '', 'bash m.x\n'],
  ])
  expect(policy()).toBeUndefined()
})

test.each([
  ['UTF-8 with a BOM', text => Buffer.from(`\ufeff${text}`)],
  ['UTF-16', text => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ['Windows-1252', text => Buffer.from(text, 'latin1')],
])('a linked config in %s keeps its comments, line ends, mode and identity', async (_, encode) => {
  const { path, HOME } = home()
  const target = join(tempFolder(), 'dotfile.json')
  const text = policy => `{\r\n\t// café\r\n\t"policy": {\r\n\t\t"bash": "${policy}" // why\r\n\t}\r\n}\r\n`
  writeFileSync(target, encode(text('ask')), { mode: 0o640 })
  mkdirSync(join(HOME, 'oda'))
  symlinkSync(target, path)
  const { ino, mode } = statSync(target)
  await addAllowRules(path, ['bash'])
  expect(readFileSync(target)).toEqual(encode(text('allow')))
  expect(statSync(path)).toMatchObject({ ino, mode })
})

test('writers at the same moment lose nothing', async () => {
  const { env, path, policy } = home()
  const names = ['a', 'b', 'c', 'd', 'e', 'f']
  await Promise.all(
    names.map((name, n) => (n < 3 ? oda(['allow', name], { env }) : addAllowRules(path, [name]))),
  )
  expect(Object.keys(policy()).sort()).toEqual(names)
})

test('a write that runs out of room leaves the config as it was', () => {
  const text = `{ "policy": {} }`.padEnd(1020)
  const { env, path } = home(text)
  const line = ['-c', 'ulimit -f 1; exec "$@"', 'bash', process.execPath, bin, 'allow', 'web_fetch']
  expect(
    spawnSync('bash', line, { env: { ...env, PATH: process.env.PATH }, encoding: 'utf8' }),
  ).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`error: cannot change ${path}: EFBIG`),
  })
  expect(readFileSync(path, 'utf8')).toBe(text)
})

test.each([
  [{}, 'package_run', 'package_run cannot be allowed this way'],
  [{}, 'run_code', 'run_code needs no allowing, and wider access cannot be allowed for good.'],
  [{}, '', 'It cannot be empty'],
  [
    { policy: { bash: 'deny' } },
    'bash',
    'allowing "bash" would lift the rule "bash": "deny", so nothing was changed.',
  ],
  [{ policy: { 'a-b.*': 'deny' } }, 'a_b.c', 'would lift the rule "a-b.*": "deny"'],
  [{ policy: { '*delete*': 'deny' } }, 'github.*', 'would lift the rule "*delete*": "deny"'],
  ['{ "policy": ', 'bash', 'config.json:1:13: not valid JSON'],
  [{ policy: [] }, 'bash', 'config.json:1:2: policy: '],
])('with %j, allowing %j is refused and nothing is written', async (content, pattern, message) => {
  const { path } = home(content)
  const before = readFileSync(path)
  await expect(addAllowRules(path, ['z', pattern])).rejects.toThrow(message)
  expect(readFileSync(path)).toEqual(before)
})

test('a deny that an ask has lifted already does not stand in the way', async () => {
  const { path, policy } = home({ policy: { '*': 'deny', 'notes.*': 'ask' } })
  await addAllowRules(path, ['notes.add'])
  expect(policy()).toEqual({ '*': 'deny', 'notes.*': 'ask', 'notes.add': 'allow' })
})

test.skipIf(process.getuid() === 0)('a read-only config is named as the cause', async () => {
  const { path } = home({})
  chmodSync(path, 0o444)
  await expect(addAllowRules(path, ['bash'])).rejects.toThrow(
    `cannot change ${path}: permission to write it or its folder is denied.`,
  )
})

test.each([
  [{ a: 'allow' }, 'a', undefined, false],
  [{ a: 'allow', '*': 'deny' }, 'a', 'ask', false],
  [{ 'b.*': 'deny' }, 'a.*', 'ask', false],
  [{ 'a.b': 'deny' }, '*', 'ask', false],
  [{ 'a.*': 'deny' }, 'a.b', 'ask', true],
  [{ a: 'deny' }, 'a', 'ask', true],
  [{ a: 'ask' }, 'a', undefined, true],
  [{}, 'a', 'allow', true],
])('from %j, setting %j to %s loosens the policy: %s', (rules, pattern, policy, expected) => {
  expect(loosens(rules, pattern, policy)).toBe(expected)
})

test('the command in a message works when it is pasted, and is plain where it can be', () => {
  const { env, path, HOME } = home()
  const config = join(HOME, "Ada's config.json")
  const pattern = "-it's $(a).*"
  execFileSync('/bin/sh', ['-c', odaCommand(['allow', pattern], { config })], { env, stdio: 'ignore' })
  expect(JSON.parse(readFileSync(config, 'utf8'))).toEqual({ policy: { [pattern]: 'allow' } })
  expect(existsSync(path)).toBe(false)

  vi.stubEnv('PATH', HOME)
  expect(odaCommand(['allow', 'a.b'], {})).toContain('bin/oda.js')
  mkdirSync(join(HOME, 'bin'))
  symlinkSync(bin, join(HOME, 'bin/oda'))
  vi.stubEnv('PATH', join(HOME, 'bin'))
  expect(odaCommand(['allow', 'a.*'], { config: path })).toBe("oda allow 'a.*'")
})
