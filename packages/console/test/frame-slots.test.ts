import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { applying, poll, setUpPackages } from './plugins-support.js'
import { inBrowser } from './support.js'

const press = (within, name) => within.getByRole('button', { name, exact: true }).click()

inBrowser('a slot', () => {
  test('gives its own props, and the hooks of every slot', async () => {
    const { start, open, chat, workspace, packages } = await setUpPackages()
    const host = "return ctx => { harness.handle('id', () => ctx.get('workspaceRegistry').list()[0].id) }"
    const browser = applying(`
      mount({ name: 'sidebar.footer.action', order: 3 }, p => json([p.wide, p.useWorkspaces()]))
      mount({ name: 'tool.view.cordis', key: 'self', order: 2 }, p => json([p.pluginId, p.packageId, p.pluginRunId, p.sessionId]))
      mount({ name: 'conversation.input.dock', order: 1 }, p =>
        json([p.session, p.input, p.useSession(s => s.sessionId), p.useInput(), p.useProjection('todos') === undefined]))
      mount({ name: 'shell.overlay' }, React.memo(p => json([p.useSessions(), p.useSessions(s => ({ at: s.byId[s.current].cwd }))])))`)
    const { pluginId, packageId } = await start('A', { host, browser })
    const workspaceId = await chat.callHandler(pluginId, 'id')
    const { frame } = await open()
    const { id } = chat
    const summary = { id, cwd: workspace, displayTitle: 'Agent', running: false, blank: false }
    const item = { workspaceId, path: workspace, title: workspace.split('/').at(-1), sessionIds: [id] }
    await poll(async () =>
      (await frame('A').locator('output').allTextContents()).map(text => JSON.parse(text)),
    ).toEqual([
      [
        { ids: [id], current: id, byId: { [id]: { ...summary, updatedAt: expect.any(Number) } } },
        { at: workspace },
      ],
      [{ sessionId: id, nodes: [], running: false, blank: false }, { draft: '' }, id, { draft: '' }, true],
      [pluginId, packageId, packages.inspect(pluginId).startId, id],
      [true, { items: [item], recentWorkspaceId: workspaceId, state: 'idle' }],
    ])
  })

  test('shows a draft for copying, and says that it was not sent', async () => {
    const { start, open } = await setUpPackages()
    const browser =
      applying(`mount({ name: 'conversation.input.left' }, ({ inputActions, useInput }) => h('div', null,
      h('button', { onClick: () => inputActions.setDraft('<b>Review</b>') }, 'Fill'),
      h('button', { onClick: () => inputActions.submit() }, 'Send'), json(useInput(s => s.draft))))`)
    await start('A', { browser })
    const { page, frame, card, shown } = await open('plugins', {
      permissions: ['clipboard-read', 'clipboard-write'],
    })
    await press(frame('A'), 'Fill')
    expect(await card('A').getByRole('group', { name: 'A draft for your agent' }).textContent()).toBe(
      '<b>Review</b>',
    )
    expect(await shown('A')).toBe('<b>Review</b>')
    await press(frame('A'), 'Send')
    await card('A').getByRole('group', { name: 'Not sent: paste it to your agent' }).waitFor()
    await press(card('A'), 'Copy')
    await poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe('<b>Review</b>')
  })

  test('stays usable beside one that throws or covers it, and opens again after close()', async () => {
    const { start, open } = await setUpPackages()
    const browser = applying(`
      mount({ name: 'conversation.view' }, () => { throw new Error('broken') })
      mount({ name: 'shell.overlay', label: 'Cover' }, () => h('div', { style: { position: 'fixed', inset: 0 } }, 'covering'))
      mount({ name: 'settings.section', label: () => 'Options' }, ({ close }) => h('button', { onClick: close }, 'Done'))`)
    await start('A', { browser })
    const { frame, card } = await open()
    await frame('A').getByText('covering').waitFor()
    await frame('A').getByText('Options').waitFor()
    await press(card('A'), 'Cover')
    await press(frame('A'), 'Done')
    await frame('A').getByText('Done').waitFor({ state: 'detached' })
    await press(card('A'), 'Options')
    await frame('A').getByText('Done').waitFor()
  })
})

const host = `let finish
harness.handle('finish', () => (finish(), null))
return ctx => { for (const name of ['roll', 'other']) harness.registerTool(ctx, harness.defineTool({
  name, description: 'Roll.', parameters: { sides: { type: 'integer' }, slow: { type: 'boolean' } },
  output: { schema: { type: 'integer' }, render: (_, n) => [{ type: 'text', text: 'Rolled ' + n }], presentationMeta: (_, n) => ({ n }) },
  async execute({ sides, slow }) {
    if (slow) await new Promise(resolve => { finish = resolve })
    if (!sides) throw new Error('no sides')
    return sides
  } })) }`
const browser = applying(`mount({ name: 'settings.section' }, () => 'the panel')
  mount({ name: 'tool.call.toolview', key: 'roll' }, ({ callId, toolName, cwd, block, openFile, useSession }) => h('div', null,
    json({ callId, toolName, cwd, block, running: useSession(s => s.running) }), h('button', { onClick: () => openFile('dice.txt') }, 'File')))`)

