import { expect, onTestFinished, test } from 'vitest'
import { startConsole } from '../src/index.js'
import { inBrowser, openPage, setUp } from './support.js'

inBrowser("the Servers view in an embedder's console", () => {
  test('says why it is empty without `servers`, and with only `list` shows text and changes nothing', async () => {
    const { url, oda, workspace } = await setUp()
    const { page, faults } = await openPage(`${url}#servers`)
    await page.getByText('does not tell it about its servers').waitFor()

    const html = '<img src=x class=injected>'
    const tools = [{ name: html, description: html, policy: 'ask', source: html }]
    const list = () => [{ name: 'crm', state: 'lost', lastError: { message: html, at: 0 }, tools }]
    const served = await startConsole({
      workspace,
      mode: 'read-only',
      openChat: () => oda.chat(),
      servers: { list },
    })
    onTestFinished(() => served.close())
    await page.goto(`${served.url}#servers`)
    const row = page.getByRole('listitem', { name: html })
    expect(await row.getByRole('button', { pressed: true }).textContent()).toBe('Ask')
    expect(await row.getByRole('button', { disabled: true }).count()).toBe(4)
    expect(await page.locator('.injected').or(page.getByText('Connect again')).count()).toBe(0)
    expect(faults).toEqual([])
  })
})
