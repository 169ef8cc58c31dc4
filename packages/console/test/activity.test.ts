import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { inBrowser, openPage, setUp } from './support.js'

const PNG = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=='
const FOREVER = 'await new Promise(() => setInterval(() => {}, 1000))'
const poll = read => expect.poll(read, { timeout: 15_000 })
const group = (within, name) => within.getByRole('group', { name, exact: true })
const card = (page, name) => page.getByRole('article', { name, exact: true })
const tool = (name, execute, rest = {}) => ({ name, description: name, policy: 'allow', execute, ...rest })

async function opened(page, name) {
  await card(page, name).getByRole('button').first().press('Enter')
  return card(page, name)
}

inBrowser('a card in Activity', () => {
  test('counts the one failed call of 5,000, and finds it and a printed line', {
    timeout: 60_000,
  }, async () => {
    const error = `Refused. ${'x'.repeat(20_000)} The cause: a full disk.`
    const save = tool('save', ({ n }) => (n === 3456 ? Promise.reject(new Error(error)) : `C:\\saved\\${n}.`))
    const { run, url } = await setUp({ tools: [save] })
    await run(
      'Save all',
      `await Promise.allSettled(Array.from({ length: 5000 }, (_, n) => tools.save({ n })))
      for (let n = 0; n < 1000; n++) console.log('line', n)
      console.warn('y'.repeat(5000) + ' (Needle)')`,
    )
    const { page, faults } = await openPage(url)
    const saving = await opened(page, 'Save all')
    const header = saving.getByRole('button').first()
    expect(await header.textContent()).toContain('5,000 calls1 failed')
    expect(await header.getByRole('img').getAttribute('aria-label')).toBe(
      'ended, but not every call succeeded',
    )
    const rows = () => saving.getByRole('listitem').allTextContents()
    await saving.getByRole('checkbox', { name: 'Failed only' }).check()
    await poll(rows).toEqual([expect.stringContaining('{"n":3456}')])
    await saving.getByRole('listitem').getByRole('button').click()
    expect(await group(saving, 'Error').textContent()).toBe(error)
    await saving.getByRole('searchbox', { name: 'Filter calls' }).fill('c:\\SAVED\\4999.')
    await saving.getByText('No call matches.').waitFor()
    await saving.getByRole('checkbox', { name: 'Failed only' }).uncheck()
    await poll(rows).toEqual([expect.stringContaining('{"n":4999}')])
    const lines = () => group(saving, 'Printed lines').textContent()
    await saving.getByRole('checkbox', { name: 'Warnings and errors only' }).check()
    await poll(lines).toMatch(/^warny{2000} … and 3,009 more/)
    await saving.getByRole('searchbox', { name: 'Filter printed lines' }).fill('(needle')
    await poll(lines).toMatch(/^warn…y+ \(Needle\)/)
    expect(faults).toEqual([])
  })

  test('stays when a later run prints to the cap, which is cut in its turn', {
    timeout: 60_000,
  }, async () => {
    const { run, chat, url } = await setUp()
    await run('Earlier', "return 'still here'")
    await run('Flood', "console.log('first'); for (;;) console.log('x'.repeat(100_000))")
    const read = () => chat.call('run_output', { runId: 'run-2', limit: 10 })
    expect((await read()).value.length).toBeGreaterThan(60_000_000)
    await run('Later', 'return 1')
    expect((await read()).text).toContain('Newer runs needed the room of run-2, so its long parts are cut')
    const { page } = await openPage(url)
    expect(await group(await opened(page, 'Earlier'), 'Returned value').textContent()).toBe('valuestill here')
    const flood = await opened(page, 'Flood')
    await flood.getByText('Newer runs needed the room').waitFor()
    expect(await group(flood, 'Printed lines').textContent()).toMatch(/^logfirst.*\(\d+ lines are left out\)/)
  })

  test.each([1280, 375])("shows a failure's first line and the description at %i px", async width => {
    const { run, url } = await setUp()
    const title =
      'Count the words of every file in the docs folder, and then those in each of its folders too'
    await run(title, "throw new Error('no such folder '.repeat(30))")
    const { page } = await openPage(url, { viewport: { width, height: 800 } })
    for (const text of [title, 'Error: code run failed (exception): Error: no such folder']) {
      const box = await card(page, title).getByText(text).boundingBox()
      expect([box.width > 200, box.x + box.width < width]).toEqual([true, true])
    }
  })

  test("labels the person's runs and calls as theirs, also in the agent's chat", async () => {
    const { run, chat, oda, served, url } = await setUp({
      tools: [tool('ping', () => 1), tool('pong', () => 1)],
    })
    await run('Of the agent', 'return 1')
    const direct = oda.chat({ toolMode: 'both' })
    served.attach(direct, 'Agent')
    await direct.call('pong', {}, { by: 'person' })
    await chat.controls.call('run_code', { description: 'Mine', code: 'return 1' })
    await chat.controls.call('ping', {})
    const { page } = await openPage(url)
    await card(page, 'pong').waitFor()
    const isMine = name => card(page, name).getByText('You', { exact: true }).count()
    expect(await Promise.all(['Of the agent', 'pong', 'Mine', 'ping'].map(isMine))).toEqual([0, 0, 1, 1])
  })

  test('says Queued, with no clock, until its turn; and unknown once Oda has ended', async () => {
    const { run, served, url } = await setUp({
      tools: [tool('hold', () => new Promise(() => {}))],
      limits: { spares: 0, concurrentRuns: 1 },
    })
    const { page } = await openPage(url)
    void run('First', FOREVER)
    await card(page, 'First').waitFor()
    void run('Second', 'await tools.hold({})')
    const second = await opened(page, 'Second')
    await second.getByText('Queued', { exact: true }).waitFor()
    const took = () => second.locator('.took').first().textContent()
    expect(await took()).toBe('')
    await card(page, 'First').getByRole('button', { name: 'Stop' }).click()
    await second.getByText('It was queued for').waitFor()
    await second.getByRole('listitem').getByRole('img', { name: 'running' }).waitFor()
    expect(await took()).toMatch(/\d m?s$/)
    await served.close()
    await second.getByText('Outcome unknown').waitFor()
    expect(await second.getByRole('listitem').textContent()).toContain('may have had effects')
    expect([await took(), await second.getByRole('button', { name: 'Stop' }).count()]).toEqual(['', 0])
  })

  test('shows the images of a run and of a call, and markup never', async () => {
    // Bytes after its end leave a PNG whole, and make it longer than a record keeps of a result.
    const data = Buffer.concat([Buffer.from(PNG, 'base64'), Buffer.alloc(30_000)]).toString('base64')
    const shoot = tool('shoot', () => ({ type: 'image', mimeType: 'image/png', data }))
    const { run, chat, url } = await setUp({ tools: [shoot] })
    const { value } = await run(
      'Shoot',
      `const image = (mimeType, data) => ({ type: 'image', mimeType, data })
      return [await tools.shoot({}), 'data:image/png;base64,${PNG}', image('image/png', 'AAAA'), image('image/svg+xml', btoa('<svg/>'))]`,
    )
    const read = await chat.controls.call('run_output', { runId: 'run-1' })
    expect([value.calls[0].images, read.value.calls[0].images]).toEqual([undefined, undefined])
    const { page } = await openPage(url)
    const shot = await opened(page, 'Shoot')
    await shot.getByRole('listitem').getByRole('button').click()
    await shot.getByText('Image 3 (image/png) cannot be shown: its data is no image.').waitFor()
    await poll(() => shot.locator('img').evaluateAll(all => all.map(img => img.naturalWidth))).toEqual([
      1, 1, 1,
    ])
    expect(await group(shot, 'Returned value').textContent()).toContain('PHN2Zy8+')
    for (const name of ['Returned value', 'Value'])
      expect(await group(shot, name).textContent()).not.toContain('iVBOR')
  })

  test('gives the reason of a wider run, and of no other', async () => {
    const { run, chat, url } = await setUp({ approve: () => true })
    await run('Wider', 'return 1', { access: 'workspace-write', reason: 'To save the <b>report</b>.' })
    await run('Same', 'return 1', { access: 'read-only', reason: 'For nothing.' })
    expect(chat.controls.history().runs[1].reason).toBeUndefined()
    const { page } = await openPage(url)
    expect(await (await opened(page, 'Wider')).getByText('Its reason').textContent()).toBe(
      'Allowed Workspace Write for this run. Its reason: To save the <b>report</b>.',
    )
  })

  test.each([
    ['a throw', 40, "throw new Error('x'.repeat(200_000))"],
    ['a syntax error', 40, 'const = 1'],
    ['a throw in an imported file', 40, "(await import('./fail.mjs')).fail()"],
    ['a throw far into a huge program', 20_000, "throw new Error('late')"],
  ])("marks and shows the program's line of %s, and copies no numbers", async (_, line, failing) => {
    const { run, workspace, url } = await setUp()
    writeFileSync(join(workspace, 'fail.mjs'), "export function fail() {\n  throw new Error('inside')\n}")
    const code = `${'void 0;\n'.repeat(line - 2)}\n${failing}${'\nvoid 1;'.repeat(40)}`
    await run('Fail', code)
    const { page } = await openPage(url)
    const program = group(await opened(page, 'Fail'), 'Program')
    const marked = program.locator('[aria-current=true]')
    expect(await marked.textContent()).toBe(`${failing}\n`)
    expect(await marked.evaluate(element => getComputedStyle(element, '::before').content)).toContain(
      `"${line}"`,
    )
    await poll(async () => {
      const [inner, outer] = [await marked.boundingBox(), await program.boundingBox()]
      return inner.y > outer.y && inner.y < outer.y + outer.height
    }).toBe(true)
    const copied = await program.evaluate(
      box => (getSelection().selectAllChildren(box), String(getSelection())),
    )
    expect(copied).toBe(code)
    expect(await page.locator('*').count()).toBeLessThan(2500)
  })

  test('gains a date at midnight', async () => {
    const { run, url } = await setUp()
    await run('Today', 'return 1')
    const { page } = await openPage('about:blank', { locale: 'en-US' })
    await page.clock.install()
    await page.goto(url)
    const time = () => card(page, 'Today').locator('time').textContent()
    expect(await time()).toMatch(/^\d\d:\d\d:\d\d$/)
    await page.clock.fastForward(25 * 3_600_000)
    await poll(time).toMatch(/^\w{3} \d+, (\d{4}, )?\d\d:\d\d:\d\d$/)
  })
})
