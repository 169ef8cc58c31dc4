import { expect, test } from 'vitest'
import { examples } from '../src/page/editor/examples.js'
import { inBrowser, openPage, setProgram, setUp } from './support.js'

const group = (page, name) => page.getByRole('group', { name, exact: true })
const open = (page, name) => page.getByRole('article', { name }).getByRole('button').first().press('Enter')
const tool = (name, execute) => ({
  name,
  description: name,
  inputSchema: { type: 'object' },
  policy: 'allow',
  execute,
})

inBrowser('a run card', () => {
  test('shows calls as they happen, and OUT once the run has ended', async () => {
    let release
    const held = new Promise(resolve => (release = resolve))
    const { run, url } = await setUp({
      tools: [tool('hold', (_, { notice }) => (notice('<b>Cut.</b>'), held))],
    })
    const { page } = await openPage(url)
    void run('Wait', "console.warn('careful'); return await tools.hold({ n: 7 })")
    await open(page, 'Wait')
    const call = page.getByRole('listitem').getByRole('button')
    await call.getByRole('img', { name: 'running' }).waitFor()
    await group(page, 'Program').locator('.tok-keyword').first().waitFor()
    expect(await page.getByRole('region', { name: 'OUT' }).count()).toBe(0)
    release('freed')
    expect(await group(page, 'Printed lines').textContent()).toBe('warncareful')
    expect(await group(page, 'Returned value').textContent()).toBe('valuefreed')
    await page.getByText('File sandbox: Read Only').waitFor()
    await call.press('Enter')
    expect(await group(page, 'Arguments').textContent()).toContain('"n": 7')
    expect(await group(page, 'Notices').textContent()).toBe('<b>Cut.</b>')
    await expect.poll(() => call.textContent()).toMatch(/freed.*\d/)
  })

  test('stops its run by keyboard and keeps the focus', async () => {
    const { run, url } = await setUp()
    const { page } = await openPage(url)
    const running = run('Forever', 'await new Promise(() => setInterval(() => {}, 1000))')
    await page.getByRole('button', { name: 'Stop' }).press('Enter')
    expect((await running).text).toContain('abort')
    await page.getByRole('img', { name: 'aborted' }).waitFor()
    expect(await page.locator('.run .toggle:focus').count()).toBe(1)
  })

  test('takes the first line of a failure as its title, shows markup as text, and asks no other origin', async () => {
    const html = '<img src=x class=injected>'
    const { run, url } = await setUp({ tools: [tool('echo', args => args)] })
    const { page, faults } = await openPage('about:blank')
    const origins = new Set()
    page.on('request', request => origins.add(new URL(request.url()).origin))
    await page.goto(url)
    await run(
      html,
      `const h = '${html}'; console.log(h); await tools.echo({ h }); throw new Error(h + '\\nsecond')`,
    )
    await open(page, html)
    expect(await group(page, 'Failure').textContent()).toContain(`${html}\nsecond`)
    expect(await page.locator('.run .title').textContent()).toMatch(/^Error: .*injected>$/)
    expect(await page.getByRole('listitem').textContent()).toContain(html)
    expect(await page.locator('.injected').count()).toBe(0)
    expect([[...origins], faults]).toEqual([[new URL(url).origin], []])
  })

  test.each([
    [
      '5,000 calls',
      'for (let i = 0; i < 50; i++) await Promise.all(Array.from({ length: 100 }, () => tools.one({})))',
    ],
    ['many lines', "for (let i = 0; i < 60_000; i++) console.log('x'.repeat(1000))"],
    ['one line', "console.log('x'.repeat(63 * 2 ** 20))"],
    ['one value', "return ['x'.repeat(63 * 2 ** 20)]"],
    ['one failure', "throw new Error('x'.repeat(8 * 2 ** 20))"],
  ])('stays small with %s', { timeout: 60_000 }, async (name, code) => {
    const { run, url } = await setUp({ tools: [tool('one', () => 1)] })
    const { page } = await openPage('about:blank')
    const sizes = []
    page.once('websocket', socket => socket.on('framereceived', ({ payload }) => sizes.push(payload.length)))
    await page.goto(url)
    const running = run(name, code)
    await open(page, name)
    await running
    await page.getByRole('region', { name: 'OUT' }).waitFor()
    expect(await page.getByRole('img', { name: 'failed' }).count()).toBe(name === 'one failure' ? 1 : 0)
    expect(await page.locator('*').count()).toBeLessThan(2000)
    expect(sizes).not.toEqual([])
    expect(Math.max(...sizes)).toBeLessThan(500_000)
  })
})

inBrowser('the editor', () => {
  test('completes tool names and shows declarations', async () => {
    const { page } = await openPage(`${(await setUp()).url}#editor`)
    await page.getByRole('searchbox', { name: 'Search tools' }).fill('read_file')
    await page.getByRole('button', { name: /^read_file/ }).press('Enter')
    expect(await group(page, 'Declaration').textContent()).toContain('path')
    const editor = page.getByRole('textbox', { name: 'Program' })
    await setProgram(page, '')
    await editor.pressSequentially('tools.read_f')
    await page.getByRole('option', { name: 'read_file' }).click()
    expect(await editor.textContent()).toBe('tools.read_file({  })')
  })

  test('lists and marks mistakes about tools as they are typed, and a click goes to the place', async () => {
    const { page, faults } = await openPage(`${(await setUp()).url}#editor`)
    const findings = () =>
      page.getByRole('list', { name: 'Findings' }).getByRole('listitem').allTextContents()
    await setProgram(
      page,
      'const file = await tools.read_file({ pth: "a" })\nawait tools["<b>"]()\nreturn file.content',
    )
    await expect
      .poll(findings)
      .toEqual([
        '1:38 read_file needs path: string, not pth.',
        '2:13 tools["<b>"] is not a tool.',
        '3:13 file has no content: from read_file, it is string.',
      ])
    expect(await page.locator('.cm-lintRange-error').allTextContents()).toEqual(['pth', '"<b>"', 'content'])
    await page.getByRole('button', { name: /^1:38/ }).click()
    await page.keyboard.type('path')
    await expect.poll(findings).toHaveLength(2)
    await setProgram(page, 'return 1')
    await expect.poll(findings).toEqual([])
    expect(faults).toEqual([])
  })

  test.each(Object.keys(examples))('runs the example "%s" in the chosen mode', async label => {
    const { page } = await openPage(`${(await setUp()).url}#editor`)
    await page.getByRole('combobox', { name: 'Examples' }).selectOption({ label })
    await page.getByRole('combobox', { name: 'Access mode' }).selectOption('workspace-write')
    await page.getByRole('textbox', { name: 'Program' }).press('ControlOrMeta+Enter')
    if (label === 'Write a package') await page.getByRole('button', { name: 'Start', exact: true }).click()
    await page.getByText('File sandbox: Workspace Write').waitFor()
    expect(await group(page, 'Failure').allTextContents()).toEqual([])
    if (label === 'Write a package') await page.getByRole('button', { name: /tally.*Total: 21/ }).waitFor()
  })
})
