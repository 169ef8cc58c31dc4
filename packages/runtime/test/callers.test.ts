import { AsyncLocalStorage } from 'node:async_hooks'
import { spawnSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { expect, test } from 'vitest'
import { halfWith } from './halves.mjs'
import { setUp, tool } from './support.js'

const user = new AsyncLocalStorage()
const USERS = ['alice', 'bob', 'carol', 'dave', 'erin', 'frank']
const whoami = tool('whoami', { execute: () => user.getStore() ?? 'nobody' })

test('users in turn, and users who queue, each have their tools run as themselves', async () => {
  const { run } = await setUp({ tools: [whoami], limits: { concurrentRuns: 1, concurrentCalls: 1 } })
  const code = 'return (await Promise.all([tools.whoami(), tools.whoami()])).join()'
  const ask = async name => (await user.run(name, () => run(code))).value.value
  const expected = USERS.map(name => `${name},${name}`)
  const inTurn = []
  for (const name of USERS) inTurn.push(await ask(name))
  expect(inTurn).toEqual(expected)
  expect(await Promise.all(USERS.map(ask))).toEqual(expected)
})

test("a package's tool and handler reach the embedder's service as their caller, before and after a wait", async () => {
  const { oda, chat } = await setUp()
  oda.provide('session', { user: () => user.getStore() ?? 'nobody' })
  const asks =
    'async () => [ctx.session.user(), await ctx.timeout(1), ctx.session.user()].filter(Boolean).join()'
  await user.run('owner', () => halfWith(chat, asks))
  const [{ pluginId }] = chat.controls.packages.list()
  const expected = USERS.map(name => `${name},${name}`)
  const asEach = work => Promise.all(USERS.map(name => user.run(name, work)))
  expect(await asEach(async () => (await chat.call('probe')).value)).toEqual(expected)
  expect(await asEach(() => chat.callHandler(pluginId, 'probe'))).toEqual(expected)
})

test("a package's tool gives notices", async () => {
  const { oda, chat, run } = await setUp()
  oda.provide('session', {})
  await halfWith(chat, '(args, exec) => (exec.notice("Only the first page."), "rows")')
  expect((await chat.call('probe')).text).toBe('rows\nNotice from probe: Only the first page.')
  expect((await run('return await tools.probe()')).text).toMatch(
    /^rows\n.*Notice from probe: Only the first page\.$/s,
  )
})

test('a half that is aborted harms neither the process nor who is calling', () => {
  const script = fileURLToPath(new URL('aborted-half.mjs', import.meta.url))
  const { status, stdout, stderr } = spawnSync(process.execPath, [script], { encoding: 'utf8' })
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' })
  expect(stdout.trim().split('\n')).toEqual(
    Array(3).fill('failed as alice; PACKAGE_FAILED as alice; the other chat as bob'),
  )
})
