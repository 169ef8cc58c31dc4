import { AsyncLocalStorage } from 'node:async_hooks'
import { expect, test } from 'vitest'
import { gate, setUp, tool } from './support.js'

const user = new AsyncLocalStorage<string>()
const who = () => user.getStore() ?? 'nobody'

test("all of a tool's methods, approve and listeners run as the caller, whoever serves the run", async () => {
  const seen = new Set<string>()
  const note = (place, result) => () => (seen.add(`${place} ${who()}`), result)
  const whoami = tool('whoami', note('execute', 1), {
    inputSchema: { '~standard': { version: 1, vendor: 'test', validate: note('validate', { value: {} }) } },
    policyFor: note('policyFor', 'ask'),
    render: note('render', []),
  })
  const { chat, run } = setUp([whoami], { approve: note('approve', true) })
  chat.subscribe(note('subscribe'))
  const served = call => user.run('runner', () => call('whoami'))
  await user.run('bob', () => run(served, { onEvent: note('onEvent') }))
  expect([...seen].toSorted()).toEqual(
    ['approve', 'execute', 'onEvent', 'policyFor', 'render', 'subscribe', 'validate'].map(at => `${at} bob`),
  )
})

test('a caller with no user does not get the one of whoever serves the run', async () => {
  const { run } = setUp([tool('whoami', who)])
  expect((await run(call => user.run('runner', () => call('whoami')))).text).toBe('nobody')
})

test('what an answer or an abort by someone else sets off still runs as the caller', async () => {
  const seen = []
  const [asked, started] = [gate(), gate()]
  const waiting = (signal, place, { open }) =>
    new Promise(() => {
      signal.addEventListener('abort', () => seen.push(`${place} ${who()}`))
      open()
    })
  const wait = tool('wait', (_, { signal }) => waiting(signal, 'tool', started), { policy: 'ask' })
  const { chat } = setUp([wait], { approve: ({ signal }) => waiting(signal, 'approve', asked) })
  chat.subscribe(({ type }) => /settled|ended/.test(type) && seen.push(`${type} ${who()}`))
  const controller = new AbortController()
  const result = user.run('bob', () => chat.call('wait', {}, { signal: controller.signal }))
  await asked.opened
  user.run('admin', () => chat.controls.answer('question-1', true))
  await started.opened
  user.run('admin', () => controller.abort())
  await result
  expect(seen).toEqual(['question-settled bob', 'approve bob', 'tool bob', 'call-ended bob'])
})

test("an event that waits behind another user's keeps its own user", async () => {
  const { chat } = setUp([tool('a', who), tool('b', who)])
  const seen = []
  const inner = []
  chat.subscribe(({ type, call }) => {
    if (type !== 'call-started') return
    seen.push(`${call.name} ${who()}`)
    if (call.name === 'a') inner.push(user.run('bob', () => chat.call('b')))
  })
  await user.run('alice', () => chat.call('a'))
  await Promise.all(inner)
  expect(seen).toEqual(['a alice', 'b bob'])
})

test('a tool that changes the user changes it for no other call', async () => {
  const { run } = setUp([tool('become', () => user.enterWith('root')), tool('whoami', who)])
  const { text } = await user.run('bob', () => run(async call => (await call('become'), call('whoami'))))
  expect(text).toBe('bob')
})
