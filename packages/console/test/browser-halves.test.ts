import { expect, test } from 'vitest'
import { poll, setUpPackages, showing } from './plugins-support.js'
import { inBrowser } from './support.js'

const host = `harness.handle('echo', args => ({ args }))
harness.handle('fail', () => { throw new Error('no luck') })
harness.handle('hang', () => { console.log('hanging'); return new Promise(() => {}) })
return () => {}`

inBrowser('a browser half', () => {
  test('has its scope, and calls its host half with JSON only', async () => {
    const { start, open } = await setUpPackages()
    const browser = showing(`
      const seen = []
      styles.insert('body { order: 7 }')
      ctx.once('ping', word => seen.push(word)); ctx.emit('ping', 'once'); ctx.emit('ping', 'twice')
      ctx.effect(() => () => seen.push('cleanup'))()
      ctx.provide('mine', 'provided'); seen.push(ctx.get('mine'))
      ctx.slots.inject('any', () => { seen.push('slot') })
      await ctx.timeout(1)
      await new Promise(done => ctx.debounce(done, 1)())
      for await (const _ of ctx.interval(1)) break
      return [seen, getComputedStyle(document.body).order, await host.call('echo'), await host.call('echo', [1]),
        await refusal(() => host.call('fail')), await refusal(() => host.call('echo', { when: new Date() }))]`)
    await start('A', { host, browser })
    expect(await (await open()).shown('A')).toEqual([
      ['once', 'cleanup', 'provided', 'slot'],
      '7',
      { args: null },
      { args: [1] },
      expect.stringContaining('no luck'),
      expect.stringMatching(/JSON.*when|when.*JSON/),
    ])
  })

  test('reaches neither the token nor another package', async () => {
    const { start, open, url } = await setUpPackages()
    await start('Other', { host, browser: showing('return 1') })
    const browser = showing(`
      const other = async () => { while (parent.length < 2) await ctx.timeout(10); return parent[parent[0] === window ? 1 : 0] }
      const sibling = await other()
      const tries = [() => parent.location.href, () => top.document, () => parent.localStorage.length, () => indexedDB.open('a'), () => document.cookie,
        () => fetch('/', { mode: 'no-cors' }), () => host.call('echo')]
      return { refusals: await Promise.all([...tries, () => sibling.document].map(refusal)),
        known: [document.referrer, document.baseURI, location.href, name, ...location.ancestorOrigins].join() }`)
    await start('A', { browser })
    const { refusals, known } = await (await open()).shown('A')
    expect(refusals).toHaveLength(8)
    expect(refusals).not.toContain('allowed')
    expect(known).not.toContain(new URL(url).searchParams.get('token'))
  })

  test('starts behind another view, and follows reload, update and stop', async () => {
    const { start, open, packages } = await setUpPackages()
    const { pluginId } = await start('A', { browser: showing('return 1') })
    const { page, shown } = await open('activity')
    expect(await shown('A')).toBe(1)
    await page.getByRole('link', { name: /Plugins/ }).click()
    await poll(async () => (await page.locator('.window').boundingBox())?.height).toBeGreaterThan(30)
    await page.reload()
    expect(await shown('A')).toBe(1)
    await start('A', { browser: showing('return 2') }, pluginId)
    await poll(() => shown('A')).toBe(2)
    await packages.stop(pluginId)
    await poll(() => page.locator('iframe').count()).toBe(0)
  })

  test.each(['update', 'run'])('has its late call refused after a start in mode %s', async mode => {
    const { start, define, open, packages, url } = await setUpPackages()
    const code = { host, browser: showing("return host.call('echo')") }
    const ids = await start('A', code)
    const { page, shown } = await open()
    await shown('A')
    const sent = []
    page.once('websocket', socket => socket.on('framesent', ({ payload }) => sent.push(JSON.parse(payload))))
    await page.reload()
    await shown('A')
    const body = JSON.stringify(sent.find(({ method }) => method === 'callHandler').input)
    const repeat = async () =>
      (await fetch(url.replace('/?', '/api/callHandler?'), { method: 'POST', body })).status
    expect(await repeat()).toBe(200)
    await packages.run({ ...(mode === 'run' ? ids : await define('A', code, ids.pluginId)), mode })
    expect(await repeat()).toBe(400)
  })

  test('reports each kind of error to package_inspect and on its card', async () => {
    const { start, open, chat } = await setUpPackages()
    const view = body => `return ctx => ctx.slots.register({ name: 'p' }, () => { ${body} })`
    const halves = Object.entries({
      'in body': "throw new Error('in body')",
      'in apply': "return { async apply() { throw new Error('in apply') } }",
      'in render': view("throw new Error('in render')"),
      'in click': view(
        "return React.createElement('button', { ref: b => b?.click(), onClick() { throw new Error('in click') } })",
      ),
      'in timer': "return ctx => ctx.timeout(() => { throw new Error('in timer') }, 1)",
      'in promise': "return () => { Promise.reject(new Error('in promise')) }",
      'did you forget': 'const plugin = () => {}',
      'only services are slots, timer, locale and theme': "return { inject: ['fs'], apply() {} }",
    })
    const { card } = await open()
    for (const [message, browser] of halves) {
      const { pluginId } = await start(message, { browser })
      await poll(() => card(message).getByRole('alert').textContent()).toMatch(
        new RegExp(`^Its UI failed: .*${message}`),
      )
      const inspect = async () => (await chat.call('package_inspect', { pluginId })).text
      await poll(inspect).toMatch(new RegExp(`browser[^]*${message}`))
    }
  })

  test('gets an answer while slow calls of its own and of other halves wait', async () => {
    const { start, open } = await setUpPackages()
    const browser = showing("for (let n = 0; n < 8; n++) host.call('hang'); return host.call('echo', 1)")
    for (const name of 'ABC') await start(name, { host, browser })
    const { shown } = await open()
    for (const name of 'ABC') expect(await shown(name)).toEqual({ args: 1 })
  })

  test('leaves room for Stop and for other halves when it floods the page', async () => {
    const { start, open, packages } = await setUpPackages()
    const browser = showing(`
      for (let i = 0; i < 1000; i++) host.call('hang')
      for (let i = 0; i < 100; i++) reportError(new Error('again'))
      return refusal(() => host.call('hang'))`)
    const { card, shown } = await open()
    for (const name of ['First', 'Second']) {
      const { pluginId } = await start(name, { host, browser })
      expect(await shown(name)).toBe(
        'host.call was refused: 1000 calls are already waiting — await them before making more',
      )
      await start(`Beside ${name}`, { host, browser: showing("return host.call('echo', 1)") })
      expect(await shown(`Beside ${name}`)).toEqual({ args: 1 })
      await poll(() => packages.inspect(pluginId).log.length).toBeGreaterThan(8)
      await card(name).getByRole('button', { name: 'Stop' }).click()
      await poll(() => packages.inspect(pluginId).state).toBe('stopped')
    }
  })
})
