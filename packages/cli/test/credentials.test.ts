import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { tempFolder } from '../../../test/temp-folder.js'
import { oda } from './support.js'

const HOST = `return { inject: ['credentials'], apply(ctx) {
  harness.registerTool(ctx, harness.defineTool({
    name: 'cred', description: 'For a test.', parameters: { call: { type: 'array' } },
    output: { schema: { type: 'json' }, render: () => [] },
    execute: async ({ call: [method, ...args] }) => (await ctx.credentials[method](...args)) ?? null,
  }))
} }`

function user(config = {}) {
  const [home, folder] = [tempFolder(), tempFolder()]
  mkdirSync(join(home, 'oda'))
  writeFileSync(
    join(home, 'oda/config.json'),
    JSON.stringify({ packages: [folder], typeCheck: 'off', ...config }),
  )
  writeFileSync(join(folder, 'host.js'), HOST)
  const manifest = { formatVersion: 1, name: 'cred', purpose: 'Test.', idPrefix: 'cred' }
  writeFileSync(join(folder, 'oda-package.json'), JSON.stringify(manifest))
  const run = code =>
    oda(['run', '--yes', '-e', `const c = (...call) => tools.cred({ call })\n${code}`], {
      env: { XDG_CONFIG_HOME: home, FROM_ENV: 'plain words' },
    })
  return { run, folder: join(home, 'oda'), file: join(home, 'oda/credentials.json') }
}

test('the config lists credentials, with variables, and a wrong entry loses only itself', async () => {
  const { run } = user({ credentials: { A: '${FROM_ENV}', B: '${UNSET}', 'a b': 'x', C: ['x'] } })
  const { stdout, stderr } = await run(
    `return JSON.stringify([await c('resolve', 'A'), await c('resolve', 'B'), await c('resolve', 'FROM_ENV')])`,
  )
  expect(stdout).toBe('[{"value":"plain words","source":"env"},null,null]\n')
  expect(stderr).toMatch(/credentials\.B: .*UNSET.*this entry is left out/)
  expect(stderr).toContain('credentials.a b: this credential is left out: expected a name like')
  expect(stderr).toContain('credentials.C: this credential is left out: expected text.')
})

test('what is set is private, survives a restart, and is secret from the start', async () => {
  const { run, file, folder } = user()
  await run(`await c('set', 'A', 'kept-value')`)
  expect(JSON.parse(readFileSync(file, 'utf8'))).toEqual({
    version: 1,
    credentials: [{ name: 'A', value: 'kept-value' }],
  })
  expect([statSync(file).mode & 0o777, statSync(folder).mode & 0o777]).toEqual([0o600, 0o700])
  expect((await run(`return (await c('resolve', 'A')).value`)).stdout).toBe('kept-value\n')
  const failed = await run(`throw new Error('got kept-' + 'value')`)
  expect(failed.stdout + failed.stderr).toContain('got [secret]')
  const path = JSON.stringify(file)
  const reads = await run(`let direct = 'read'
    try { require('node:fs').readFileSync(${path}) } catch { direct = 'refused' }
    return direct + ' ' + await tools.read_file({ path: ${path} }).then(() => 'read', error => error.toolName)`)
  expect(reads.stdout).toMatch(/^refused read_file\n/)
})

test('two processes that set at once lose nothing', async () => {
  const { run, file, folder } = user()
  await Promise.all(
    ['A', 'B'].map(name => run(`for (let n = 0; n < 30; n++) await c('set', '${name}' + n, 'some-value')`)),
  )
  expect(JSON.parse(readFileSync(file, 'utf8')).credentials).toHaveLength(60)
  expect(readdirSync(folder).sort()).toEqual(['config.json', 'credentials.json'])
})

test.each([
  [
    '{"version":1,"credentials":[{"name":"A","value":"half-writ',
    'cannot be used: it is not JSON. It was left as it is',
  ],
  ['{"version":2}', 'has format 2, from a newer Oda. It was left as it is'],
])('the file %s is named and left alone, and listed credentials still work', async (text, problem) => {
  const { run, file } = user({ credentials: { LISTED: 'listed-value' } })
  writeFileSync(file, text)
  const { stdout, stderr } = await run(`console.log((await c('resolve', 'LISTED')).source)
    return c('set', 'B', 'new-value').catch(error => error.message)`)
  expect(stdout).toContain(`env\nthe credentials file ${file} ${problem}`)
  expect(stderr).toContain(`warning: the credentials file ${file} ${problem}`)
  expect(readFileSync(file, 'utf8')).toBe(text)
})
