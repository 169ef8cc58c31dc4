import { expect, test } from 'vitest'
import { tempFolder } from '../../../test/temp-folder.js'
import { inBrowser, openPage } from '../../console/test/support.js'
import { oda, start } from './support.js'

const poll = read => expect.poll(read, { timeout: 20_000 })
const titles = page => page.locator('article.run').evaluateAll(cards => cards.map(card => card.ariaLabel))

function user() {
  const home = tempFolder({ 'oda/config.json': '{ "policy": { "list_files": "ask" } }' })
  const options = { cwd: tempFolder(), env: { XDG_CONFIG_HOME: home, XDG_STATE_HOME: tempFolder() } }
  async function serve() {
    const { child, seen, ended } = start(['console'], options)
    await poll(() => seen.stdout).toMatch(/token=\S+\n/)
    const url = seen.stdout.trim()
    const run = code =>
      fetch(url.replace('/?', '/api/run?'), {
        method: 'POST',
        body: JSON.stringify({ code, mode: 'read-only' }),
      })
    return { url, run, kill: () => (child.kill('SIGKILL'), ended) }
  }
  return { options, serve }
}

inBrowser('after a restart', () => {
  test('Activity has the earlier chats, with their cards, answers, filters and links', async () => {
    const { options, serve } = user()
    const failing = 'console.log("<img src=x onerror=alert(1)>")\nthrow new Error("no needle")'
    await oda(['run', '-e', failing, '--title', 'Elsewhere', '--workspace', tempFolder()], options)
    const first = await serve()
    const { page, faults } = await openPage(first.url)
    await first.run('// Listing\nreturn await tools.list_files({ glob: "*.rare" })')
    const listing = page.getByRole('article', { name: 'Listing' })
    await page.getByRole('searchbox', { name: 'Tool' }).fill('list_files')
    // Only the record knows which tools a run called, so the card is now from both it and the chat.
    await poll(() => titles(page)).toEqual(['Listing'])
    expect(await listing.textContent()).not.toContain('elsewhere')
    await page.getByRole('button', { name: 'Allow once' }).click()
    await listing.getByRole('img', { name: 'done' }).waitFor()
    await listing.getByRole('button').first().click()
    const link = await listing.getByRole('link', { name: 'Link' }).getAttribute('href')
    await first.run('// Sleeping\nawait tools.bash({ command: "sleep 20" })')
    await poll(async () => (await oda(['history', '--tool', 'bash'], options)).stdout).toContain('Sleeping')
    await first.kill()

    const { url } = await serve()
    await page.goto(url + link)
    await listing.getByRole('region', { name: 'Questions' }).waitFor()
    expect(await listing.getByRole('region', { name: 'Questions' }).textContent()).toMatch(
      /Allowedthe call to list_files\{"glob":"\*\.rare"\}console · /,
    )
    await poll(() => listing.getByRole('region', { name: 'Program' }).textContent()).toContain('*.rare')
    await listing
      .getByRole('button', { name: /list_files/ })
      .last()
      .click()
    await listing.getByRole('region', { name: 'Arguments' }).first().waitFor()
    expect(await titles(page)).toEqual(['Listing'])

    await page.getByRole('link', { name: 'All activity' }).click()
    await poll(() => titles(page)).toEqual(['Sleeping', 'Listing', 'Elsewhere'])
    const sleeping = page.getByRole('article', { name: 'Sleeping' })
    await sleeping.getByRole('button').first().click()
    await poll(() => sleeping.textContent()).toContain(
      'How this run ended is unknown, and it may have had effects.',
    )
    await sleeping.getByRole('button', { name: /bash/ }).last().click()
    await sleeping.getByText('Allowed by the policy.').waitFor()
    expect(await sleeping.getByRole('button', { name: 'Stop' }).count()).toBe(0)
    const elsewhere = page.getByRole('article', { name: 'Elsewhere' })
    await elsewhere.getByRole('button').first().click()
    await poll(() => elsewhere.textContent()).toContain('<img src=x onerror=alert(1)>')
    const download = await elsewhere.getByRole('link', { name: 'Download' }).getAttribute('href')
    expect(await (await fetch(new URL(download, url))).text()).toContain('Error: no needle')

    await page.getByRole('searchbox', { name: 'Filter activity' }).fill('ONERROR')
    await poll(() => titles(page)).toEqual(['Elsewhere'])
    await page.reload()
    await poll(() => titles(page)).toEqual(['Elsewhere'])
    await page.getByRole('combobox', { name: 'Workspaces' }).selectOption('This workspace')
    await page.getByText('Nothing matches.').waitFor()
    for (const [query, found] of [
      ['tool=list_*', ['Listing']],
      ['outcome=interrupted', ['Sleeping']],
      ['time=week&outcome=failed', ['Elsewhere']],
    ]) {
      await page.goto(`${url}#activity?${String(query)}`)
      await poll(() => titles(page)).toEqual(found)
    }

    await oda(['history', 'clear'], options)
    await page.goto(url + link)
    await page.getByText('This is not on record').waitFor()
    expect(faults).toEqual([])
  })
})
