import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createOda } from '@oda/runtime'
import { expect, onTestFinished, test } from 'vitest'
import { tempFolder } from '../../../test/temp-folder.js'
import { startConsole } from '../src/index.js'
import { inBrowser, openPage, setProgram, setUp } from './support.js'

const program = page => page.getByRole('textbox', { name: 'Program' })
const textOf = async page => (await page.locator('.cm-line').allTextContents()).join('\n')
const shows = (page, text) => expect.poll(() => textOf(page)).toBe(text)
const picker = (page, name) => page.getByRole('combobox', { name })
const runButton = page => page.getByRole('button', { name: 'Run', exact: true })
const suggestions = page => page.getByRole('listbox', { name: 'Completions' })
const api = async (url, name, input = {}) =>
  (await fetch(url.replace('/?', `/api/${name}?`), { method: 'POST', body: JSON.stringify(input) })).json()
const titles = async url => (await api(url, 'drafts')).drafts.map(({ title }) => title)

async function consoleWith(stateFolder, workspace = tempFolder()) {
  const oda = await createOda({ workspace, limits: { spares: 0 } })
  const served = await startConsole({ workspace, stateFolder, mode: 'read-only', openChat: o => oda.chat(o) })
  const close = () => served.close().then(() => oda.close())
  onTestFinished(close)
  return { url: served.url, workspace, close }
}

inBrowser('completion in the editor', () => {
  test('leaves what was typed, until a suggestion is chosen', async () => {
    const { page } = await openPage(`${(await setUp()).url}#editor`)
    await page.clock.install()
    await setProgram(page, 'const nullCount = 3\n')
    await page.keyboard.type('let last = null')
    await suggestions(page).waitFor()
    await page.clock.runFor(500)
    await page.keyboard.press('Enter')
    await page.keyboard.type('nullC')
    await suggestions(page).waitFor()
    await page.clock.runFor(500)
    await page.keyboard.press('ArrowDown')
    await page.keyboard.press('Enter')
    await shows(page, 'const nullCount = 3\nlet last = null\nnullCount')
  })

  test('suggests only in code, and keeps the arguments that are there', async () => {
    const { page } = await openPage(`${(await setUp()).url}#editor`)
    await page.getByRole('button', { name: /^read_file/ }).waitFor()
    await page.clock.install()
    const typeBetween = async (before, typed, after) => {
      await setProgram(page, before + after)
      for (const _ of after) await page.keyboard.press('ArrowLeft')
      await page.keyboard.type(typed)
      await page.clock.runFor(500)
    }
    for (const [before, after] of [
      ['// see ', ''],
      ['/* see ', ' */'],
      ['/* not closed\nyet ', ''],
      ["'", "'"],
      ['`', '`'],
      ['my.', ''],
    ]) {
      await typeBetween(before, 'tools.re', after)
      expect([before, await suggestions(page).count()]).toEqual([before, 0])
    }
    for (const [before, after, result] of [
      ['', '(a)', 'tools.read_file(a)'],
      ['', 'ile.raw(a)', 'tools.read_file.raw(a)'],
      ["f('src/*', `${", '}`)', "f('src/*', `${tools.read_file({  })}`)"],
    ]) {
      await typeBetween(before, 'tools.read_f', after)
      await page.getByRole('option', { name: 'read_file', exact: true }).click()
      await shows(page, result)
    }
  })
})

