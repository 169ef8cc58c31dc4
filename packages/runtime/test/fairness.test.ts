import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createCodeRunner, createLocalLauncher } from '@oda/code-runner'
import { createConfinement } from '@oda/confinement'
import { expect, test } from 'vitest'
import { setUp, tool, untilAborted } from './support.js'

const run = (chat, code, args = {}) => chat.call('run_code', { code, ...args })
const patiently = { timeout: 30_000 }

/** `hold` keeps its run going until the chat closes. `meet` answers once two calls wait in it. */
async function setUpShared(options = {}) {
  const held = []
  const meeting = []
  const asked = []
  const tools = [
    tool('hold', { execute: (args, { signal }) => (held.push(args), untilAborted(signal)) }),
    tool('meet', {
      execute: () => new Promise(done => meeting.push(done) === 2 && meeting.forEach(end => end('met'))),
    }),
    tool('guarded', { policy: 'ask' }),
    tool('form', {
      execute: (_, { ask }) => ask({ message: 'Name?', requestedSchema: { type: 'object', properties: {} } }),
    }),
  ]
  const approve = () => new Promise(answer => asked.push(answer))
  const limits = { concurrentRuns: 2, reserveRuns: 8, spares: 0, ...options.limits }
  return { ...(await setUp({ tools, approve, ...options, limits })), held, asked }
}

const withoutRelease = () => {
  const runner = createCodeRunner({
    limits: { concurrentRuns: 2, reserveRuns: 8, spares: 0 },
  })
  return { layers: { codeRunner: { ...runner, release: undefined } } }
}

test.each([
  ['Read Only', () => ({})],
  ['Full access', () => ({ mode: 'full-access' })],
  ['a runtime with a network', () => ({ network: 'allow' })],
  ['a runner without release', withoutRelease],
])('a chat that holds every slot keeps its own runs waiting and no other chat: %s', async (_, options) => {
  const { oda, chat, held } = await setUpShared(options())
  for (const n of [1, 2, 3]) void run(chat, `await tools.hold({ n: ${n} })`)
  await expect.poll(() => held.length, patiently).toBe(2)
  expect((await run(oda.chat(), 'return 1')).text).toMatch(/^1/)
  expect(held.map(({ n }) => n).sort((a, b) => a - b)).toEqual([1, 2])
})

test.each(['guarded', 'form'])('runs that wait in %s leave all the slots to another chat', async name => {
  const { oda, chat, asked } = await setUpShared()
  const waiting = [1, 2].map(() => run(chat, `await tools.${name}(); return 'answered'`))
  await expect.poll(() => asked.length, patiently).toBe(2)
  const other = oda.chat()
  const met = await Promise.all([1, 2].map(() => run(other, 'return tools.meet()')))
  expect(met.map(({ value }) => value.value)).toEqual(['met', 'met'])
  for (const answer of asked) answer(name === 'guarded')
  expect((await Promise.all(waiting)).map(({ value }) => value.value)).toEqual(['answered', 'answered'])
})

test('concurrentRuns alone bounds the runs at work of all chats, and one that waits for a person is not at work', async () => {
  const { oda, chat, held, asked } = await setUpShared({
    limits: { concurrentRuns: 1, reserveRuns: undefined },
  })
  const [second, third] = [oda.chat(), oda.chat()]
  void run(chat, 'await tools.guarded()')
  await expect.poll(() => asked.length, patiently).toBe(1)
  void run(second, 'await tools.hold({ n: 2 })')
  await expect.poll(() => held, patiently).toEqual([{ n: 2 }])
  // A run's clock starts when it leaves the queue, so this one would have timed out by now if it had.
  let hasEnded = false
  const queued = run(third, 'for (;;);', { timeoutMs: 1 }).finally(() => (hasEnded = true))
  await third.call('bash', { command: 'sleep 0.3' })
  expect(hasEnded).toBe(false)
  await second.close()
  expect((await queued).value.failure.kind).toBe('timeout')
})

test('the wait for a person counts against the deadline', async () => {
  const { chat } = await setUpShared()
  expect((await run(chat, 'await tools.guarded()', { timeoutMs: 500 })).value.failure.kind).toBe('timeout')
})

test('a full queue refuses its own chat and no other, and live runs stop at the bound', async () => {
  const { oda, chat, held } = await setUpShared({
    limits: { concurrentRuns: 1, reserveRuns: 1, queuedRuns: 1 },
  })
  const [second, third] = [oda.chat(), oda.chat()]
  for (const owner of [chat, chat, second]) void run(owner, 'await tools.hold()')
  await expect.poll(() => held.length, patiently).toBe(2)
  const last = run(third, 'await tools.hold({ last: true })')
  expect((await run(chat, 'return 1')).value.failure.message).toBe(
    'the run is refused: this chat already has 1 runs waiting for their turn, which is the limit. Nothing was started. Try again when some have ended.',
  )
  expect((await run(third, 'return 1')).code).toBe('RUN_QUEUE_FULL')
  expect(held).toHaveLength(2)
  await second.close()
  await expect.poll(() => held.at(-1), patiently).toEqual({ last: true })
  await third.close()
  await last
})

test("a listing does not wait for another chat's slow searches", async () => {
  const { oda, chat, workspace } = await setUp({ chat: { toolMode: 'direct' } })
  for (const folder of ['slow', 'one']) mkdirSync(join(workspace, folder))
  for (let n = 0; n < 90; n++) writeFileSync(join(workspace, 'slow', `${n}.txt`), `${'a'.repeat(60)}!\n`)
  writeFileSync(join(workspace, 'one', 'a.txt'), '')
  let searched = 0
  for (let count = 0; count < 8; count++)
    void chat.call('search_files', { pattern: '(a+)+$', path: 'slow' }).then(() => searched++)
  const other = oda.chat({ toolMode: 'direct' })
  for (const _ of [1, 2]) expect((await other.call('list_files', { path: 'one' })).text).toBe('one/a.txt')
  expect(searched).toBe(0)
})

test.each(['deny', 'allow'])(
  'opening and closing chats in many workspaces starts few processes, with network: %s',
  async network => {
    const local = createLocalLauncher(createConfinement())
    let launched = 0
    const launcher = { ...local, launch: (...args) => (launched++, local.launch(...args)) }
    const { oda, outside } = await setUp({ network, layers: { codeRunner: createCodeRunner({ launcher }) } })
    const chats = Array.from({ length: 50 }, (_, n) => {
      mkdirSync(join(outside, `${n}`))
      return oda.chat({ workspace: join(outside, `${n}`) })
    })
    expect((await run(chats.at(-1), 'return process.cwd()')).value.value).toBe(join(outside, '49'))
    for (const chat of chats) await chat.close()
    expect(launched).toBeLessThan(20)
  },
)
