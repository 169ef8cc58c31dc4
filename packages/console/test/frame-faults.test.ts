import { expect, test } from 'vitest'
import { applying, poll, setUpPackages, showing } from './plugins-support.js'
import { inBrowser } from './support.js'

/** `body` is on line 3. */
const view = body => `const h = React.createElement
return ctx => ctx.slots.register({ name: 'panel' }, function View() {
${body}
})`
const clicking = work => view(`return h('button', { ref: b => b?.click(), onClick() { ${work} } })`)

inBrowser('an error in a browser half', () => {
  test.each([
    ['the first line', 'null.x', "Cannot read properties of null (reading 'x')", '1:6'],
    ['apply', '\nreturn { async apply() {\nmissing() } }', 'missing is not defined', '3:1'],
    ['render', view('missing()'), 'missing is not defined', '3:1'],
    ['an effect', view('React.useEffect(() => missing())'), 'missing is not defined', '3:'],
    ['a handler', clicking('missing()'), 'missing is not defined', '3:'],
    ['a thrown text', "\nreturn ctx => ctx.timeout(() => {\nthrow 'text' }, 1)", 'text', '3:'],
    ['a host call', '\n\nawait host.call("none")', 'none', '3:12'],
    [
      'a hook',
      '\nreturn () => {\nReact.useState() }',
      "Cannot read properties of null (reading 'useState')",
      '3:7',
    ],
    [
      'a child',
      view("return h('p', null, { a: 1 })"),
      'Objects are not valid as a React child (found: object with keys {a})',
      '3:8',
    ],
    ['an element', view('return h(undefined)'), 'Element type is invalid: expected a string', '3:8'],
    ['a loop', view('React.useState(0)[1](Math.random())'), 'Too many re-renders.', undefined],
  ])('in %s has its words and its line', async (_, browser, words, place) => {
    const { start, open, chat } = await setUpPackages()
    const { pluginId } = await start('A', { browser })
    const alert = await (await open()).card('A').getByRole('alert').textContent()
    expect(alert).toContain(words)
    const reported = async () =>
      /Error in the browser half[^]*?(?:^ +at .*|^The browser half)/m.exec(
        (await chat.call('package_inspect', { pluginId })).text,
      )?.[0]
    await poll(reported).toContain(words)
    if (!place) return
    expect(alert).toContain(`(line ${place.split(':')[0]})`)
    expect(await reported()).toContain(`browser.js:${place}`)
  })

  test('of syntax is refused with its line when it is defined', async () => {
    const { define } = await setUpPackages()
    await expect(define('A', { browser: '\n\nreturn <p />' })).rejects.toThrow(
      /"browser" failed to parse[^]*\b3 \| return <p/,
    )
  })

  test('of syntax that only the browser finds has its line too', async () => {
    const { start, open } = await setUpPackages()
    await start('A', { browser: showing('return 1') })
    const { page, card } = await open('plugins', {})
    await page.routeWebSocket(/socket/, near => {
      const far = near.connectToServer()
      near.onMessage(message => {
        const { method, id } = JSON.parse(message)
        if (method !== 'browserHalf') far.send(message)
        else near.send(JSON.stringify({ type: 'answer', id, value: { source: '\n\nreturn <p />' } }))
      })
    })
    await page.reload()
    expect(await card('A').getByRole('alert').textContent()).toMatch(/Unexpected token '<' \(line 3\)$/)
  })

  test('is reported, once for an origin, when the half loads from outside', async () => {
    const { start, open, packages } = await setUpPackages()
    const images = "[1, 2].map(key => h('img', { key, src: 'http://127.0.0.1:9/' + key }))"
    const { pluginId } = await start('A', { browser: applying(`mount({ name: 'panel' }, () => ${images})`) })
    await open()
    await poll(() => packages.inspect(pluginId).errors.map(error => error.message)).toEqual([
      `the panel may not load "http://127.0.0.1:9" — it reaches only data: addresses and its host half's webServer routes, by a root-relative address such as "/logo.png"`,
    ])
  })

  test('is told on the card when the frame never loads', async () => {
    const { start, open } = await setUpPackages()
    await start('A', { browser: showing('return 1') })
    const { page, card } = await open('plugins', {})
    await page.clock.install()
    await page.route('**/frame', () => {})
    await page.reload({ waitUntil: 'commit' })
    await card('A').locator('iframe').waitFor({ state: 'attached' })
    await page.clock.fastForward(20_000)
    expect(await card('A').getByRole('alert').textContent()).toBe(
      'Its UI failed: its frame does not answer. A panel that loops without waiting freezes the others too — stop that package, close this tab and open the console again',
    )
  })

  test('is reported when the half leaves its page', async () => {
    const { start, open } = await setUpPackages()
    await start('A', { browser: 'return () => location.reload()' })
    expect(await (await open()).card('A').getByRole('alert').textContent()).toBe(
      'Its UI failed: the browser half left its page by changing location, which ends it — restart the package, and use a link or window.open instead',
    )
  })
})