inBrowser("the editor's draft", () => {
  test('outlasts an example, a reload, a second tab and a restart, and stays in its workspace', async () => {
    const state = tempFolder()
    const { url, workspace, close } = await consoleWith(state)
    const { page, faults } = await openPage(`${url}#editor`)
    await setProgram(page, 'return "first tab"')
    await picker(page, 'Examples').selectOption({ label: 'Meet the sandbox' })
    await expect.poll(() => textOf(page)).toContain('oda-was-here')
    await page.getByRole('button', { name: 'Back to your draft' }).click()
    await shows(page, 'return "first tab"')

    await program(page).press('ControlOrMeta+z')
    await expect.poll(async () => (await titles(url)).length).toBe(2)
    await setProgram(page, 'return "first tab, later"')
    await expect.poll(() => titles(url)).toEqual(['return "first tab, later"', 'return "first tab"'])

    const { page: other } = await openPage(`${url}#editor`)
    await shows(other, 'return "first tab, later"')
    await setProgram(other, 'return "second tab"')
    await expect
      .poll(() => titles(url))
      .toEqual(['return "second tab"', 'return "first tab, later"', 'return "first tab"'])
    await page.reload()
    await shows(page, 'return "first tab, later"')
    await close()

    await page.goto(`${(await consoleWith(state, workspace)).url}#editor`)
    await shows(page, 'return "second tab"')
    const first = picker(page, 'Drafts').locator('option', { hasText: 'first tab"' })
    await picker(page, 'Drafts').selectOption(await first.getAttribute('value'))
    await shows(page, 'return "first tab"')
    expect(await titles((await consoleWith(state)).url)).toEqual([])
    expect(faults).toEqual([])
  })

  test('says so when it cannot be saved, stays in the tab, and is saved once it can be', async () => {
    const state = tempFolder({ drafts: 'a file in the way' })
    const { url } = await consoleWith(state)
    const { page } = await openPage(`${url}#editor`)
    await setProgram(page, 'return "precious"')
    const alert = page.getByText(
      `Your draft is not saved, and only this tab has it: the folder ${state}/drafts`,
    )
    await alert.waitFor()
    await picker(page, 'Examples').selectOption({ label: 'Meet the sandbox' })
    await page.reload()
    await page.getByRole('button', { name: 'Back to your draft' }).click()
    await shows(page, 'return "precious"')
    await alert.waitFor()
    rmSync(join(state, 'drafts'))
    await alert.waitFor({ state: 'detached' })
    expect(await titles(url)).toEqual(['return "precious"'])
  })

  test('keeps the last keys before the page is left', async () => {
    const { url } = await setUp()
    const { page } = await openPage(`${url}#editor`, {})
    await page.clock.install()
    await program(page).waitFor()
    await page.clock.pauseAt(Date.now() + 60_000)
    await setProgram(page, 'return 1')
    await expect.poll(() => titles(url)).toEqual(['return 1'])
    await page.keyboard.type('23')
    await page.goto('about:blank')
    await expect.poll(() => titles(url)).toEqual(['return 123'])
  })
})

test("drafts are the user's alone, bounded, and a file that cannot be read is named and left", async () => {
  const state = tempFolder()
  const folder = join(state, 'drafts')
  const { url } = await consoleWith(state)
  const save = (code, id = crypto.randomUUID()) => api(url, 'saveDraft', { id, code })
  for (let n = 1; n <= 52; n++) await save(`return ${n}`)
  const files = readdirSync(folder).map(name => join(folder, name))
  expect([files.length, (await titles(url))[0]]).toEqual([50, 'return 52'])
  expect([folder, files[0]].map(path => statSync(path).mode & 0o777)).toEqual([0o700, 0o600])
  expect(await save('x'.repeat(1_000_001))).toEqual({
    error: 'it is longer than 1,000,000 characters. Keep it in a file.',
  })
  expect(await save('x', '../outside')).toHaveProperty('error')
  writeFileSync(files[0], '{"version":2}')
  const { drafts, problem } = await api(url, 'drafts')
  expect([drafts.length, readFileSync(files[0], 'utf8')]).toEqual([49, '{"version":2}'])
  expect(problem).toContain(`The draft in ${files[0]} is damaged or comes from a newer Oda`)
})

