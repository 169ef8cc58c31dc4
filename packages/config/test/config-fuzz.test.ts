import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { assertProperty, damaged, prototypeKeys } from '../../../test/property.js'
import { tempFolder } from '../../../test/temp-folder.js'
import { loadConfig } from '../src/index.js'

/** Saves a config, and gives what was read or the refusal. Nothing is started or connected to. */
function configFile() {
  const folder = tempFolder()
  const path = join(folder, 'oda.json')
  function load(bytes) {
    writeFileSync(path, bytes)
    return loadConfig({ path, env: { XDG_CONFIG_HOME: folder, SET: 'set' } }).catch(error => error)
  }
  return { folder, path, load }
}

const name = fc.constantFrom('a', 'é b', 'constructor', 'toString', 'a.*', '0')
const text = fc.string({
  unit: fc.constantFrom(...'a é€,}"\\\n'.split(''), '//', '/*', '*/', '😀'),
  minLength: 1,
})
/** With spaces or quotes, a command is split into words. */
const program = text.map(written => written.replace(/[\s"]/g, '_'))
const mapOf = values => fc.array(fc.tuple(name, values), { maxLength: 3 }).map(Object.fromEntries)
const config = fc.record({
  servers: mapOf(fc.record({ command: program, args: fc.array(text, { maxLength: 3 }), env: mapOf(text) })),
  mode: fc.constantFrom('read-only', 'workspace-write'),
  policy: mapOf(fc.constantFrom('allow', 'ask', 'deny')),
  limits: fc.record({ timeoutMs: fc.integer({ min: 1, max: 9999 }) }),
})
const tokensOf = value => JSON.stringify(value).match(/"(?:\\.|[^"\\])*"|[\w.-]+|./g)

const gaps = fc.array(fc.constantFrom('', ' ', '\t', '\n', ' // é "}\n', '/* 😀\n, */'), { minLength: 1 })
const lineEnd = fc.constantFrom('\n', '\r\n', '\r')
const encoding = fc.constantFrom(
  written => Buffer.from(written),
  written => Buffer.from(`\ufeff${written}`),
  written => Buffer.from(`\ufeff${written}`, 'utf16le'),
  written => Buffer.from(`\ufeff${written}`, 'utf16le').swap16(),
)

function layOut(value, between, commas) {
  const tokens = tokensOf(value)
  const ends = index => commas && /^[\]}]$/.test(tokens[index]) && !/^[[{]$/.test(tokens[index - 1])
  return tokens.map((token, n) => `${ends(n) ? ',' : ''}${between[n % between.length]}${token}`).join('')
}

test('comments, trailing commas, line ends and encodings change nothing that is read', async () => {
  const { load } = configFile()
  const holds = async (value, between, commas, end, encode) => {
    const read = await load(encode(layOut(value, between, commas).replaceAll('\n', end)))
    for (const server of Object.values(read.servers)) delete server.env.ODA_OPEN_CONFIGS
    const { servers, mode, policy } = read
    const limits = { timeoutMs: read.limits.timeoutMs }
    expect(JSON.parse(JSON.stringify({ servers, mode, policy, limits }))).toEqual(
      JSON.parse(JSON.stringify(value)),
    )
  }
  await assertProperty(fc.asyncProperty(config, gaps, fc.boolean(), lineEnd, encoding, holds), {
    numRuns: 300,
  })
})

test('a wrong value is reported at its own line and column, however the file was saved', async () => {
  const { path, load } = configFile()
  const holds = async (value, between, end, encode, repeated) => {
    const rest = layOut({ ...value, network: 'yes' }, between, true)
    const written = repeated ? `{ "network": "deny",${rest.slice(between[0].length + 1)}` : rest
    const lines = written.slice(0, written.lastIndexOf('"network"')).split('\n')
    const { message } = await load(encode(written.replaceAll('\n', end)))
    expect(message).toContain(`${path}:${lines.length}:${lines.at(-1).length + 1}: network: `)
  }
  await assertProperty(fc.asyncProperty(config, gaps, lineEnd, encoding, fc.boolean(), holds), {
    numRuns: 200,
  })
})

test('a damaged config is read, or refused with a place and a cause', async () => {
  const { path, load } = configFile()
  const verdicts = { true: 0, false: 0 }
  const before = prototypeKeys()
  const key = fc.constantFrom(
    ...`__proto__ constructor mcpServers servers command args env envFile cwd url headers oauth clientId callbackPort
    disabled hidden readOnly mcp excluded includeTools disabledTools scopes concurrency packages policy limits timeoutMs mode`.split(
      /\s+/,
    ),
  )
  const word = fc.constantFrom(
    '',
    '${SET}',
    '${UNSET}',
    '${input:a}',
    '${',
    '\0',
    '\ud800',
    'http://127.0.0.1/?key=%',
    'deny',
  )
  const { value, object } = fc.letrec(tie => ({
    object: fc.array(fc.tuple(key, tie('value')), { maxLength: 3 }).map(Object.fromEntries),
    value: fc.oneof(
      { maxDepth: 2 },
      fc.oneof(word, fc.constantFrom(null, true, -1, 1.5, 1e21)),
      fc.array(tie('value'), { maxLength: 2 }),
      tie('object'),
    ),
  }))
  const server = fc.tuple(fc.constantFrom({ command: 'x' }, { url: 'http://127.0.0.1/' }), object)
  const shaped = fc.oneof(
    config,
    object,
    value,
    server.map(([base, more]) => ({ servers: { a: { ...base, ...more } } })),
  )
  const part = fc
    .constantFrom(...'{}[],:"\\\0\r'.split(''), '/*', '//', '1e999', '"\\u12"')
    .map(token => [token])
  const written = fc.oneof(
    shaped.map(given => JSON.stringify(given)),
    damaged(shaped.map(tokensOf), part).map(tokens => tokens.join('')),
    fc.uint8Array(),
  )
  const holds = async bytes => {
    const read = await load(bytes)
    verdicts[read instanceof Error]++
    for (const { problem } of read.unavailableServers ?? [])
      expect(problem.split(path)[1]).toMatch(/^:\d+:\d+: ./)
    if (read instanceof Error) {
      expect(read.code, read.stack).toBe('SAVED_FILE_INVALID')
      expect(read.message.split(path)[1]).toMatch(/^:\d+:\d+: ./)
      return
    }
    for (const part of [read.servers, read.policy, read.limits, ...Object.values(read.servers)])
      expect(Object.getPrototypeOf(part)).toBe(Object.prototype)
  }
  await assertProperty(fc.asyncProperty(written, holds), { numRuns: 800 })
  expect(Math.min(verdicts.true, verdicts.false)).toBeGreaterThan(100)
  expect(prototypeKeys()).toEqual(before)
})

test('an env file gives the same variables however it was saved', async () => {
  const { folder, load } = configFile()
  const holds = async (entries, between, end, encode) => {
    const lines = entries.map(([key, value], n) => `${between[n % between.length]}${key}="${value}"\n`)
    writeFileSync(join(folder, '.env'), encode(lines.join('').replaceAll('\n', end)))
    const { servers } = await load('{ "servers": { "a": { "command": "x", "envFile": ".env" } } }')
    expect(servers.a.env).toEqual({ ...Object.fromEntries(entries), ODA_OPEN_CONFIGS: expect.any(String) })
  }
  const value = fc.string({ unit: fc.constantFrom(...'a é#=\n'.split('')) })
  const entries = fc.array(fc.tuple(fc.constantFrom('A', 'B_2', 'TOKEN'), value))
  const between = fc.array(fc.constantFrom('', '\n', '# a note\n', 'export ', '  ', ' \n', '  # a=note\n'), {
    minLength: 1,
  })
  await assertProperty(fc.asyncProperty(entries, between, lineEnd, encoding, holds), { numRuns: 200 })
})

test.each([
  ['A=1\rB=2\r', { A: '1', B: '2' }],
  ['A=1\n \n# a note\n\tB = 2 # two\n  # C=3\n# D=4', { A: '1', B: '2' }],
  ['A="C:\\repos"\nB=C:\\repos', { A: 'C:\\repos', B: 'C:\\repos' }],
  ['A=\n"b"\nC: d\nE="f" g\nH\n=i', { A: '', E: 'f' }],
  ['A= \nB=2', { A: '', B: '2' }],
  ['A="a\\nb # c"\nB=\'a\\n\nC=3\'\nD=`"`\nE=a=b c', { A: 'a\nb # c', B: 'a\\n\nC=3', D: '"', E: 'a=b c' }],
])('the env file %j sets %j', async (written, variables) => {
  const { folder, load } = configFile()
  writeFileSync(join(folder, '.env'), written)
  const { servers } = await load('{ "servers": { "a": { "command": "x", "envFile": ".env" } } }')
  expect(servers.a.env).toEqual({ ...variables, ODA_OPEN_CONFIGS: expect.any(String) })
})

test.each([
  [
    '{\n\u00a0"mode": 1 }',
    ':2:1: not valid JSON: invalid symbol U+00A0, which is invisible; delete it or type a space',
  ],
  ['{ “mode”: 1 }', ':1:3: not valid JSON: invalid symbol “; use straight double quotes'],
  ["{ 'mode': 1 }", ":1:3: not valid JSON: invalid symbol '; use straight double quotes"],
  ['{ "key": unquoted-secret }', ':1:10: not valid JSON: invalid symbol'],
])('the stray character in %j is named, and no more of the text', async (written, problem) => {
  const { path, load } = configFile()
  expect((await load(written)).message).toBe(path + problem)
})
