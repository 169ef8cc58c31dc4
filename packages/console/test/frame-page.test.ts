import { once } from 'node:events'
import { readFile } from 'node:fs/promises'
import { createServer } from 'node:http'
import { expect, onTestFinished, test } from 'vitest'
import { applying, poll, setUpPackages, showing } from './plugins-support.js'
import { inBrowser } from './support.js'

const panel = children =>
  applying(`mount({ name: 'panel' }, () => h('div', { onClick: e => e.stopPropagation() }, ${children}))`)
const button = (name, work) => `h('button', { async onClick(event) { ${work} } }, '${name}')`

async function startSite() {
  const requests = []
  const server = createServer((request, response) => (requests.push(request), response.end('A site')))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  return { site: `http://127.0.0.1:${server.address().port}`, requests }
}

inBrowser('of the page, a panel', () => {
  test('writes the clipboard both ways, cannot read it, and can confirm', async () => {
    const { start, open } = await setUpPackages()
    const browser = panel([
      button('Modern', "await navigator.clipboard.writeText('one'); event.target.textContent = 'Copied'"),
      button(
        'Old',
        `const area = document.body.appendChild(document.createElement('textarea'))
        area.value = 'two'; area.select(); document.execCommand('copy'); area.remove()`,
      ),
      button(
        'Read',
        'event.target.textContent = await navigator.clipboard.readText().catch(error => error.name)',
      ),
      button('Ask', "event.target.textContent = 'Answer: ' + confirm('Sure?')"),
    ])
    await start('A', { browser })
    const { page, frame } = await open('plugins', {})
    async function pasted() {
      const field = page.getByRole('textbox', { name: 'Folder' })
      await field.fill('')
      await field.press('ControlOrMeta+V')
      return field.inputValue()
    }
    await page.getByRole('button', { name: /^Versions/ }).click()
    await frame('A').getByText('Modern').click()
    await frame('A').getByText('Copied').waitFor()
    expect(await pasted()).toBe('one')
    await frame('A').getByText('Old').click()
    expect(await pasted()).toBe('two')
    await frame('A').getByText('Read').click()
    await frame('A').getByText('NotAllowedError').waitFor()
    page.once('dialog', dialog => dialog.accept())
    await frame('A').getByText('Ask').click()
    await frame('A').getByText('Answer: true').waitFor()
  })

  test('opens each kind of link in a new tab, with no opener or referrer', async () => {
    const { start, open, packages } = await setUpPackages()
    const { site, requests } = await startSite()
    const browser = panel([
      `h('a', { href: '${site}/handled', onClick: e => e.preventDefault() }, 'handled')`,
      `h('a', { href: '${site}/plain' }, h('b', null, 'plain'))`,
      `h('a', { href: '${site}/blank', target: '_blank', rel: 'opener' }, 'blank')`,
      `h('a', { href: '${site}/top', target: '_top' }, 'top')`,
      button('script', `window.open('${site}/script').focus()`),
      button('later', `window.open().location.href = '${site}/later'`),
      button('detached', `Object.assign(document.createElement('a'), { href: '${site}/detached' }).click()`),
    ])
    const { pluginId } = await start('A', { browser })
    const { page, frame } = await open('plugins', {})
    await frame('A').getByText('handled').click()
    for (const name of ['plain', 'blank', 'top', 'script', 'later', 'detached']) {
      const [tab] = await Promise.all([
        page.context().waitForEvent('page'),
        frame('A').getByText(name).click(),
      ])
      await tab.waitForURL(`${site}/${name}`)
      expect(await tab.evaluate(() => [opener, document.referrer, origin])).toEqual([null, '', site])
      await tab.close()
    }
    const visits = requests.filter(({ url }) => url !== '/favicon.ico')
    expect(visits.map(({ headers }) => headers.referer)).toEqual(Array(6).fill(undefined))
    expect(packages.inspect(pluginId).errors).toEqual([])
  })

  test('offers a link that it opens without a click', async () => {
    const { start, open } = await setUpPackages()
    const { page, card } = await open('plugins', {})
    // Playwright's own reading of the page counts as a click.
    await page.evaluate(() =>
      Object.defineProperty(navigator, 'userActivation', { value: { isActive: false } }),
    )
    await start('A', { browser: "return () => { window.open('mailto:me@example.test') }" })
    expect(await card('A').getByRole('link', { name: 'Open' }).getAttribute('href')).toBe(
      'mailto:me@example.test',
    )
  })

  test('follows an anchor, saves a download, and refuses other schemes', async () => {
    const { start, open, packages } = await setUpPackages()
    const browser = panel([
      "h('a', { href: '#end' }, 'Jump')",
      "h('a', { href: 'data:text/plain,one', download: 'one.txt' }, 'Data')",
      button(
        'Blob',
        `const href = URL.createObjectURL(new Blob(['two']))
        Object.assign(document.createElement('a'), { href, download: 'two.txt' }).click(); URL.revokeObjectURL(href)`,
      ),
      button('Scheme', "window.open('data:text/html,three')"),
      "h('p', { id: 'end', style: { marginTop: 2000 } }, 'End')",
    ])
    const { pluginId } = await start('A', { browser })
    const { page, frame, card } = await open('plugins', {})
    for (const [name, text] of [
      ['Data', 'one'],
      ['Blob', 'two'],
    ]) {
      const [file] = await Promise.all([page.waitForEvent('download'), frame('A').getByText(name).click()])
      expect([file.suggestedFilename(), await readFile(await file.path(), 'utf8')]).toEqual([
        `${text}.txt`,
        text,
      ])
    }
    await frame('A').getByText('Jump').click()
    await poll(() =>
      frame('A')
        .getByText('End')
        .evaluate(() => scrollY),
    ).toBeGreaterThan(1000)
    await frame('A').getByText('Scheme').click()
    await poll(() => card('A').getByRole('alert').textContent()).toBe(
      'Its UI failed: the link "data:text/html,three" was not opened — a panel opens only http, https and mailto addresses, and saves blob and data addresses from a link with a download attribute',
    )
    await poll(() => packages.inspect(pluginId).errors.length).toBe(1)
    expect(page.context().pages()).toHaveLength(1)
  })

  test('keeps storage of its own through a reload, a restart and an update', async () => {
    const { start, open, packages } = await setUpPackages()
    const browser = showing(`
      const before = [{ ...localStorage }, sessionStorage.getItem('starts')]
      localStorage.setItem('oda.theme', Number(localStorage.getItem('oda.theme')) + 1)
      sessionStorage.starts = (sessionStorage.starts ?? '') + 'x'
      localStorage.gone = 1; localStorage.removeItem('gone')
      return before`)
    const ids = await start('A', { browser })
    const { page, shown } = await open()
    expect(await shown('A')).toEqual([{}, null])
    await page.reload()
    expect(await shown('A')).toEqual([{ 'oda.theme': '1' }, 'x'])
    await packages.run({ ...ids, mode: 'run' })
    await poll(() => shown('A')).toEqual([{ 'oda.theme': '2' }, 'xx'])
    await start('A', { browser }, ids.pluginId)
    await poll(() => shown('A')).toEqual([{ 'oda.theme': '3' }, 'xxx'])
    expect(await page.evaluate(() => localStorage.getItem('oda.theme'))).toBeNull()

    await page.getByRole('button', { name: 'Use the dark theme' }).click()
    const other = await start('B', { browser })
    expect(await shown('B')).toEqual([{}, null])
    for (const { pluginId } of [ids, other]) await packages.remove(pluginId)
    await page.reload()
    await poll(() => page.evaluate(() => Object.keys({ ...localStorage, ...sessionStorage }))).toEqual([
      'oda.theme',
    ])
  })

  test('has bounded storage, and hears what another tab writes', async () => {
    const { start, open, url } = await setUpPackages()
    const browser = applying(`mount({ name: 'panel' }, () => {
      const [seen, see] = React.useState(null)
      React.useEffect(() => addEventListener('storage', ({ key }) => see(localStorage.getItem(key))), [])
      return h('div', null, json(seen), ${button(
        'Write',
        `localStorage.setItem('a', 'small')
        try { localStorage.setItem('a', 'x'.repeat(2 ** 20)) } catch (error) { see([error.name, error.message, localStorage.a]) }`,
      )})
    })`)
    await start('A', { browser })
    const { page, frame, shown } = await open('plugins', {})
    const tab = await page.context().newPage()
    await tab.goto(`${url}#plugins`)
    const inTab = () => tab.frameLocator('iframe').locator('output').textContent()
    expect(await inTab()).toBe('null')
    await frame('A').getByText('Write').click()
    await poll(() => shown('A')).toEqual([
      'QuotaExceededError',
      "a package's localStorage holds at most 1048576 characters — remove items, or keep large data in the host half",
      'small',
    ])
    await poll(inTab).toBe('"small"')
  })
})
