import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { readPackageFolder } from '@oda/runtime'
import { expect, onTestFinished, test, vi } from 'vitest'
import { tempFolder } from '../../../test/temp-folder.js'
import { poll, setUpPackages } from './plugins-support.js'
import { inBrowser } from './support.js'

const good = word => ({ host: `console.log('${word}')\nreturn () => {}` })
const bad = { host: "throw new Error('broken')" }
const button = (card, name) => card.getByRole('button', { name, exact: true })
const state = card => poll(() => card.locator('header .badge').textContent())
const alerts = card => poll(() => card.getByRole('alert').allTextContents())
const focused = page => poll(() => page.evaluate(() => document.activeElement.textContent))
const places = card =>
  card.locator('.actions button').evaluateAll(all => all.map(one => one.getBoundingClientRect().toJSON()))

/** A double click whose second half comes only once the first has had its effect. */
async function slowDoubleClick(page, target, between) {
  await target.click()
  await between()
  await page.mouse.down({ clickCount: 2 })
  await page.mouse.up({ clickCount: 2 })
}

inBrowser("a plugin's card", () => {
  test('keeps its buttons and the focus in place, and takes a double click for one press', async () => {
    const { start, open, packages } = await setUpPackages()
    const { pluginId } = await start('A', good('one'))
    const { page, card: cardOf } = await open()
    const card = cardOf('A')
    await state(card).toBe('running')
    const before = await places(card)
    await slowDoubleClick(page, button(card, 'Stop'), () => state(card).toBe('stopped'))
    expect(await places(card)).toEqual(before)
    await focused(page).toBe('Stop')
    await slowDoubleClick(page, button(card, 'Run'), () => button(card, 'Restart').click({ trial: true }))

    await button(card, 'Remove').dblclick()
    await card.getByRole('alertdialog', { name: 'Remove “A”?' }).waitFor()
    expect(await places(card)).toEqual(before)
    await page.keyboard.press('Escape')
    await card.getByRole('alertdialog').waitFor({ state: 'detached' })
    await focused(page).toBe('Remove')
    await page.keyboard.press('Enter')
    await focused(page).toBe('Cancel')
    await page.keyboard.press('Enter')
    await focused(page).toBe('Remove')
    expect(packages.inspect(pluginId)).toMatchObject({ state: 'running', log: { length: 2 } })

    await button(card, 'Remove').click()
    await button(card, 'Remove all versions').click()
    await focused(page).toBe('Plugins')
    expect(packages.list()).toEqual([])
  })

  test('shows the code of a declined version before it starts, and can stop a start that hangs', async () => {
    const { define, open, chat, packages } = await setUpPackages()
    const ids = await define('A', { host: 'await new Promise(() => {})' })
    const { page, card: cardOf } = await open()
    const card = cardOf('A')
    const asking = chat.call('package_run', { ...ids, mode: 'run' })
    await button(page, 'Decline').click()
    expect((await asking).isError).toBe(true)
    await button(card, 'Run').click()
    await card.getByRole('alertdialog').getByText('Promise').waitFor()
    expect(packages.inspect(ids.pluginId).state).toBe('defined')

    // A version that arrives meanwhile is not the one that was read.
    await define('A', good('unread'), ids.pluginId)
    await card.getByRole('button', { name: 'Versions 2' }).waitFor()
    await button(card, 'Start version 1').click()
    await state(card).toBe('starting')
    expect(await button(card, 'Run').isDisabled()).toBe(true)
    await button(card, 'Stop').click()
    await state(card).toBe('stopped')
    await button(card, 'Run').click()
    await card.getByRole('alertdialog', { name: 'Start version 2?' }).getByText('unread').waitFor()
    await alerts(card).toEqual([])
    expect(packages.inspect(ids.pluginId).log).toEqual([])
  })

  test('tells the present state, marks failed versions, and saves the running one', async () => {
    const { start, open, packages, workspace } = await setUpPackages()
    const { pluginId } = await start('A', good('one'))
    const second = await start('A', good('two'), pluginId)
    const card = (await open()).card('A')
    await expect(start('A', bad, pluginId)).rejects.toThrow()
    await alerts(card).toEqual(['Version 3 failed: broken\nVersion 2 was started again.'])

    await card.getByRole('button', { name: /^Versions/ }).click()
    expect(await card.getByRole('option').allTextContents()).toEqual([
      'Version 1 · pkg-1',
      'Version 2 · pkg-2 · running',
      'Version 3 · pkg-3 · failed',
    ])
    await card.getByText('Saves version 2 (running).').waitFor()
    await card.getByRole('textbox', { name: 'Folder' }).fill('saved')
    await button(card, 'Save to folder').dblclick({ delay: 100 })
    await card.getByText('Saved to').waitFor()
    expect((await readPackageFolder(join(workspace, 'saved'))).code).toEqual(good('two'))

    await card.getByRole('button', { name: /^Versions/ }).click()
    await button(card, 'Update to version 3').click()
    await button(card, 'Start version 3').click()
    await poll(() => packages.inspect(pluginId).errors.length).toBe(2)
    await packages.run({ ...second, mode: 'run' })
    await alerts(card).toEqual([])
  })

  test('offers the newest version as the update, whichever is being read', async () => {
    const { start, define, open, packages } = await setUpPackages()
    const { pluginId } = await start('A', good('one'))
    await start('A', good('two'), pluginId)
    const card = (await open()).card('A')
    const updates = () => poll(() => card.getByRole('button', { name: /^Update/ }).allTextContents())
    await card.getByRole('button', { name: /^Versions/ }).click()
    await card.getByRole('combobox').selectOption('pkg-1')
    await button(card, 'Go back to version 1').waitFor()
    await updates().toEqual([])
    await define('A', good('three'), pluginId)
    await updates().toEqual(['Update to version 3'])
    await button(card, 'Update to version 3').click()
    const review = card.getByRole('alertdialog', { name: 'Replace version 2 with version 3?' })
    expect(await review.locator('.added').textContent()).toBe("+console.log('three')")
    expect(packages.inspect(pluginId).current).toBe('pkg-2')
    await button(card, 'Start version 3').click()
    await updates().toEqual([])
    await card.getByRole('combobox').selectOption('pkg-1')
    await button(card, 'Go back to version 1').click()
    await button(card, 'Start version 1').click()
    await poll(() => packages.inspect(pluginId).current).toBe('pkg-1')
  })

  test('is readable when narrow, opens its log at the end, and counts repeated errors', async () => {
    const { start, define, open, packages } = await setUpPackages()
    const name = 'A package with a name that is rather long'
    const ids = await start(name, {
      host: 'for (let i = 1; i <= 300; i++) console.log("line", i)\nreturn () => {}',
    })
    await define(name, good('two'), ids.pluginId)
    for (const message of ['once', ...Array(120).fill('again')]) packages.reportBrowserError(ids, { message })
    const { page, card: cardOf } = await open('plugins', { viewport: { width: 375, height: 700 } })
    const card = cardOf(name)
    await card.getByRole('button', { name: /^Log/ }).click()
    await card.getByText('100 earlier lines were dropped.').waitFor()
    const [box, last] = await Promise.all(
      [card.getByLabel('Log', { exact: true }), card.getByText('line 300')].map(part => part.boundingBox()),
    )
    expect(last.y).toBeGreaterThan(box.y)
    expect(last.y + last.height).toBeLessThan(box.y + box.height)

    await card.getByRole('button', { name: 'Errors 2' }).click()
    expect(await card.getByLabel('Error', { exact: true }).allTextContents()).toEqual([
      expect.stringMatching(/^120 times, last at .*\nagain$/),
      expect.stringMatching(/^[\d:]+ · browser half · pkg-1\nonce$/),
    ])
    const id = await card.getByText(ids.pluginId).boundingBox()
    for (const { top } of await places(card)) expect(top).toBeGreaterThanOrEqual(id.y + id.height)
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(375)
  })
})

