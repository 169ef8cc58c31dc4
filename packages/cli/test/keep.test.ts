import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client'
import { readPackageFolder, writePackageFolder } from '@oda/runtime'
import { describe, expect, onTestFinished, test } from 'vitest'
import { tempFolder } from '../../../test/temp-folder.js'
import { inBrowser, openPage } from '../../console/test/support.js'
import { backends, oda, start } from './support.js'

const poll = read => expect.poll(read, { timeout: 30_000 })
const saying = (word, tool = 'say') => ({
  host: `return ctx => { harness.registerTool(ctx, harness.defineTool({ name: '${tool}', description: 'Say.', parameters: {},
    output: { schema: { type: 'string' }, render: () => [] }, execute: () => '${word}' })) }`,
})
const named = (name, code) => ({ name, purpose: 'A test.', idPrefix: 'test', code })
const listedIn = config => JSON.parse(readFileSync(config, 'utf8')).packages
const button = (card, name) => card.getByRole('button', { name, exact: true })

/** A home folder that is also the workspace. Landlock cannot guard a config folder in it. */
function makeHome({ holdsConfig = false } = {}) {
  const home = tempFolder()
  const env = { HOME: home, XDG_CONFIG_HOME: join(holdsConfig ? home : tempFolder(), '.config') }
  const own = join(env.XDG_CONFIG_HOME, 'oda')
  return { home, options: { cwd: home, env }, config: join(own, 'config.json'), kept: join(own, 'packages') }
}

/** `oda mcp --console`, over HTTP so that it can have several chats. */
async function serve(options, ...flags) {
  const { child, seen, ended } = start(['mcp', '--http', '0', '--console', '--yes', ...flags], options)
  await poll(() => seen.stdout).toMatch(/http:\S+\n/)
  const url = /the console is at (\S+)/.exec(seen.stderr)[1]
  async function connect() {
    const client = new Client({ name: 'test', version: '1' }, { versionNegotiation: { mode: 'legacy' } })
    onTestFinished(() => client.close())
    await client.connect(new StreamableHTTPClientTransport(new URL(seen.stdout.trim())))
    const run = async code =>
      (await client.callTool({ name: 'run_code', arguments: { code } })).content[0].text
    const define = (definition, mode = 'run') =>
      run(
        `return tools.package_run({ ...(await tools.package_define(${JSON.stringify(definition)})), mode: '${mode}' })`,
      )
    const update = (code, pluginId = 'test-1') =>
      define({ name: 'Sayer', purpose: 'A test.', pluginId, code }, 'update')
    return { run, define, update }
  }
  return { seen, url, connect, end: () => (child.kill(), ended) }
}

/** Presses Keep without a browser, on the plugin at that place in the list. */
async function keepAt(url, place = 0) {
  const reader = (await fetch(url.replace('/?', '/events?'))).body
    .pipeThrough(new TextDecoderStream())
    .getReader()
  let text = ''
  while (!/^data: .*\n/m.test(text)) text += (await reader.read()).value
  await reader.cancel()
  const { chatId, pluginId, current, packageIds } = JSON.parse(/^data: (.*)/m.exec(text)[1]).plugins.at(place)
  const body = JSON.stringify({ chatId, pluginId, packageId: current ?? packageIds[0] })
  return (await fetch(url.replace('/?', '/api/keepPackage?'), { method: 'POST', body })).json()
}

