import { once } from 'node:events'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { json } from 'node:stream/consumers'
import { Client } from '@modelcontextprotocol/client'
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio'
import { readPackageFolder } from '@oda/runtime'
import { expect, onTestFinished, test } from 'vitest'
import { tempFolder } from '../../../test/temp-folder.js'
import { inBrowser, openPage } from '../../console/test/support.js'
import { bin } from './support.js'

const TOKEN = 'a-token-of-the-tracker'
const poll = read => expect.poll(read, { timeout: 15_000 })

async function startTracker() {
  const received = []
  const server = createServer((request, response) => {
    void json(request).then(body => {
      received.push([request.headers.authorization, body])
      response.end()
    })
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  return { received, address: `http://127.0.0.1:${server.address().port}/` }
}

/** A client of `oda mcp --console` that says yes to the start of the example, which its agent defines. */
async function connect(cwd, home) {
  const env = { PATH: process.env.PATH, HOME: home, XDG_CONFIG_HOME: home }
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: [bin, 'mcp', '--console'],
    cwd,
    env,
    stderr: 'pipe',
  })
  let stderr = ''
  transport.stderr.on('data', data => (stderr += data))
  const client = new Client({ name: 'test', version: '1' }, { capabilities: { elicitation: {} } })
  client.setRequestHandler('elicitation/create', () => ({ action: 'accept', content: {} }))
  onTestFinished(() => client.close())
  await client.connect(transport)
  const run = async code =>
    (await client.callTool({ name: 'run_code', arguments: { description: 'Work', code } })).content[0].text
  const definition = await readPackageFolder(
    join(import.meta.dirname, '../../../examples/packages/todo-tracker'),
  )
  const start = `const ids = await tools.package_define(${JSON.stringify(definition)})
    return (await tools.package_run({ ...ids, mode: 'run' })).state`
  expect(await run(start)).toBe('running')
  await poll(() => stderr).toMatch(/token=\S+\n/)
  return { client, run, url: /http:\S+/.exec(stderr)[0] }
}

inBrowser('the todo-tracker example', () => {
  test('uses a route, a credential and another tool, for an MCP client and in its panel', async () => {
    const [cwd, home, tracker] = [tempFolder(), tempFolder(), await startTracker()]
    writeFileSync(join(cwd, 'a.js'), '// TODO: name it\nlet a // FIXME: <b>set it</b>\n')
    mkdirSync(join(home, 'oda'))
    writeFileSync(
      join(home, 'oda/config.json'),
      JSON.stringify({ credentials: { TRACKER_URL: tracker.address } }),
    )
    const { client, run, url } = await connect(cwd, home)
    expect(await run('return tools.send_todos({})')).toContain(
      'Enter a token in the panel, or list TRACKER_TOKEN under "credentials" in the config.',
    )

    const { page, faults } = await openPage(`${url}#plugins`, {})
    const panel = page.frameLocator('iframe[title="TODO tracker"]')
    await poll(() => panel.getByRole('img').evaluate(image => image.naturalWidth)).toBe(320)
    const [tab] = await Promise.all([
      page.context().waitForEvent('page'),
      panel.getByText('Open the list').click(),
    ])
    expect(await tab.locator('pre').textContent()).toBe('a.js:1 TODO name it\na.js:2 FIXME <b>set it</b>')
    await tab.close()
    await panel.getByLabel('Token').fill(TOKEN)
    await panel.getByRole('button', { name: 'Save' }).click()
    await panel.getByRole('button', { name: 'Send to the tracker' }).click()
    await panel.getByText('Sent 2.').waitFor()
    const todos = [
      { path: 'a.js', line: 1, mark: 'TODO', text: 'name it' },
      { path: 'a.js', line: 2, mark: 'FIXME', text: '<b>set it</b>' },
    ]
    expect(tracker.received).toEqual([[`Bearer ${TOKEN}`, todos]])

    await page.getByRole('link', { name: 'Activity' }).click()
    const searches = page.getByRole('article', { name: 'search_files' }).filter({ hasText: 'by todo-1' })
    await poll(() => searches.count()).toBe(3)
    expect(faults).toEqual([])

    await client.close()
    expect(readFileSync(join(home, 'oda/credentials.json'), 'utf8')).toContain(TOKEN)
    const again = await connect(cwd, home)
    expect(await again.run('return tools.send_todos({})')).toBe('2')
    expect(tracker.received.at(1)).toEqual([`Bearer ${TOKEN}`, todos])
  })
})
