import { expect, test } from 'vitest'
import { inBrowser, openPage, setUp } from './support.js'

inBrowser('a job', () => {
  test('shows its output as text, leaves it unread for the agent, and can be stopped', async () => {
    const { run, url } = await setUp()
    const { page, faults } = await openPage(url)
    await run('Serve', `await tools.bash({ command: 'echo "<b>ready</b>"; sleep 900', background: true })`)
    const card = page.getByRole('article', { name: 'job-1' })
    await card.getByRole('button').first().press('Enter')
    expect(await card.getByRole('group', { name: 'stdout' }).textContent()).toBe('<b>ready</b>\n')
    await card.getByRole('button', { name: 'Stop' }).click()
    await card.getByRole('img', { name: 'stopped' }).waitFor()
    const { value } = await run('Read', "return tools.job_output({ jobId: 'job-1' })")
    expect(value.value).toEqual({ state: 'stopped', stdout: '<b>ready</b>\n', stderr: '' })
    expect(faults).toEqual([])
  })

  test('that wants wider access shows its command in the question', async () => {
    const { run, url } = await setUp()
    const { page } = await openPage(url)
    const args = { command: 'sleep 900', background: true, access: 'workspace-write', reason: 'To build.' }
    const running = run('Build', `return tools.bash(${JSON.stringify(args)})`)
    const card = page.getByRole('article', { name: 'Call bash once with Workspace Write?' })
    expect(await card.getByRole('group', { name: 'Command' }).textContent()).toBe('sleep 900')
    await card.getByRole('button', { name: 'Allow once', disabled: false }).click()
    expect((await running).value.value).toEqual({ jobId: 'job-1' })
    expect(await page.getByRole('article', { name: 'job-1' }).textContent()).toContain('Workspace Write')
  })
})