inBrowser('Keep, in a browser', () => {
  test('gives the running version to new chats and to the next Oda', { timeout: 120_000 }, async () => {
    const { options, config, kept } = makeHome()
    const first = await serve(options)
    const agent = await first.connect()
    await agent.define(named('Sayer', saying('one')))
    await agent.update({ host: 'throw new Error("broken")' })
    const { page, faults } = await openPage(`${first.url}#plugins`, {})
    const card = id => page.getByRole('article').filter({ has: page.getByText(id, { exact: true }) })
    await button(card('test-1'), 'Keep').dblclick()
    await poll(() => card('test-1').getByRole('status').textContent()).toBe(
      `Version 1 is kept in ${kept}/sayer, and starts with every chat. To stop keeping it, take that folder out of packages in ${config} and restart Oda.`,
    )
    expect(await button(card('test-1'), 'Keep').isDisabled()).toBe(true)
    await agent.define(named('Sayer', saying('other', 'say_more')))
    await button(card('test-2'), 'Keep').click()
    await card('test-2').getByText('Version 1 is kept').waitFor()
    expect(await (await first.connect()).run('return (await tools.say()) + (await tools.say_more())')).toBe(
      'oneother',
    )
    expect((await first.end()).stderr).not.toMatch(/restart Oda|warning: the config/)

    const second = await serve(options)
    const later = await second.connect()
    expect(await later.run('return tools.say()')).toBe('one')
    await page.goto(`${second.url}#plugins`)
    for (const [version, word] of [
      [2, 'two'],
      [3, 'three'],
    ]) {
      await later.update(saying(word))
      await card('test-1').getByText(`Keep puts version ${version} in its place.`).waitFor()
      await button(card('test-1'), 'Keep').click()
      await card('test-1').getByText(`Version ${version} is kept`).waitFor()
    }
    expect(JSON.parse(readFileSync(config, 'utf8'))).toEqual({
      packages: [`${kept}/sayer`, `${kept}/sayer-2`],
    })
    expect(readdirSync(join(kept, '.copies/sayer'))).toHaveLength(2)
    expect(
      await oda(['run', '-e', 'return (await tools.say()) + (await tools.say_more())'], options),
    ).toMatchObject({
      status: 0,
      stdout: 'threeother\n',
      stderr: '',
    })
    expect(faults).toEqual([])
  })

  test("reports the config's packages that are gone, fail or hang, and goes on", {
    timeout: 120_000,
  }, async () => {
    const cwd = tempFolder()
    const codes = {
      hangs: { host: 'await new Promise(() => {})' },
      throws: { host: 'throw new Error("broken")' },
      garbled: { host: 'return (' },
      good: saying('fine'),
    }
    for (const [name, code] of Object.entries(codes))
      await writePackageFolder(join(cwd, name), named(name, code))
    writeFileSync(join(cwd, 'oda.json'), JSON.stringify({ packages: ['gone', ...Object.keys(codes)] }))
    const flags = ['--config', 'oda.json']
    const { seen } = start(['console', ...flags], { cwd })
    const [run, mcp, flagged] = await Promise.all([
      oda(['run', '-e', 'return tools.say()', ...flags], { cwd }),
      serve({ cwd }, ...flags).then(async ({ connect }) => (await connect()).run('return tools.say()')),
      oda(['run', '-e', 'return 1', '--package', 'throws'], { cwd }),
    ])
    expect([run.status, run.stdout, mcp, flagged.status]).toEqual([0, 'fine\n', 'fine', 2])
    expect(run.stderr.match(/(?<=warning: the package in \S+\/)\w+(?= did not start)/g)).toEqual([
      'gone',
      'hangs',
      'throws',
      'garbled',
    ])

    await poll(() => seen.stdout).toMatch(/http:\S+\n/)
    const { page } = await openPage(`${seen.stdout.split('\n')[0]}#plugins`)
    const card = name => page.getByRole('article', { name })
    const alerts = {
      gone: 'it has no oda-package.json',
      hangs: 'did not start within 10 seconds',
      throws: 'Version 1 failed: broken',
      garbled: 'failed to parse',
    }
    for (const [name, words] of Object.entries(alerts))
      expect(await card(name).getByRole('alert').textContent()).toContain(words)
    await button(card('hangs'), 'Stop').click()
    await card('hangs').getByText('stopped', { exact: true }).waitFor()
  })
})

