import { expect, test } from 'vitest'
import { inBrowser, openPage, setUp } from './support.js'

const tools = [
  {
    name: 'deploy',
    description: 'Deploy.',
    inputSchema: { type: 'object' },
    policy: 'ask',
    execute: () => 'shipped',
  },
]

inBrowser('an approval card', () => {
  test('is answered by keyboard, the first answer wins, and the focus stays in the page', async () => {
    const { run, url, chat } = await setUp({ tools })
    const { page } = await openPage(url)
    const running = run('Ship', "return tools.deploy({ to: 'staging' })")
    expect(await page.getByRole('article', { name: 'Call deploy?' }).textContent()).toContain('staging')
    const [{ questionId }] = chat.controls.questions()
    await page.getByRole('button', { name: 'Allow once', disabled: false }).press('Enter')
    expect((await running).text).toContain('shipped')
    expect(chat.controls.answer(questionId, false)).toBe(false)
    expect(await page.locator('main:focus').count()).toBe(1)
  })

  test('is withdrawn when its run ends', async () => {
    const { run, url } = await setUp({ tools })
    const { page } = await openPage(url)
    void run('Ship', 'await tools.deploy({})')
    const card = page.getByRole('article', { name: 'Call deploy?' })
    await card.waitFor()
    await page.getByRole('button', { name: 'Stop' }).click()
    await expect.poll(() => card.count()).toBe(0)
  })

  test('can allow a tool for the rest of its run, which says that it waits', async () => {
    const name = '<img src=x onerror="throw 1">'
    const { oda, run, url } = await setUp()
    oda.addTools([{ ...tools[0], name }], { namespace: 'server' })
    const { page, faults } = await openPage(url)
    const running = run(
      'Ship',
      `for (const n of [1, 2, 3]) await tools.server[${JSON.stringify(name)}]({ n })`,
    )
    await page.getByRole('article', { name: 'Ship' }).getByText('Needs an answer').waitFor()
    await page.getByRole('heading', { name: `Call server.${name}?` }).waitFor()
    await page.getByRole('button', { name: 'Allow for this run' }).click()
    expect((await running).value.calls.map(call => call.state)).toEqual(['done', 'done', 'done'])
    expect([await page.locator('img').count(), faults]).toEqual([0, []])
  })

  test('can allow a tool for the chat, or always where that can be stored', async () => {
    const stored = []
    const both = [...tools, { ...tools[0], name: 'drop' }]
    const { run, url } = await setUp({ tools: both, allowAlways: name => void stored.push(name) })
    const { page } = await openPage(url)
    const first = run('Ship', 'await tools.deploy({}); await tools.drop({})')
    await page.getByRole('article', { name: 'Call deploy?' }).getByText('Allow for this chat').click()
    await page.getByRole('article', { name: 'Call drop?' }).getByText('Always allow').click()
    await first
    expect((await run('Again', 'await tools.deploy({}); return tools.drop({})')).text).toBe('shipped')
    expect(stored).toEqual(['drop'])
  })

  test("for a tool's own question is a form, which is sent only when its required fields are filled in", async () => {
    const properties = {
      name: { type: 'string', title: '<b>Name</b>' },
      elements: { type: 'integer', default: 2 },
      note: { type: 'string', description: 'Anything else.' },
      gift: { type: 'boolean' },
      size: { type: 'string', enum: ['s', 'l'], enumNames: ['Small', 'Large'] },
      extras: {
        type: 'array',
        items: {
          anyOf: [
            { const: 'a', title: 'Bow' },
            { const: 'b', title: 'Card' },
          ],
        },
      },
    }
    const form = {
      message: 'Who is it for?',
      requestedSchema: { type: 'object', properties, required: ['name'] },
    }
    const order = { name: 'order', description: 'Order.', execute: (_, { ask }) => ask(form) }
    const { chat, url } = await setUp({ tools: [order] })
    const { page, faults } = await openPage(url)
    const calling = chat.call('order')
    const card = page.getByRole('article', { name: 'order asks' })
    await card.getByRole('button', { name: 'Send' }).click()
    expect(await card.getByRole('button').allTextContents()).toEqual(['Send', 'Decline'])
    await card.getByLabel('<b>Name</b>').fill('Sales')
    await card.getByLabel('gift').check()
    await card.getByLabel('size').selectOption('Large')
    await card.getByLabel('extras').selectOption(['Bow', 'Card'])
    await card.getByRole('button', { name: 'Send' }).click()
    expect((await calling).value).toEqual({
      action: 'accept',
      content: { name: 'Sales', elements: 2, gift: true, size: 'l', extras: ['a', 'b'] },
    })
    expect(faults).toEqual([])
  })

  test('for a package shows both halves, and nothing starts before the answer', async () => {
    const { chat, url } = await setUp()
    const { page } = await openPage(url)
    const code = { host: 'return function hostHalf() {}', browser: 'return function browserHalf() {}' }
    const ids = await chat.controls.packages.define({
      name: 'Both',
      purpose: 'A test.',
      idPrefix: 'both',
      code,
    })
    const starting = chat.call('package_run', { ...ids, mode: 'run' })
    const card = page.getByRole('article', { name: 'Start the package “Both”?' })
    expect(await card.textContent()).toMatch(/A test\..*hostHalf.*browserHalf/)
    expect(chat.controls.packages.list()[0].state).toBe('defined')
    await card.getByRole('button', { name: 'Start' }).click()
    expect((await starting).value.state).toBe('running')
  })

  test('for wider access shows the reason and the program', async () => {
    const { run, url } = await setUp()
    const { page } = await openPage(url)
    const running = run('Save', 'return 41', { access: 'workspace-write', reason: 'It saves.' })
    const card = page.getByRole('article', { name: 'Run once with Workspace Write?' })
    expect(await card.textContent()).toMatch(/It saves\..*return 41/)
    await card.getByRole('button', { name: 'Decline' }).click()
    expect((await running).text).toContain('the user declined wider access')
  })
})

inBrowser('the page', () => {
  test('follows the system theme, and remembers another choice', async () => {
    const { page } = await openPage((await setUp()).url, { colorScheme: 'dark' })
    const colour = () => page.evaluate('getComputedStyle(document.body).color')
    const light = page.getByRole('button', { name: 'Use the light theme' })
    await light.waitFor()
    const onDark = await colour()
    await light.press('Enter')
    await page.reload()
    await page.getByRole('button', { name: 'Use the dark theme' }).waitFor()
    expect(await colour()).not.toBe(onDark)
  })
})
