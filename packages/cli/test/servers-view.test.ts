import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Client } from '@modelcontextprotocol/client'
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio'
import { createOda } from '@oda/runtime'
import { expect, onTestFinished, test } from 'vitest'
import { tempFolder } from '../../../test/temp-folder.js'
import { inBrowser, openPage } from '../../console/test/support.js'
import { listen, scripted } from '../../mcp/test/servers/support.js'
import { BUILT_IN_TOOLS } from '../src/policy/built-in-tools.js'
import { bin } from './support.js'

const writes = name => ({ name, description: `Does ${name}.`, inputSchema: { type: 'object' } })

function configWith(settings) {
  const home = tempFolder()
  const path = join(home, 'oda/config.json')
  mkdirSync(join(home, 'oda'))
  writeFileSync(path, `// Mine.\n${JSON.stringify({ limits: { spares: 0 }, ...settings }, null, 2)}\n`)
  const policy = () => JSON.parse(readFileSync(path, 'utf8').replace('// Mine.\n', '')).policy
  return { home, path, policy }
}

/** An agent on `oda mcp --console` whose client never answers a question. */
async function connect(home) {
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: [bin, 'mcp', '--console'],
    cwd: tempFolder(),
    env: { PATH: process.env.PATH, HOME: home, XDG_CONFIG_HOME: home, XDG_STATE_HOME: tempFolder() },
    stderr: 'pipe',
  })
  let stderr = ''
  transport.stderr.on('data', data => (stderr += data))
  const client = new Client({ name: 'test', version: '1' }, { capabilities: { elicitation: {} } })
  client.setRequestHandler('elicitation/create', () => new Promise(() => {}))
  onTestFinished(() => client.close())
  await client.connect(transport)
  await expect.poll(() => stderr).toMatch(/token=\S+\n/)
  const run = async code =>
    (await client.callTool({ name: 'run_code', arguments: { description: 'Work', code } })).content[0].text
  const { page, faults } = await openPage(`${/http:\S+token=\S+/.exec(stderr)[0]}#servers`)
  const card = name => page.locator('.server').and(page.getByRole('article', { name, exact: true }))
  const row = (server, name) => card(server).getByRole('listitem', { name, exact: true })
  const stateOf = name => card(name).locator('.badge').textContent()
  const policyOf = async (server, name) => [
    await row(server, name).getByRole('button', { pressed: true }).textContent(),
    await row(server, name).locator('.source').textContent(),
  ]
  return {
    client,
    run,
    page,
    faults,
    card,
    row,
    becomes: (name, state) => expect.poll(() => stateOf(name)).toBe(state),
    has: (server, name, ...policy) => expect.poll(() => policyOf(server, name)).toEqual(policy),
    press: (server, tool, name) => row(server, tool).getByRole('button', { name }).click(),
  }
}

test('the built-in tools of the Servers view are those of a chat', async () => {
  const oda = await createOda({ workspace: tempFolder(), limits: { spares: 0 } })
  onTestFinished(() => oda.close())
  const names = oda
    .chat()
    .controls.tools()
    .map(({ name }) => name)
  expect(Object.keys(BUILT_IN_TOOLS).sort()).toEqual(names.sort())
})

