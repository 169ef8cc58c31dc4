import { once } from 'node:events'
import { createServer } from 'node:http'
import { Client } from '@modelcontextprotocol/client'
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio'
import { expect, onTestFinished, test } from 'vitest'
import { tempFolder } from '../../../test/temp-folder.js'
import { inBrowser, openPage } from '../../console/test/support.js'
import { bin } from './support.js'

const poll = read => expect.poll(read, { timeout: 15_000, interval: 20 })

/** Each request to it is the effect of an allowed call. */
async function startTarget() {
  const hits = []
  const server = createServer((request, response) => {
    hits.push(request.url)
    response.end('reached')
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  return { hits, address: `http://127.0.0.1:${server.address().port}` }
}

/** A client of `oda mcp --console` whose questions stay in `asked` until the test answers them. */
async function connect() {
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: [bin, 'mcp', '--console'],
    cwd: tempFolder(),
    env: { PATH: process.env.PATH, XDG_CONFIG_HOME: tempFolder(), XDG_STATE_HOME: tempFolder() },
    stderr: 'pipe',
  })
  let stderr = ''
  transport.stderr.on('data', data => (stderr += data))
  const client = new Client({ name: 'test', version: '1' }, { capabilities: { elicitation: {} } })
  const asked = []
  client.setRequestHandler(
    'elicitation/create',
    (_, { mcpReq: { signal } }) => new Promise(respond => asked.push({ respond, signal })),
  )
  onTestFinished(() => client.close())
  await client.connect(transport)
  await poll(() => stderr).toMatch(/token=\S+\n/)
  return { client, asked, url: /http:\S+/.exec(stderr)[0] }
}

inBrowser('opposite answers in an MCP client and on the page', () => {
  test('have one winner, whose answer takes effect, and the other side is cleared', {
    timeout: 90_000,
  }, async () => {
    const [{ hits, address }, { client, asked, url }] = [await startTarget(), await connect()]
    const { page, faults } = await openPage('about:blank', {})
    // The page's answer is held on its way, so that the test decides when it arrives. Oda says whether it counted.
    let held
    const verdicts = new Map()
    await page.routeWebSocket(/socket/, near => {
      const far = near.connectToServer()
      near.onMessage(message => {
        const { method, id } = JSON.parse(message)
        if (method === 'answer') held = { id, release: () => far.send(message) }
        else far.send(message)
      })
      far.onMessage(message => {
        const { type, id, value } = JSON.parse(message)
        if (type === 'answer') verdicts.set(id, value)
        near.send(message)
      })
    })
    await page.goto(url)
    const card = page.getByRole('article', { name: 'Call web_fetch?' })
    const rounds = ['page', 'client', 'both', 'both', 'both'].flatMap(first => [
      [first, true],
      [first, false],
    ])

    for (const [round, [first, pageAllows]] of rounds.entries()) {
      const code = `return tools.web_fetch({ url: '${address}/${round}' })`
      const calling = client.callTool({ name: 'run_code', arguments: { description: 'Fetch', code } })
      held = undefined
      await card.getByRole('button', { name: pageAllows ? 'Allow once' : 'Decline' }).click()
      await poll(() => held && asked[round]).toBeTruthy()
      const { respond, signal } = asked[round]
      const inClient = () => respond(pageAllows ? { action: 'decline' } : { action: 'accept', content: {} })
      if (first === 'both') {
        held.release()
        // A spread of delays, so that the two arrive close together in either order.
        setTimeout(inClient, round - 4)
      } else {
        const [early, late] = first === 'page' ? [held.release, inClient] : [inClient, held.release]
        early()
        await calling
        late()
      }
      const { text } = (await calling).content[0]
      await poll(() => verdicts.has(held.id)).toBe(true)
      const pageWon = verdicts.get(held.id)
      const isAllowed = pageWon === pageAllows

      if (first !== 'both') expect(pageWon).toBe(first === 'page')
      expect(text).toContain(isAllowed ? 'reached' : 'the user declined the call to web_fetch')
      expect(hits.filter(path => path === `/${round}`)).toHaveLength(isAllowed ? 1 : 0)
      await card.waitFor({ state: 'detached' })
      if (first === 'page') expect(signal.aborted).toBe(true)
      const tooLate = page.getByRole('alert').filter({ hasText: 'did not count' })
      if (!pageWon) await tooLate.getByRole('button', { name: 'Dismiss' }).click()
      expect(await tooLate.count()).toBe(0)
    }
    expect([asked.length, faults]).toEqual([rounds.length, []])
  })
})