inBrowser('a run from the editor', () => {
  test('starts once for a double click or a held key, however quick it is', async () => {
    const { url, chat } = await setUp()
    const { page } = await openPage(`${url}#editor`)
    const ended = count =>
      page.getByRole('group', { name: 'Returned value' }).getByText(`n${count}`).waitFor()
    await setProgram(page, 'return "n1"')
    await runButton(page).click()
    await ended(1)
    await page.mouse.down({ clickCount: 2 })
    await page.mouse.up({ clickCount: 2 })

    await setProgram(page, 'return "n2"')
    await page.keyboard.down('Control')
    await page.keyboard.down('Enter')
    await ended(2)
    await page.keyboard.down('Enter')
    await page.keyboard.up('Enter')
    await page.keyboard.up('Control')
    await shows(page, 'return "n2"')

    await setProgram(page, 'return "n3"')
    await runButton(page).focus()
    await page.keyboard.down('Enter')
    await ended(3)
    await page.keyboard.down('Enter')
    await page.keyboard.up('Enter')

    await setProgram(page, 'return "n4"')
    await runButton(page).dblclick()
    await ended(4)
    expect(chat.controls.history().runs.map(run => run.program)).toEqual(
      [1, 2, 3, 4].map(n => `return "n${n}"`),
    )
  })

  test('takes a time budget within the limits, and keeps its card and Stop over a reload', async () => {
    const { url } = await setUp()
    const { page } = await openPage(`${url}#editor`)
    const budget = page.getByRole('textbox', { name: 'Time budget in seconds' })
    await setProgram(page, 'await new Promise(() => setInterval(() => {}, 1000))')
    for (const wrong of ['601', 'soon', '-1']) {
      await budget.fill(wrong)
      await runButton(page).click()
      await page.getByText('The time budget must be a number of seconds above 0 and at most 600').waitFor()
    }
    await budget.fill('0.25')
    await runButton(page).click()
    await page.locator('.editor').getByText('execution deadline reached (250ms)').first().waitFor()
    await budget.fill('500')
    await runButton(page).click()
    const stop = tab => tab.locator('.editor').getByRole('button', { name: 'Stop', exact: true })
    await stop(page).waitFor()
    await stop((await openPage(`${url}#editor`)).page).waitFor()
    await page.reload()
    expect(await budget.inputValue()).toBe('500')
    await stop(page).click()
    await page.getByRole('img', { name: 'aborted' }).waitFor()
  })

  test('marks the line that its failure names, until the code changes', async () => {
    const { page } = await openPage(`${(await setUp()).url}#editor`)
    await setProgram(page, `${'void 0\n'.repeat(39)}throw new Error('at 7:1')${'\nvoid 0'.repeat(200)}`)
    await runButton(page).click()
    const marked = page.locator('.failed-line')
    expect(await marked.textContent()).toBe("throw new Error('at 7:1')")
    await page.locator('.cm-lineNumbers').getByText('40', { exact: true }).waitFor()
    await program(page).press('x')
    await marked.waitFor({ state: 'detached' })
    await setProgram(page, 'void 0\nlet a = = 1')
    await runButton(page).click()
    expect(await marked.textContent()).toBe('let a = = 1')
  })

  test('says which mode is in use and which packages it lacks, and choosing one opens no chat', async () => {
    const { oda, chat, workspace } = await setUp()
    const opened = []
    const openChat = wanted => (opened.push(wanted.mode), oda.chat(wanted))
    const served = await startConsole({
      workspace,
      mode: 'read-only',
      openChat,
      limits: { maxTimeoutMs: 900_000 },
    })
    onTestFinished(() => served.close())
    served.attach(chat, 'Agent')
    const host = `return ctx => harness.registerTool(ctx, harness.defineTool({ name: 'tally', description: 'Count.',
      parameters: {}, output: { schema: { type: 'number' }, render: () => [] }, execute: () => 1 }))`
    const { packages } = chat.controls
    const ids = await packages.define({ name: 'Tally', purpose: 'Count.', idPrefix: 'tally', code: { host } })
    await packages.run({ ...ids, mode: 'run' })
    const { page } = await openPage(`${served.url}#editor`)
    const tally = page.getByRole('button', { name: /^tally/ })
    await tally.waitFor()
    await picker(page, 'Access mode').selectOption('full-access')
    await tally.waitFor({ state: 'detached' })
    await page.reload()
    expect(await page.getByRole('note').textContent()).toBe(
      'Full access: a run from here has no sandbox, and can do all that you can. This mode has a chat of its own, without these packages: Tally.',
    )
    await page.getByRole('button', { name: /^read_file/ }).waitFor()
    expect(opened).toEqual([])
    expect(await page.locator('.sidebar dl').textContent()).toMatch(/Access modeFull access$/)
    expect(await api(served.url, 'timeLimits')).toEqual({ timeoutMs: 120_000, maxTimeoutMs: 900_000 })
    await setProgram(page, 'return "ran"')
    await runButton(page).click()
    await page.getByRole('group', { name: 'Returned value' }).waitFor()
    expect(opened).toEqual(['full-access'])
  })
})
