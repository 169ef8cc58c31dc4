import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { expect, onTestFinished, test, vi } from 'vitest'
import { root } from '../tools/root.js'
import { tempFolder } from './temp-folder.js'

const roles = { one: 'customer', two: 'customer', desk: 'support' }
const tokenOf = name => `a-long-token-for-${name}`

async function startServer() {
  const users = Object.entries(roles).map(([name, role]) => ({ name, role, token: tokenOf(name) }))
  const usersFile = join(tempFolder({ 'users.json': JSON.stringify(users) }), 'users.json')
  const folder = tempFolder({})
  const server = spawn(
    process.execPath,
    ['--import', 'tsx', 'examples/multi-user/server.ts', usersFile, folder],
    {
      cwd: root,
      env: { PATH: process.env.PATH, HOME: tempFolder({}) },
      stdio: ['ignore', 'pipe', 'inherit'],
    },
  )
  const exited = once(server, 'exit')
  const stop = () => (server.kill(), exited)
  onTestFinished(async () => {
    await stop()
  })
  const [url] = await once(createInterface({ input: server.stdout }), 'line')

  function as(name) {
    async function send(method, path, body?) {
      const headers = { authorization: `Bearer ${tokenOf(name)}` }
      const response = await fetch(url + path, { method, headers, body: JSON.stringify(body) })
      return { status: response.status, body: await response.json() }
    }
    const call = async (name, args = {}) =>
      (await send('POST', '/call', { name, args })).body.content.map(block => block.text).join('\n')
    const questions = async () => (await send('GET', '/questions')).body
    return {
      send,
      call,
      questions,
      run: (code, more = {}) => call('run_code', { code, ...more }),
      asked: () => vi.waitUntil(async () => (await questions())[0], { timeout: 60_000 }),
      answer: ({ questionId }, answer) => send('POST', '/answer', { questionId, answer }),
    }
  }
  return { as, folder, usersFile, stop }
}

test('each user of the example server has a folder, tools and approvals of their own', async () => {
  const { as, folder, usersFile, stop } = await startServer()
  const [one, two, desk] = Object.keys(roles).map(as)
  expect((await as('nobody').send('GET', '/tools')).status).toBe(401)

  await one.run(`require('node:fs').writeFileSync('notes.txt', 'for one alone')`)
  expect(readFileSync(join(folder, 'one/notes.txt'), 'utf8')).toBe('for one alone')
  expect(await one.call('bash', { command: 'cat notes.txt' })).toBe('for one alone')
  for (const path of ['../one/notes.txt', usersFile]) {
    const tries = await two.run(`const path = ${JSON.stringify(path)}
      const tries = await Promise.allSettled([
        require('node:fs/promises').readFile(path, 'utf8'),
        tools.read_file({ path }),
        tools.bash({ command: 'cat ' + path }).then(({ exitCode }) => exitCode && Promise.reject(exitCode)),
      ])
      return tries.map(({ status }) => status).join()`)
    expect(tries.split('\n')[0]).toBe('rejected,rejected,rejected')
  }
  expect(await two.run('return 1', { access: 'full-access', reason: 'To read all files.' })).toContain(
    'cannot have full-access',
  )

  const ordered = one.run(`return await tools.place_order({ item: 'tea' })`)
  const question = await one.asked()
  expect(question).toMatchObject({ toolName: 'place_order', args: { item: 'tea' } })
  expect(await two.questions()).toEqual([])
  expect((await two.answer(question, true)).status).toBe(404)
  await one.answer(question, 'allow-for-chat')
  expect(await ordered).toMatch(/^1\b/)
  const refused = two.call('place_order', { item: 'coffee' })
  await two.answer(await two.asked(), false)
  expect(await refused).toContain('declined')
  expect(await two.call('my_orders')).toBe('[]')

  const canRefund = async user =>
    (await user.send('GET', '/tools')).body.some(({ name }) => name === 'refund')
  expect([await canRefund(one), await canRefund(desk)]).toEqual([false, true])
  const refunded = desk.call('refund', { id: 1 })
  await desk.answer(await desk.asked(), true)
  await refunded
  await one.send('DELETE', '/chat')
  expect(JSON.parse(await one.call('my_orders'))).toEqual([
    { id: 1, owner: 'one', item: 'tea', refundedBy: 'desk' },
  ])
  expect(await stop()).toEqual([0, null])
})
