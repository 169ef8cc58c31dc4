import { expect, onTestFinished, test } from 'vitest'
import { inBrowser, openPage } from '../../console/test/support.js'
import { serve, start } from './support.js'

const poll = read => expect.poll(read, { timeout: 15_000 })

/** The page of a real `oda console`, with a run that waits for an answer. */
async function askingPage() {
  const { child, seen } = start(['console'])
  await poll(() => seen.stdout).toMatch(/token=\S+\n/)
  const [url] = /http:\S+/.exec(seen.stdout)
  const { page, faults } = await openPage('about:blank', {})
  await page.clock.install()
  await page.goto(url)
  const code = `return tools.web_fetch({ url: '${await serve()}' })`
  const body = JSON.stringify({ code, mode: 'read-only' })
  await fetch(url.replace('/?', '/api/run?'), { method: 'POST', body })
  await page.getByRole('button', { name: 'Allow once', disabled: false }).waitFor()
  const status = () => page.getByRole('navigation').getByRole('status').textContent()
  return { child, page, faults, status }
}

inBrowser('the page of an Oda that', () => {
  test.each([
    ['SIGINT', 'Ended', 'Oda has closed this console, and its address will not work again.'],
    [
      'SIGKILL',
      'Disconnected',
      'Oda cannot be reached, and has probably ended. A new one has a new address.',
    ],
  ])('got %s says so, stands still and offers nothing', async (signal, label, cause) => {
    const { child, page, faults, status } = await askingPage()
    child.kill(signal)
    await poll(status).toBe(label)
    const notice = await page.locator('.notice').textContent()
    expect(notice).toContain(cause)
    expect(notice).toContain('Recorded runs can be read with oda history, or in the next console.')
    expect(await page.getByRole('img', { name: 'unknown' }).count()).toBe(1)
    const shown = await page.locator('main').innerText()
    await page.clock.runFor(5000)
    expect(await page.locator('main').innerText()).toBe(shown)
    expect(await page.locator('main button:enabled').allTextContents()).toEqual([])
    expect([await page.title(), faults]).toEqual(['Oda', []])
  })

  test('is suspended is not shown as live, and works again when Oda does', async () => {
    const { child, page, status } = await askingPage()
    onTestFinished(() => void child.kill('SIGCONT'))
    child.kill('SIGSTOP')
    await poll(() => page.clock.runFor(4000).then(status)).toBe('Not responding')
    expect(await page.getByRole('button', { name: 'Allow once' }).isDisabled()).toBe(true)
    child.kill('SIGCONT')
    await page.getByRole('button', { name: 'Allow once' }).click()
    await page.getByRole('img', { name: 'done' }).waitFor()
  })
})
