import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import { expect, onTestFinished, test } from 'vitest'
import { startConsole } from '../src/index.js'
import { poll, setUpPackages, showing } from './plugins-support.js'
import { inBrowser, openPage, setUp } from './support.js'

const tools = [{ name: 'deploy', description: 'Deploy.', policy: 'ask', execute: () => 'shipped' }]
const status = page => page.getByRole('navigation').getByRole('status').textContent()

/** A way to the console that the test can cut and mend. */
async function throughProxy(url) {
  const target = new URL(url)
  const sockets = new Set()
  let isCut = false
  const proxy = createServer(near => {
    if (isCut) return void near.destroy()
    const far = connect(Number(target.port), '127.0.0.1')
    for (const socket of [near, far]) sockets.add(socket.on('error', () => {}))
    near.on('data', data => far.write(data.toString('latin1').replaceAll(host, target.host), 'latin1'))
    far.pipe(near)
  })
  await once(proxy.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void proxy.close())
  const host = `127.0.0.1:${proxy.address().port}`
  function cut() {
    isCut = true
    for (const socket of sockets) socket.destroy()
  }
  return { address: url.replace(target.host, host), cut, mend: () => (isCut = false) }
}

inBrowser('the connection', () => {
  test('serves the seventh tab, while handlers and starts hang', { timeout: 60_000 }, async () => {
    const { url, run, start, define, chat } = await setUpPackages({ tools })
    const { page: first } = await openPage(url, {})
    const context = first.context()
    for (let tabs = 1; tabs < 6; tabs++) await (await context.newPage()).goto(url)
    const page = await context.newPage()
    await page.goto(`${url}#plugins`)
    const hanging = 'ABCDEFG'.split('')
    for (const name of hanging) await define(name, { host: 'await new Promise(() => {})' })
    for (const name of hanging) {
      // A start through the page, which is never answered.
      const card = page.getByRole('article', { name, exact: true })
      await card.getByRole('button', { name: 'Run', exact: true }).click()
      const confirm = card.getByRole('button', { name: /^Start\b/, disabled: false })
      await poll(async () => {
        if (await confirm.count()) await confirm.click()
        return chat.controls.packages.list().find(plugin => plugin.name === name).state
      }).toBe('starting')
    }
    for (const other of context.pages().slice(0, 2)) expect(await status(other)).toBe('Live')
    const running = run(
      'Ship',
      'await tools.deploy({}); await new Promise(() => setInterval(() => {}, 1000))',
    )
    await page.getByRole('link', { name: 'Activity' }).click()
    await page.getByRole('button', { name: 'Allow once' }).click()
    await poll(() => chat.controls.questions()).toEqual([])
    await page.getByRole('article', { name: 'Ship' }).getByRole('button', { name: 'Stop' }).click()
    expect((await running).text).toContain('(abort)')

    for (const other of context.pages().slice(2, -1)) await other.close()
    const host =
      "harness.handle('hang', () => new Promise(() => {})); harness.handle('one', () => 1); return () => {}"
    const browser = showing("for (let n = 0; n < 8; n++) host.call('hang'); return host.call('one')")
    await start('Slow', { host, browser })
    for (const tab of context.pages())
      expect(await tab.frameLocator('iframe[title="Slow"]').locator('output').textContent()).toBe('1')
  })

  test('disables what needs Oda while it is lost, and catches up when it returns', async () => {
    const { run, url } = await setUp({ tools })
    const { address, cut, mend } = await throughProxy(url)
    const { page } = await openPage(address)
    const running = run('Ship', 'return tools.deploy({})')
    await page.getByRole('button', { name: 'Allow once', disabled: false }).waitFor()
    cut()
    await page.getByText('Reconnecting').waitFor()
    for (const name of ['Allow once', 'Decline'])
      expect(await page.getByRole('button', { name }).isDisabled()).toBe(true)
    expect(await page.getByRole('button', { name: 'Stop' }).count()).toBe(0)
    await run('Missed', 'return 1')
    mend()
    await page.getByRole('article', { name: 'Missed' }).waitFor()
    await page.getByRole('button', { name: 'Allow once' }).click()
    expect((await running).text).toBe('shipped')
  })

  test('says that its address is dead when another Oda has the port', async () => {
    const { url, served, workspace } = await setUp()
    const { address, cut, mend } = await throughProxy(url)
    const { page } = await openPage(address)
    await poll(() => status(page)).toBe('Live')
    cut()
    await served.close()
    const next = await startConsole({ workspace, mode: 'read-only', port: Number(new URL(url).port) })
    onTestFinished(() => next.close())
    mend()
    await poll(() => status(page)).toBe('Ended')
    expect(await page.getByRole('alert').first().textContent()).toContain(
      'Oda has restarted, and this address no longer works. Open the one that it printed.',
    )
  })
})