test('savePackage reads a path as a person means it, or refuses it', async () => {
  const { define, url, chat, workspace } = await setUpPackages()
  const home = tempFolder()
  vi.stubEnv('HOME', home)
  onTestFinished(() => void vi.unstubAllEnvs())
  const ids = await define('A', good('one'))
  async function save(folder) {
    const body = JSON.stringify({ chatId: chat.id, ...ids, folder })
    const response = await fetch(url.replace('/?', '/api/savePackage?'), { method: 'POST', body })
    return response.json()
  }
  expect(await save('~/pk')).toBe(join(home, 'pk'))
  expect(await save(' $HOME/other ')).toBe(join(home, 'other'))
  expect(await save('  my tools ')).toBe(join(workspace, 'my tools'))
  expect(await save('./~ada')).toBe(join(workspace, '~ada'))
  expect((await save('~')).error).toBe(
    `cannot save a package to ${home}: it is not empty. Name a new or empty folder.`,
  )
  for (const blank of ['   ', '\t', 'a/ /b', 'a\nb'])
    expect((await save(blank)).error).toContain("The folder's name, or a part of it, is blank")
  for (const typed of ['~bob/pk', '$DATA/pk', '"~/pk"'])
    expect((await save(typed)).error).toContain(`Only a shell could tell which folder ${typed} is.`)
  expect(readdirSync(workspace).sort()).toEqual(['my tools', '~ada'])
})
