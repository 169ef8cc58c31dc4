import { PassThrough } from 'node:stream'
import { setImmediate } from 'node:timers/promises'
import { defaultCatalog } from '@oda/error-catalog'
import { expect, onTestFinished, test } from 'vitest'
import { createShell } from '../src/index.js'
import { Jobs } from '../src/internal.js'
import { codeOf, sandbox } from './sandbox.js'

const times = <T>(count: number, make: (n: number) => T): T[] =>
  Array.from({ length: count }, (_, n) => make(n))

/** A confinement whose commands run until they are ended. Real ones would take over a thousand processes. */
function setUp() {
  const { access } = sandbox()
  const live: { chatId: string; end: () => Promise<void> }[] = []
  const start = (chatId: string) => {
    const [stdout, stderr] = [new PassThrough(), new PassThrough()]
    let exit
    const exited = new Promise(resolve => (exit = resolve))
    const end = async () => {
      if (live.includes(entry)) live.splice(live.indexOf(entry), 1)
      for (const stream of [stdout, stderr]) stream.end()
      exit({ exitCode: 0, signal: null })
    }
    const entry = { chatId, end }
    live.push(entry)
    return { stdout, stderr, exited, end, terminate: end, keepHostAlive() {} }
  }
  const confinement = { prepare: async ({ chatId }) => ({ start: () => start(chatId) }) }
  const stop = new AbortController()
  const commands: Promise<unknown>[] = []
  onTestFinished(async () => {
    stop.abort()
    await Promise.all(commands)
  })
  return {
    live,
    /** Resolves once those that can start have started. */
    runCommands: async (chatId: string, count: number) => {
      const shell = createShell({ access: { ...access, chatId }, confinement })
      const outcomes = times(count, () => codeOf(shell.run({ command: ':', signal: stop.signal })))
      commands.push(...outcomes)
      await setImmediate()
      return { last: outcomes.at(-1) }
    },
    jobsOf: (chatId: string) => {
      const jobs = new Jobs({ confinement, catalog: defaultCatalog, onChange() {} })
      onTestFinished(() => jobs.close())
      return { jobs, start: () => codeOf(jobs.start({ ...access, chatId }, { command: ':' })) }
    },
  }
}

test('all chats together run 64 commands, one more for each of 64 chats that have none, and then take turns', async () => {
  const { live, runCommands } = setUp()
  for (let n = 0; n < 8; n++) await runCommands(`greedy-${n}`, 9)
  expect(live).toHaveLength(64)
  for (let n = 0; n < 64; n++) await runCommands(`late-${n}`, 2)
  await runCommands('last', 1)
  expect([live.length, live.at(-1)?.chatId]).toEqual([128, 'late-63'])
  await live[0]?.end()
  await expect.poll(() => [live.length, live.at(-1)?.chatId], { timeout: 30_000 }).toEqual([128, 'last'])
})

test("past 1,000 waiting commands a chat's next is refused, and another chat's starts", async () => {
  const { live, runCommands } = setUp()
  expect(await (await runCommands('greedy', 1009)).last).toBe('BASH_QUEUE_FULL')
  await runCommands('other', 1)
  expect(live.map(({ chatId }) => chatId)).toEqual([...times(8, () => 'greedy'), 'other'])
})

test('all chats together run 128 jobs, and one more for each of 128 chats that have none', async () => {
  const { live, jobsOf } = setUp()
  for (const { start } of times(16, n => jobsOf(`greedy-${n}`))) await Promise.all(times(8, start))
  const [first, last] = [jobsOf('first'), jobsOf('last')]
  expect([await first.start(), await first.start()]).toEqual(['accepted', 'JOBS_HOST_FULL'])
  for (const { start } of times(127, n => jobsOf(`late-${n}`))) await start()
  expect([await last.start(), live.length]).toEqual(['JOBS_HOST_FULL', 256])
  await first.jobs.close()
  await setImmediate()
  expect(await last.start()).toBe('accepted')
})

test("past 1,000 listings and searches a chat's next is refused, until some have ended", async () => {
  const { filesWith } = sandbox({ 'a.txt': 'a' })
  const files = filesWith({ chatId: 'greedy' })
  const stop = new AbortController()
  const flood = times(1000, () => codeOf(files.list({}, stop.signal)))
  const refused = [codeOf(files.list()), codeOf(files.search({ pattern: 'a' }))]
  stop.abort()
  expect(await Promise.all(refused)).toEqual(['FS_QUEUE_FULL', 'FS_QUEUE_FULL'])
  expect(new Set(await Promise.all(flood))).toEqual(new Set(['FS_ABORTED']))
  expect(await codeOf(files.list())).toBe('accepted')
})