inBrowser('the Servers view', () => {
  test('follows each server through its states, without secrets, and searches 1,000 tools', async () => {
    const locked = await listen((_, response) => response.writeHead(401).end())
    const secret = 'the-key-of-1234567890'
    const { home } = configWith({
      mcpServers: {
        shaky: scripted({ tools: ['env', 'mute', 'ping'] }).config,
        slow: scripted({ silent: true }).config,
        broken: { ...scripted({ exitCode: 2, stderr: `bad ${secret}` }).config, env: { API_KEY: secret } },
        locked: { url: locked.url },
        unset: { command: '${NOT_SET_ANYWHERE}' },
        large: scripted({ count: 1000 }).config,
      },
    })
    const { page, faults, run, card, row, becomes } = await connect(home)
    const lastError = name => card(name).getByRole('region', { name: 'Last error' }).textContent()
    await becomes('slow', 'Connecting')
    await becomes('shaky', 'Connected')
    await becomes('broken', 'Failed to connect')
    await becomes('locked', 'Needs a login')
    await becomes('unset', 'Cannot be used')
    expect(await lastError('broken')).toContain('bad [secret]')
    expect(await lastError('locked')).toContain('oda login locked')
    expect(await lastError('unset')).toContain('NOT_SET_ANYWHERE')

    await run('await tools.shaky.mute()')
    await becomes('shaky', 'Connection lost')
    const cause = await card('shaky').locator('pre').textContent()
    await card('shaky').getByRole('button', { name: 'Connect again' }).click()
    await becomes('shaky', 'Connected')
    expect(await lastError('shaky')).toContain(cause)

    await card('large')
      .getByRole('button', { name: /1,000 tools/ })
      .click()
    await card('large').getByText('1–25 of 1,000').waitFor()
    await page.getByRole('searchbox').fill('large.t987')
    await row('large', 't987').waitFor()
    await expect.poll(() => page.locator('.server li').count()).toBe(1)
    await page.getByRole('searchbox').fill('nothing like it')
    await page.getByText('No tool matches.').waitFor()
    expect(faults).toEqual([])
  })

  test('gives the source of each policy, and a change settles questions, keeps comments and outlasts a restart', async () => {
    const tools = ['read', ...['send', 'drop_all', 'get-sum', 'hidden'].map(writes)]
    const { home, path, policy } = configWith({
      mcpServers: { app: { ...scripted({ tools }).config, excludeTools: ['hidden'] } },
      policy: { '*drop*': 'deny', 'app.get_sum': 'deny' },
    })
    const { client, page, run, row, has, press } = await connect(home)
    await has('app', 'read', 'Allow', 'The server marks it read-only')
    await has('app', 'send', 'Ask', 'Default: the server does not mark it read-only')
    await has('app', 'drop_all', 'Deny', `Rule "*drop*" in ${path}`)
    await has('app', 'hidden', 'Deny', `Left out by the tool filter in this server's entry in ${path}`)
    await has('Built-in tools', 'bash', 'Allow', 'Default for a built-in tool')
    expect(await row('app', 'hidden').getByRole('button', { disabled: true }).count()).toBe(4)

    const asking = page.getByRole('button', { name: '1 question' })
    const sending = run('return tools.app.send()')
    await asking.waitFor()
    await press('app', 'send', 'Allow')
    expect(await sending).toBe('send')
    await press('app', 'get-sum', 'Ask')
    await has('app', 'get-sum', 'Ask', `Rule "app.get_sum" in ${path}`)
    const summing = run('return tools.app.get_sum()')
    await asking.waitFor()
    await press('app', 'get-sum', 'Deny')
    expect(await summing).toContain('denied')
    await press('app', 'get-sum', 'Reset')
    await has('app', 'get-sum', 'Ask', 'Default: the server does not mark it read-only')

    await press('app', 'drop_all', 'Allow')
    await has('app', 'drop_all', 'Allow', `Rule "app.drop_all" in ${path}`)
    await press('app', 'drop_all', 'Reset')
    await page.getByText('Saved, but the rule "*drop*": "deny" decides for "app.drop_all".').waitFor()
    await press('Built-in tools', 'package_run', 'Allow')
    await page.getByText('package_run cannot be allowed this way').waitFor()
    await press('Built-in tools', 'bash', 'Deny')
    await has('Built-in tools', 'bash', 'Deny', `Rule "bash" in ${path}`)
    expect(policy()).toEqual({ '*drop*': 'deny', 'app.send': 'allow', bash: 'deny' })
    expect(readFileSync(path, 'utf8')).toMatch(/^\/\/ Mine\.\n/)

    await client.close()
    const again = await connect(home)
    await again.has('app', 'send', 'Allow', `Rule "app.send" in ${path}`)
    expect(await again.run('return [await tools.app.send(), "bash" in tools].join()')).toBe('send,false')
  })

  test('takes over no other rule from a config that programs can reach, and says what it cannot do', async () => {
    const tools = ['one', 'two', 'a-b', 'a_b', 'any*'].map(writes)
    const { home, path, policy } = configWith({
      mode: 'full-access',
      mcpServers: { app: scripted({ tools }).config },
      policy: {},
    })
    const { page, row, has, press } = await connect(home)
    const byDefault = ['Ask', 'Default: the server does not mark it read-only']
    await has('app', 'one', ...byDefault)
    writeFileSync(
      path,
      readFileSync(path, 'utf8').replace('"policy": {}', '"policy": { "app.one": "allow" }'),
    )
    await row('app', 'one').getByText('A change to the config makes this "allow" after a restart.').waitFor()
    await press('app', 'two', 'Allow')
    await has('app', 'two', 'Allow', `Rule "app.two" in ${path}`)
    await has('app', 'one', ...byDefault)
    await press('app', 'one', 'Reset')
    await row('app', 'one').getByRole('status').waitFor({ state: 'detached' })

    await press('app', 'a_b', 'Allow')
    await page.getByText('A rule for "app.a_b" would also match "app.a-b", so nothing was changed.').waitFor()
    await press('app', 'any*', 'Allow')
    await page.getByText('A rule for "app.any*" would also match other tools').waitFor()
    await press('app', 'a_b', 'Deny')
    await page.getByText('A rule for "app.a_b" also matches "app.a-b".').waitFor()
    await press('app', 'a-b', 'Allow')
    await page.getByText('Saved, but the rule "app.a_b": "deny" decides for "app.a-b".').waitFor()
    expect(policy()).toEqual({ 'app.two': 'allow', 'app.a_b': 'deny', 'app.a-b': 'allow' })

    rmSync(path)
    mkdirSync(path)
    await press('app', 'two', 'Deny')
    expect(await row('app', 'two').getByRole('alert').textContent()).toContain(path)
    await has('app', 'two', 'Allow', `Rule "app.two" in ${path}`)
  })
})
