import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { tempFolder } from '../../../test/temp-folder.js'
import { usable } from '../../confinement/test/support.js'
import { protectedServer } from '../../mcp/test/oauth/authorization-server.js'
import { oda, start } from './support.js'

const WHOAMI = ['run', '-e', 'return await tools.tracker.whoami()']

/** The config folder is inside the workspace, where tools would reach it most easily. */
async function setUp() {
  const remote = await protectedServer()
  const cwd = tempFolder()
  const folder = join(cwd, 'settings', 'oda')
  mkdirSync(folder, { recursive: true })
  const mcpServers = { tracker: { url: remote.url, headers: { 'x-team': 'marker-of-the-config' } } }
  writeFileSync(join(folder, 'config.json'), JSON.stringify({ mcpServers }))
  const options = { cwd, env: { XDG_CONFIG_HOME: join(cwd, 'settings'), BROWSER: '' } }
  async function signIn() {
    const { seen, ended } = start(['login', 'tracker'], options)
    await expect.poll(() => seen.stdout).toMatch(/^http.*\n/m)
    await fetch(seen.stdout.match(/^http.*/m)[0])
    return ended
  }
  return { ...remote, folder, options, signIn }
}

test('oda run works after oda login, and two processes share one refresh', async () => {
  const { options, signIn, expire, seen } = await setUp()
  const before = await oda(WHOAMI, options)
  expect(before.status).toBe(1)
  expect(before.stdout + before.stderr).toContain('`oda login tracker`')
  const login = await signIn()
  expect(login).toMatchObject({ status: 0, stdout: expect.stringContaining('Signed in to tracker.') })
  expire()
  const runs = await Promise.all([oda(WHOAMI, options), oda(WHOAMI, options)])
  for (const run of runs) expect(run).toMatchObject({ status: 0, stdout: expect.stringMatching(/^ada\n/) })
  expect(seen.refreshes).toBe(1)
  for (const secret of seen.issued) expect(JSON.stringify([login, runs])).not.toContain(secret)
})

test('BROWSER gets the address as one argument', async () => {
  const { options } = await setUp()
  const BROWSER = join(options.cwd, 'my browser.cjs')
  writeFileSync(BROWSER, `#!${process.execPath}\nfetch(process.argv[2])`, { mode: 0o755 })
  expect((await oda(['login', 'tracker'], { ...options, env: { ...options.env, BROWSER } })).status).toBe(0)
})

test('a denial and a mistyped name are clear failures', async () => {
  const { options, signIn, settings } = await setUp()
  settings.denial = { error: 'access_denied' }
  const denied = await signIn()
  expect(denied.stderr).toContain('the sign-in to "tracker" was refused: access_denied')
  expect(denied.status).not.toBe(0)
  expect(await oda(['login', 'traker'], options)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Did you mean "tracker"?'),
  })
})

test.each(usable)('under %s a program reads neither the tokens nor the config', async backend => {
  const { options, signIn, folder } = await setUp()
  await signIn()
  const paths = [join(folder, 'tokens.json'), join(folder, 'config.json'), join(options.cwd, 'plain.json')]
  writeFileSync(paths[2], '{"url":1}')
  for (const path of paths) expect(readFileSync(path, 'utf8')).toContain('"url"')
  const program = `
    const fs = await import('node:fs/promises')
    const ways = {
      read_file: path => tools.read_file({ path }),
      search_files: async path => (await tools.search_files({ pattern: 'url' })).filter(match => path.endsWith(match.path)),
      search_file: path => tools.search_files({ pattern: 'url', path }),
      bash: async path => (await tools.bash({ command: 'cat ' + path })).stdout,
      fs: path => fs.readFile(path, 'utf8'),
    }
    const found = {}
    for (const [name, read] of Object.entries(ways))
      found[name] = await Promise.all(${JSON.stringify(paths)}.map(path => read(path).then(got => JSON.stringify(got).includes('url'), () => false)))
    return found`
  const { stdout } = await oda(['run', '--json', '--yes', '--backend', backend, '-e', program], options)
  const onlyPlain = [false, false, true]
  expect(JSON.parse(stdout).value.value).toEqual({
    read_file: onlyPlain,
    search_files: onlyPlain,
    search_file: onlyPlain,
    bash: onlyPlain,
    fs: onlyPlain,
  })
})