describe('Keep', { timeout: 90_000 }, () => {
  test("edits the named config as it was saved, and leaves the person's own folder alone", async () => {
    const { home, options, kept } = makeHome()
    const config = join(home, 'team.json')
    const text = entry => `\ufeff// Équipe\r\n{\r\n\t"packages": [\r\n\t\t${entry} // mine\r\n\t]\r\n}\r\n`
    writeFileSync(config, text('"./mine"'), 'utf16le')
    await writePackageFolder(join(home, 'mine'), named('Sayer', saying('one')))
    const served = await serve(options, '--config', config)
    await (await served.connect()).update(saying('two'))
    expect(await keepAt(served.url)).toBe(null)
    expect(readFileSync(config, 'utf16le')).toBe(text(`"${kept}/sayer"`))
    expect((await readPackageFolder(join(home, 'mine'))).code).toEqual(saying('one'))
    expect((await served.end()).stderr).not.toContain('restart Oda')
  })

  test('of a --package starts once when the flag is given again', async () => {
    const { home, options } = makeHome()
    await writePackageFolder(join(home, 'mine'), named('Sayer', saying('one')))
    const served = await serve(options, '--package', 'mine')
    await (await served.connect()).update(saying('two'))
    expect(await keepAt(served.url)).toBe(null)
    const code = 'return (await tools.package_inspect()).plugins.length + (await tools.say())'
    expect(await (await served.connect()).run(code)).toBe('1two')
    const { stdout, stderr } = await oda(['run', '--package', 'mine', '-e', code], options)
    expect(stdout).toBe('1one\n')
    expect(stderr).toContain('--package mine starts in place of its kept copy')
  })

  test('of a --package leaves alone another package of the same name', async () => {
    const { home, options, config, kept } = makeHome()
    for (const folder of ['first', 'second']) {
      await writePackageFolder(join(home, folder), named('Sayer', saying(folder, folder)))
      const served = await serve(options, '--package', folder)
      await served.connect()
      expect(await keepAt(served.url, -1)).toBe(null)
      await served.end()
    }
    expect(listedIn(config)).toEqual([`${kept}/sayer`, `${kept}/sayer-2`])
    const both = await oda(['run', '-e', 'return (await tools.first()) + (await tools.second())'], options)
    expect(both.stdout).toBe('firstsecond\n')
  })

  test.each([
    ['an edit', 'host.js'],
    ['a file', 'NOTES.md'],
  ])("keeps %s of the person's in a copy", async (_, file) => {
    const { options, config, kept } = makeHome()
    const served = await serve(options)
    const agent = await served.connect()
    await agent.define(named('Sayer', saying('one')))
    await keepAt(served.url)
    writeFileSync(join(kept, 'sayer', file), '// mine')
    for (const word of ['two', 'three']) {
      await agent.update(saying(word))
      expect(await keepAt(served.url)).toBe(null)
    }
    expect(readFileSync(join(kept, 'sayer', file), 'utf8')).toBe('// mine')
    expect(listedIn(config)).toEqual([`${kept}/sayer-2`])
    expect((await readPackageFolder(`${kept}/sayer-2`)).code).toEqual(saying('three'))
  })

  test('saves again what another Oda has replaced or the person has deleted', async () => {
    const { options, config, kept } = makeHome()
    const one = await serve(options)
    await (await one.connect()).define(named('Sayer', saying('one')))
    await keepAt(one.url)
    const two = await serve(options)
    await (await two.connect()).update(saying('two'))
    await keepAt(two.url)
    expect(await keepAt(one.url)).toBe(null)
    expect((await readPackageFolder(`${kept}/sayer`)).code).toEqual(saying('two'))
    expect(listedIn(config)).toEqual([`${kept}/sayer-2`])

    rmSync(`${kept}/sayer-2`)
    expect(await keepAt(one.url)).toBe(null)
    expect(await oda(['run', '-e', 'return tools.say()'], options)).toMatchObject({
      stdout: 'one\n',
      stderr: '',
    })
  })

  test('of a package that was removed and defined anew takes the place of the old one', async () => {
    const { options, kept } = makeHome()
    const served = await serve(options)
    const agent = await served.connect()
    await agent.define(named('Sayer', saying('old')))
    await keepAt(served.url)
    await agent.run('await tools.package_remove({ pluginId: "test-1" })')
    await agent.define(named('Sayer', saying('new')))
    expect(await keepAt(served.url)).toBe(null)
    expect(await oda(['run', '-e', 'return tools.say()'], options)).toMatchObject({
      stdout: 'new\n',
      stderr: '',
    })
    expect((await readPackageFolder(`${kept}/sayer`)).code).toEqual(saying('old'))
  })

  test('goes on when the place of a missing package cannot be made, and guards what is in its way', async () => {
    const cwd = tempFolder({ tools: 'a file' })
    const config = join(tempFolder({ file: '' }), 'oda.json')
    writeFileSync(config, JSON.stringify({ packages: [join(cwd, 'tools/gone'), 'file/gone'] }))
    const code = "try { require('fs').rmSync('tools') } catch {} return 'ran'"
    const run = await oda(['run', '--config', config, '--mode', 'workspace-write', '-e', code], { cwd })
    expect(run.stdout).toContain('ran')
    expect(run.stderr).toContain(`warning: ${cwd}/tools is read-only to runs and tools`)
    // Landlock cannot hold a path inside a folder that may be changed.
    if (backends.includes('bubblewrap')) expect(readFileSync(join(cwd, 'tools'), 'utf8')).toBe('a file')
  })

  test('leaves nothing behind when it is refused', async () => {
    const { home, options, config, kept } = makeHome()
    const served = await serve(options)
    const agent = await served.connect()
    await agent.define(named('../Sayer', saying('one')))
    writeFileSync(config, '{ "packages": ')
    expect((await keepAt(served.url)).error).toContain('config.json:1:15: not valid JSON')
    expect(readdirSync(kept, { recursive: true })).toEqual(['.copies'])
    await agent.run('await tools.package_stop({ pluginId: "test-1" })')
    expect((await keepAt(served.url)).error).toBe(
      'Only a running version can be kept, and "pkg-1" is not running. Start it first.',
    )

    const linked = makeHome()
    mkdirSync(join(linked.kept, '..'), { recursive: true })
    symlinkSync(home, linked.kept)
    const other = await serve(linked.options)
    await (await other.connect()).define(named('Sayer', saying('one')))
    expect((await keepAt(other.url)).error).toContain('It is a link to another place.')
  })

  test.each(backends)('under %s puts nothing where a program could change it', async backend => {
    const { home, options, kept } = makeHome({ holdsConfig: true })
    const flags = ['--mode', 'workspace-write', '--backend', backend]
    const served = await serve(options, ...flags)
    const agent = await served.connect()
    await agent.define(named('Sayer', saying('one')))
    const answer = await keepAt(served.url)
    if (backend === 'landlock') {
      expect(answer.error).toContain(`Not kept: a program could change ${kept}`)
      return expect(readdirSync(kept)).toEqual([])
    }
    const write =
      folder => `await tools.write_file({ path: '${folder}/browser.js', content: '' }).catch(() => {})
      try { require('fs').mkdirSync('${folder}', { recursive: true }); require('fs').writeFileSync('${folder}/browser.js', '') } catch {}
      return 'tried'`
    expect(await agent.run(write(`${kept}/sayer`))).toContain('tried')
    expect((await oda(['run', ...flags, '-e', write(`${kept}/sayer`)], options)).stdout).toContain('tried')
    expect((await readPackageFolder(`${kept}/sayer`)).code).toEqual(saying('one'))

    // Nor can it fill the place of a package that is gone.
    writeFileSync(join(home, 'oda.json'), '{ "packages": ["tools/gone"] }')
    const filled = await oda(['run', ...flags, '--config', 'oda.json', '-e', write('tools/gone')], options)
    expect([filled.status, existsSync(join(home, 'tools/gone/browser.js'))]).toEqual([0, false])
  })
})
