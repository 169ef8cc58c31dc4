import { once } from 'node:events'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { readPackageFolder } from '@oda/runtime'
import { expect, onTestFinished, test } from 'vitest'
import { poll, setUpPackages } from './plugins-support.js'
import { inBrowser } from './support.js'

const host = word => `console.log('said ${word}')
return ctx => { harness.registerTool(ctx, harness.defineTool({ name: 'say', description: 'Say.', parameters: {},
  output: { schema: { type: 'string' }, render: () => [] }, execute: () => '${word}' })) }`
const press = (card, name) => card.getByRole('button', { name }).click()
const state = card => poll(() => card.locator('header .badge').textContent())

inBrowser('the plugins panel', () => {
  test('runs, compares, updates, saves, stops and removes a package', async () => {
    const { define, open, chat, packages, workspace } = await setUpPackages()
    const { pluginId } = await define('Sayer', { host: host('one') })
    const card = (await open()).card('Sayer')
    await state(card).toBe('defined')
    await press(card, 'Run')
    await press(card, 'Start version 1')
    await card.getByText('say', { exact: true }).waitFor()
    await define('Sayer', { host: "throw new Error('broken')" }, pluginId)
    await press(card, /^Update/)
    await press(card, 'Start version 2')
    await poll(() => card.getByRole('alert').textContent()).toContain('broken')
    await state(card).toBe('running')
    expect((await chat.call('say', {})).value).toBe('one')

    await define('Sayer', { host: host('two') }, pluginId)
    await press(card, /^Versions/)
    await poll(() => card.locator('.added').first().textContent()).toBe("+console.log('said two')")
    expect(await card.locator('.removed').first().textContent()).toBe("-console.log('said one')")
    await press(card, /^Update/)
    await press(card, 'Start version 3')
    await poll(async () => (await chat.call('say', {})).value).toBe('two')

    await card.getByRole('textbox', { name: 'Folder' }).fill('kept')
    await press(card, 'Save to folder')
    await card.getByText('Saved to').waitFor()
    expect((await readPackageFolder(join(workspace, 'kept'))).code.host.trim()).toBe(host('two'))
    await press(card, 'Save to folder')
    await poll(() => card.getByRole('alert').textContent()).toContain('empty')

    await press(card, 'Stop')
    await state(card).toBe('stopped')
    await press(card, 'Remove')
    await press(card, 'Remove all versions')
    await card.waitFor({ state: 'detached' })
    expect(packages.list()).toEqual([])
  })

  test('says why a package is parked or failed, and keeps markup as text', async () => {
    const { start, open } = await setUpPackages()
    const markup = '<img src=x onerror=alert(1)>'
    await start('Parked', { host: "return { inject: ['timr'], apply() {} }" })
    await expect(
      start(markup, { host: `console.log('${markup}'); throw new Error('${markup}')` }),
    ).rejects.toThrow()
    const { card, page } = await open()
    await state(card('Parked')).toBe('parked')
    expect(await card('Parked').textContent()).toMatch(/Waiting fortimr.*timer/)
    await state(card(markup)).toBe('failed')
    await press(card(markup), /^Log/)
    await press(card(markup), /^Errors/)
    for (const label of ['Log', 'Error'])
      expect(await card(markup).getByLabel(label, { exact: true }).textContent()).toContain(markup)
    expect(await page.locator('img').count()).toBe(0)
  })

  test('the site-watch example adds, checks and removes addresses', async () => {
    const server = createServer((request, response) =>
      response.writeHead(request.url === '/up' ? 200 : 503).end(),
    )
    await once(server.listen(0, '127.0.0.1'), 'listening')
    onTestFinished(() => void server.close())
    const site = `http://127.0.0.1:${server.address().port}`
    const { start, open } = await setUpPackages()
    await start(
      'Watch',
      (await readPackageFolder(join(import.meta.dirname, '../../../examples/packages/site-watch'))).code,
    )
    const { frame } = await open()
    const panel = frame('Watch')
    for (const [path, status] of [
      ['/up', 'Up'],
      ['/down', 'Down'],
    ]) {
      await panel.getByRole('textbox', { name: 'Address' }).fill(site + path)
      await panel.getByRole('textbox', { name: 'Address' }).press('Enter')
      await panel.getByText(status, { exact: true }).waitFor()
    }
    await press(panel, `Remove ${site}/up`)
    await poll(() => panel.getByRole('listitem').allTextContents()).toEqual([
      expect.stringContaining('status 503'),
    ])
  })
})