inBrowser("a browser half's cleanups", () => {
  const noting = body =>
    applying(`const note = word => { localStorage.notes = (localStorage.notes ?? '') + word + ' ' }
    const notes = localStorage.notes ?? ''
    mount({ name: 'panel' }, () => { React.useEffect(() => () => note('view'), []); return json(notes) })
    ${body}`)

  test.each(['stop', 'update'])('run in reverse on %s, before the next start', async how => {
    const { start, open, packages } = await setUpPackages()
    const browser = noting(`
      ctx.effect(() => () => note('first'))
      ctx.effect(function* () { yield () => note('one'); yield () => note('two') })
      ctx.effect(() => () => { throw new Error('in cleanup') })
      ctx.effect(async () => async () => { await ctx.timeout(5); note('async') })
      ctx.effect(() => () => note('early'))()
      return () => note('apply')`)
    const ids = await start('A', { browser })
    const { page, shown } = await open()
    expect(await shown('A')).toBe('')
    if (how === 'update') await start('A', { browser }, ids.pluginId)
    else {
      await packages.stop(ids.pluginId)
      await poll(() => page.locator('iframe').count()).toBe(0)
      await packages.run({ ...ids, mode: 'run' })
    }
    await poll(() => shown('A')).toBe('early view apply async two one first ')
    await poll(() => packages.inspect(ids.pluginId).errors).toMatchObject([
      { packageId: ids.packageId, message: 'in cleanup' },
    ])
  })

  test('run when the plugin is removed, and leave the next panel running', async () => {
    const { start, open, packages } = await setUpPackages()
    const { pluginId } = await start('A', { browser: noting("return () => console.log('cleaned up')") })
    await start('B', { browser: showing('return Math.random()') })
    const { page, shown } = await open()
    const [, before] = [await shown('A'), await shown('B')]
    const cleaned = page.waitForEvent('console', message => message.text() === 'cleaned up')
    await Promise.all([cleaned, packages.remove(pluginId)])
    await poll(() => page.locator('.plugin').count()).toBe(1)
    expect(await shown('B')).toBe(before)
  })

  test('are cut off after a second, and one that hangs does not keep back the rest', async () => {
    const { start, open, packages } = await setUpPackages()
    const browser = noting("ctx.effect(() => () => note('first')); return () => new Promise(() => {})")
    const ids = await start('A', { browser })
    const { shown } = await open()
    await shown('A')
    await packages.run({ ...ids, mode: 'run' })
    await poll(() => shown('A')).toBe('view first ')
    await poll(() => packages.inspect(ids.pluginId).errors.map(error => error.message)).toEqual([
      "the browser half's cleanups did not finish within 1000 ms and were cut off — do slow work in the host half's cleanup",
    ])
  })
})
