import { expect, test } from 'vitest'
import { poll, setUpPackages } from './plugins-support.js'
import { inBrowser, openPage, setUp } from './support.js'

const request = { name: 'request', description: 'Request.', policy: 'ask', execute: ({ method }) => method }
const lines = (total, line) => Array.from({ length: total }, (_, index) => line(index + 1)).join('\n')
const cards = page => page.locator('article.question')

inBrowser('a question card', () => {
  test("shows the tool's line on what the call does, as text", async () => {
    const { chat, url } = await setUp({ tools: [{ ...request, action: 'DELETE /a: <b>Drop</b> it' }] })
    const { page } = await openPage(url)
    void chat.controls.call('request', {})
    expect(await cards(page).textContent()).toContain('DELETE /a: <b>Drop</b> it')
  })

  test('says what each standing answer covers, and shows the waiting calls that it would let go', async () => {
    const tools = [request, { ...request, name: 'other' }].map(tool => ({
      ...tool,
      isConcurrencySafe: () => true,
    }))
    const { oda, chat, served, run, url } = await setUp({ tools, allowAlways: () => {} })
    const second = oda.chat()
    served.attach(second, 'Second')
    const { page } = await openPage(url)
    const running = run(
      'Clean up',
      "return Promise.all(['GET', ...Array(5).fill('DELETE')].map(method => tools.request({ method })))",
    )
    await poll(() => chat.controls.questions()).toHaveLength(6)
    const card = cards(page).first()
    await card.getByText('Arguments of 5 waiting calls').click()
    void chat.controls.call('request', { method: 'PUT' })
    void chat.controls.call('other', { method: 'HEAD' })
    void second.controls.call('request', { method: 'POST' })
    await poll(() =>
      card
        .locator('.answer')
        .allInnerTexts()
        .then(all => all.map(text => text.split(/\n+/))),
    ).toEqual([
      [
        'Allow for this run',
        'Every call to request in this run, whatever its arguments. Also lets 5 waiting calls go.',
      ],
      [
        'Allow for this chat',
        'Every call to request in this chat, whatever its arguments. Also lets 6 waiting calls go.',
      ],
      [
        'Always allow',
        'Every call to request in any chat, from now on, whatever its arguments. Also lets 7 waiting calls go.',
      ],
    ])
    const shown = card.getByRole('group', { name: 'Arguments of a waiting call' })
    await poll(async () => (await shown.allTextContents()).join().match(/[A-Z]{3,}/g)).toEqual([
      ...Array(5).fill('DELETE'),
      'PUT',
      'POST',
    ])
    await card.getByRole('button', { name: 'Allow for this run' }).click()
    expect((await running).value.calls).toHaveLength(6)
    expect(
      [...chat.controls.questions(), ...second.controls.questions()].map(({ args }) => args.method),
    ).toEqual(['PUT', 'HEAD', 'POST'])
  })

  test('says when there is more than it shows, and can show all', async () => {
    const { run, chat, url, define } = await setUpPackages({ tools: [request] })
    const { page } = await openPage(url)
    const long = lines(40, n => `// line ${n}`)
    const wider = { access: 'workspace-write', reason: 'It saves.' }
    const ids = await define('Long', { host: `${long}\nreturn () => {}` })
    for (const [ask, size] of [
      [() => run('Save', long, wider), '40 lines, 430 characters.'],
      [() => chat.controls.call('bash', { command: long, ...wider }), '40 lines, 430 characters.'],
      [() => chat.controls.call('request', { body: 'x'.repeat(5000) }), '3 lines, 5,016 characters.'],
      [() => chat.call('package_run', { ...ids, mode: 'run' }), '41 lines, 446 characters.'],
      [() => run('Save', 'return 1', wider), undefined],
    ]) {
      const asking = ask()
      const box = cards(page).locator('.block')
      const hidden = () => box.evaluate(element => element.scrollHeight - element.clientHeight)
      await box.waitFor()
      expect(await cards(page).locator('.excerpt > .note').allTextContents()).toEqual(
        size ? [`There is more than is shown.${String(size)}Show all`] : [],
      )
      if (size) await page.getByRole('button', { name: 'Show all' }).click()
      expect(await hidden()).toBe(0)
      chat.controls.answer(chat.controls.questions()[0].questionId, false)
      await asking
      await box.waitFor({ state: 'detached' })
    }
  })

  test('for an update shows the two versions and their difference', async () => {
    const { chat, url, start, define } = await setUpPackages()
    const source = word => `${lines(10, n => `// line ${n}`)}\nconst word = '${word}'\nreturn () => {}`
    const { pluginId } = await start('Words', { host: source('old') })
    const ids = await define('Words', { host: source('new') }, pluginId)
    const { page } = await openPage(url)
    const updating = chat.call('package_run', { ...ids, mode: 'update' })
    const card = page.getByRole('article', { name: 'Update the package “Words”?' })
    expect(await card.locator('.versions').textContent()).toBe('From version 1 (pkg-1) to version 2 (pkg-2)')
    expect(await card.locator('.removed, .added').allTextContents()).toEqual([
      "-const word = 'old'",
      "+const word = 'new'",
    ])
    expect(await card.textContent()).not.toContain('// line 2')
    await card.getByLabel('Only the changes').uncheck()
    expect(await card.textContent()).toContain('// line 2')
    await card.getByRole('button', { name: 'Decline' }).click()
    expect((await updating).text).toContain('the user declined the update of package "Words"')
  })

  test('that comes under the pointer is not answered by the second click of a double click', async () => {
    const { chat, oda, served, url } = await setUp({ tools: [request] })
    const second = oda.chat()
    served.attach(second, 'Second')
    const { page } = await openPage(url)
    const first = second.controls.call('request', { method: 'GET' })
    await cards(page).waitFor()
    // It is later, though its chat is listed first.
    void chat.controls.call('request', { method: 'DELETE' })
    await cards(page).nth(1).waitFor()
    const allow = page.getByRole('button', { name: 'Allow once' }).first()
    await allow.click()
    expect((await first).text).toBe('GET')
    await poll(() => cards(page).count()).toBe(1)
    await poll(() => allow.isEnabled()).toBe(true)
    await page.mouse.down({ clickCount: 2 })
    await page.mouse.up({ clickCount: 2 })
    const settled = []
    chat.subscribe(event => event.type === 'question-settled' && settled.push([event.answer, event.where]))
    await page.getByRole('button', { name: 'Decline' }).click()
    await poll(() => settled).toEqual([['declined', 'console']])
  })

  test('that is out of sight is pointed to', async () => {
    const { chat, url } = await setUp({ tools: [request] })
    for (let calls = 0; calls < 40; calls++) await chat.call('list_files')
    const { page } = await openPage(url)
    await page.getByRole('article').last().scrollIntoViewIfNeeded()
    void chat.controls.call('request', { method: 'GET' })
    const reminder = page.getByRole('button', { name: 'A question is waiting above' })
    await reminder.click()
    await reminder.waitFor({ state: 'detached' })
    expect(await page.locator('.question .block:focus').count()).toBe(1)
  })

  test('says that an answer came too late', async () => {
    const { chat, url } = await setUp({ tools: [request] })
    const { page } = await openPage('about:blank', {})
    // The other answer wins while this one is on its way.
    await page.routeWebSocket(/socket/, near => {
      const far = near.connectToServer()
      near.onMessage(message => {
        const { method, input } = JSON.parse(message)
        if (method === 'answer') chat.controls.answer(input.questionId, true)
        far.send(message)
      })
    })
    await page.goto(url)
    const calling = chat.controls.call('request', { method: 'GET' })
    await page.getByRole('button', { name: 'Decline' }).click()
    expect((await calling).text).toBe('GET')
    expect(await page.getByRole('alert').textContent()).toBe(
      'Your answer to “Call request?” did not count: the question had been answered elsewhere, or withdrawn.Dismiss',
    )
  })
})
