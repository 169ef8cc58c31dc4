import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'
import { expect, onTestFinished, test } from 'vitest'
import { applying, poll, setUpPackages, showing } from './plugins-support.js'
import { inBrowser, openPage } from './support.js'

const host = `const seen = []
return { inject: ['webServer'], apply(ctx) {
  const serve = (path, type, body) => ctx.webServer.register({ kind: 'exact', path, async handler(req, res) {
    let sent = ''
    for await (const chunk of req) sent += chunk
    seen.push(req.method + ' ' + req.url)
    res.writeHead(200, { 'content-type': type }).end(body ?? sent)
  } })
  serve('/dot.svg', 'image/svg+xml', '<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7"/>')
  serve('/echo', 'application/json')
  serve('/page', 'text/html', '<script type="module" src="/page.js"></script><p>Loading</p>')
  serve('/page.js', 'text/javascript', "document.querySelector('p').textContent = await (await fetch('/echo', { method: 'PUT', body: 'A page' })).text()")
  harness.handle('url', () => ctx.webServer.url)
  harness.handle('seen', () => seen)
} }`

async function siteWith(html) {
  const server = createServer((_, response) => response.setHeader('content-type', 'text/html').end(html))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  return `http://127.0.0.1:${server.address().port}/`
}

inBrowser("a package's routes", () => {
  test.each(['host', 'process'])(
    'serve its panel an image, a frame, a fetch and links, with halves in the %s',
    async halves => {
      const { start, open, url } = await setUpPackages({ halves })
      const browser = applying(`
      const echoed = await (await fetch('/echo', { method: 'POST', headers: { 'content-type': 'application/json' }, body: '[1]' })).json()
      mount({ name: 'panel' }, () => h('div', null, json(echoed), h('img', { src: '/dot.svg' }), h('iframe', { src: '/page' }),
        h('a', { href: '/page' }, 'Open'), h('a', { href: '/dot.svg', download: '' }, 'Save')))`)
      await start('A', { host, browser })
      const { page, frame, shown } = await open()
      expect(await shown('A')).toEqual([1])
      await poll(() =>
        frame('A')
          .locator('img')
          .evaluate(image => image.naturalWidth),
      ).toBe(7)
      await frame('A').frameLocator('iframe').getByText('A page').waitFor()

      const [download] = await Promise.all([
        page.waitForEvent('download'),
        frame('A').getByText('Save').click(),
      ])
      expect(download.suggestedFilename()).toBe('dot.svg')
      expect(await text(await download.createReadStream())).toContain('width="7"')

      const [tab] = await Promise.all([
        page.context().waitForEvent('page'),
        frame('A').getByText('Open').click(),
      ])
      onTestFinished(() => tab.close())
      await tab.getByText('A page').waitFor()
      const reach = address =>
        fetch(address).then(
          response => response.status,
          () => 'refused',
        )
      expect(await tab.evaluate(reach, url)).toBe('refused')
      expect(await tab.evaluate(() => [document.referrer, opener, localStorage.length])).toEqual([
        '',
        null,
        0,
      ])
      expect(await shown('A')).toEqual([1])
    },
  )

  test("answer no other package's panel, even one that has both addresses", async () => {
    const { start, open, chat } = await setUpPackages()
    const { pluginId } = await start('A', { host })
    const addresses = [await chat.callHandler(pluginId, 'url'), chat.controls.routesOrigin(pluginId)]
    const browser = showing(
      `return Promise.all([...${JSON.stringify(addresses)}, ''].map(base => refusal(() => fetch(base + '/echo', { mode: 'no-cors' }))))`,
    )
    await start('B', { host, browser })
    expect(await (await open()).shown('B')).toEqual(['Failed to fetch', 'Failed to fetch', 'allowed'])
    expect(await chat.callHandler(pluginId, 'seen')).toEqual([])
  })

  test("open from the address bar, and from another site only after the user's own click", async () => {
    const { start, chat } = await setUpPackages()
    const { pluginId } = await start('A', { host })
    const url = (await chat.callHandler(pluginId, 'url')) as string
    const site =
      await siteWith(`<meta name="referrer" content="no-referrer"><img src="${url}/dot.svg"><iframe src="${url}/page"></iframe>
      <form method="post" action="${url}/echo" target="sink"></form><iframe name="sink"></iframe><a href="${url}/page">Go</a>`)
    const { page } = await openPage(site, {})
    await page.evaluate(
      address =>
        fetch(`${address}/echo`, { method: 'POST', mode: 'no-cors' }).then(() => document.forms[0].submit()),
      url,
    )
    await page.frameLocator('[name=sink]').getByText('Refused').waitFor()
    await page.getByText('Go').click()
    await page
      .getByText(
        "Another page sent you to an address of one of Oda's packages. Open it only if you meant to.",
      )
      .waitFor()
    expect(await chat.callHandler(pluginId, 'seen')).toEqual([])
    await page.getByRole('link', { name: 'Open' }).click()
    await page.getByText('A page').waitFor()

    await (await openPage(`${url}/page`, {})).page.getByText('A page').waitFor()
  })
})

test('the frame takes only an origin of routes into its policy and markup', async () => {
  const { url } = await setUpPackages()
  const frame = async routes => {
    const response = await fetch(new URL(`/frame?routes=${encodeURIComponent(routes)}`, url))
    const base = /^[^]{0,200}<base href="([^"]*)"/.exec(await response.text())?.[1]
    return [base, /connect-src ([^;]*)/.exec(response.headers.get('content-security-policy'))[1]]
  }
  expect(await frame('http://ab12.localhost:80')).toEqual([
    'http://ab12.localhost:80/',
    'data: blob: http://ab12.localhost:80',
  ])
  for (const other of [new URL(url).origin, 'http://ab12.localhost:80 *', 'http://ab12.localhost:80"><p'])
    expect(await frame(other)).toEqual([undefined, 'data: blob:'])
})