inBrowser("a tool's view", () => {
  test.each(['host', 'process'])(
    'draws an open call as it runs and ends, with halves in the %s',
    async halves => {
      const { start, open, chat, workspace, packages } = await setUpPackages({ halves })
      const { pluginId } = await start('A', { host, browser })
      const { page, card, frame, shown } = await open('activity')
      const calling = chat.call('roll', { sides: 6, slow: true })
      await card('roll').getByRole('button').click()
      const [{ callId }] = chat.controls.history().calls
      const call = { name: 'roll', argsRaw: '{"sides":6,"slow":true}' }
      const props = { callId, toolName: 'roll', cwd: workspace }
      expect(await shown('A: roll')).toEqual({ ...props, running: true, block: { callId, ...call } })
      await chat.callHandler(pluginId, 'finish')
      await calling
      const content = [{ type: 'text', text: 'Rolled 6' }]
      const block = { kind: 'tool-result', callId, call, content, isError: false, meta: { n: 6 } }
      await poll(() => shown('A: roll')).toEqual({ ...props, running: false, block })
      await press(frame('A: roll'), 'File')
      expect(await card('roll').getByRole('group', { name: 'A file to open' }).textContent()).toBe('dice.txt')
      expect(await frame('A').locator('#root').textContent()).toBe('the panel')
      expect(await frame('A: roll').locator('#root').textContent()).not.toContain('the panel')
      expect(packages.inspect(pluginId).errors).toEqual([])
      await packages.stop(pluginId)
      await poll(() => page.locator('iframe').count()).toBe(0)
    },
  )

  test('sees a failure, and no call of another tool or chat', async () => {
    const { start, open, chat, oda, served } = await setUpPackages()
    await start('A', { host, browser })
    const second = oda.chat()
    served.attach(second, 'Second')
    const { packages } = second.controls
    const ids = await packages.define({ name: 'B', purpose: 'A test.', idPrefix: 'test', code: { host } })
    await packages.run({ ...ids, mode: 'run' })
    await second.call('roll', { sides: 2 })
    await chat.call('other', { sides: 3 })
    await chat.call('roll', {})
    const { page, shown } = await open('activity')
    await poll(() => page.locator('.direct').count()).toBe(3)
    for (const toggle of await page.locator('.direct .toggle').all()) await toggle.click()
    await poll(() => page.locator('.call-details').count()).toBe(3)
    expect(await page.locator('.call-view').count()).toBeLessThan(2)
    const { block } = await shown('A: roll')
    expect(block).toMatchObject({ isError: true, content: [{ type: 'text', text: 'Error: no sides' }] })
    expect(await page.locator('.call-view').count()).toBe(1)
  })

  test("gets all of a package's large arguments and meta", async () => {
    const { start, open, chat } = await setUpPackages()
    const host = `return ctx => harness.registerTool(ctx, harness.defineTool({
      name: 'draw', description: 'Draws.', parameters: { html: { type: 'string' } }, execute: () => 1,
      output: { schema: { type: 'json' }, render: () => [{ type: 'text', text: 'Drawn' }], presentationMeta: ({ html }) => ({ html }) } }))`
    const view =
      "mount({ name: 'tool.call.toolview', key: 'draw' }, ({ block }) => json([JSON.parse(block.call.argsRaw).html.length, block.meta.html.length]))"
    await start('A', { host, browser: applying(view) })
    await chat.call('draw', { html: 'x'.repeat(200_000) })
    const { card, shown } = await open('activity')
    await card('draw').getByRole('button').click()
    expect(await shown('A: draw')).toEqual([200_000, 200_000])
  })

  test("draws a built-in tool's call too, and says when its record was shortened", async () => {
    const { start, open, chat, workspace } = await setUpPackages()
    writeFileSync(join(workspace, 'long.txt'), 'line\n'.repeat(1900))
    const view = "mount({ name: 'tool.call.toolview', key: 'read_file' }, ({ block }) => json(block.call))"
    await start('A', { browser: applying(view) })
    await chat.call('read_file', { path: 'long.txt' })
    const { card, shown } = await open('activity')
    await card('read_file').getByRole('button').click()
    expect(await shown('A: read_file')).toEqual({ name: 'read_file', argsRaw: '{"path":"long.txt"}' })
    await card('read_file')
      .getByText("This call's record was shortened, so the view has only a part of it.")
      .waitFor()
  })

  test("has a frame for only the last 12 opened of a run's many calls", async () => {
    const { start, open, run } = await setUpPackages()
    await start('A', { host, browser })
    await run('Many', 'for (let sides = 1; sides <= 300; sides++) await tools.roll({ sides })')
    const { page, card, frame } = await open('activity')
    await frame('A').getByText('the panel').waitFor({ state: 'attached' })
    await card('Many').getByRole('button').click()
    const rows = page.locator('.timeline > li')
    await poll(() => rows.count()).toBe(50)
    expect(await page.locator('.call-view').count()).toBe(0)
    for (let row = 0; row < 13; row++) await rows.nth(row).locator('.toggle').dispatchEvent('click')
    await poll(() => page.locator('.call-view').count()).toBe(13)
    await poll(() => page.locator('.call-view iframe').count()).toBe(12)
    const resting = await rows.evaluateAll(all =>
      all.findIndex(row => row.querySelector('.call-view > button')),
    )
    await rows.nth(resting).getByRole('button', { name: 'Show the view of A' }).dispatchEvent('click')
    expect(await rows.nth(resting).frameLocator('iframe').locator('output').textContent()).toContain(
      `Rolled ${resting + 1}"`,
    )
    expect(await page.locator('.call-view iframe').count()).toBe(12)
  })
})
