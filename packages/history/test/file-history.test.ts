import { appendFileSync, readdirSync, readFileSync, statSync, truncateSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import fc from 'fast-check'
import { expect, onTestFinished, test, vi } from 'vitest'
import { assertProperty } from '../../../test/property.js'
import { fileHistory, historyEntrySchema, readItem } from '../src/index.js'
import { filesIn, listed, newStore } from './support.js'

const [A, B] = ['aaaaaaaaaaaa', 'bbbbbbbbbbbb']

function summary(type, id, facts = {}) {
  const place = { chatId: 'chat', workspace: '/work/app', mode: 'read-only', pid: process.pid }
  const counts = { callCount: 0, failedCalls: 0, allowed: 0, declined: 0 }
  const own = { id, kind: 'run', title: `Run ${id}`, outcome: 'running', startedAt: Date.now(), tools: [] }
  return { version: 1, id, type, summary: { ...own, ...place, ...counts, ...facts } }
}
const opened = (id, facts?) => summary('opened', id, facts)
const whole = (id, facts?) => summary('opened', id, { outcome: 'done', durationMs: 1, ...facts })
const call = (id, callId, args) => ({
  version: 1,
  id,
  type: 'call',
  call: { callId, name: 'echo', args, startedAt: 1, state: 'running' },
})
const ids = async (store, filter?) => (await listed(store, filter)).map(({ id }) => id)
const fileNamed = (store, name) => filesIn(store.folder).find(path => path.endsWith(name))

function setClock(time) {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(time) })
  onTestFinished(() => void vi.useRealTimers())
}

test('each chat has a file of JSON Lines that only the user can read', () => {
  const { store } = newStore()
  store.append([opened(`${A}-1`), call(`${A}-1`, 'call-2', 'two\nlines')])
  store.append([whole(`${B}-1`)])
  const path = fileNamed(store, `${A}.jsonl`)
  expect(readdirSync(dirname(path)).sort()).toEqual([`${A}.jsonl`, `${B}.jsonl`, 'index.jsonl', 'tally'])
  const lines = readFileSync(path, 'utf8').trimEnd().split('\n')
  expect(lines.map(line => historyEntrySchema.parse(JSON.parse(line)).type)).toEqual(['opened', 'call'])
  expect(filesIn(store.folder).map(file => statSync(file).mode & 0o777)).toEqual([0o600, 0o600, 0o600, 0o600])
  expect([store.folder, dirname(path)].map(folder => statSync(folder).mode & 0o777)).toEqual([0o700, 0o700])
})

test('the list is in the order of the starts, with the last that is known of each', async () => {
  const { store } = newStore()
  store.append([opened(`${A}-1`, { startedAt: 1 })])
  store.append([whole(`${B}-1`, { startedAt: 2 })])
  store.append([summary('summary', `${A}-1`, { startedAt: 1, outcome: 'failed', durationMs: 9 })])
  expect((await listed(store)).map(({ id, outcome }) => `${id} ${outcome}`)).toEqual([
    `${B}-1 done`,
    `${A}-1 failed`,
  ])
})

test('filters narrow by time, workspace, tool, outcome and text', async () => {
  const { store } = newStore()
  const now = Date.now()
  store.append([
    whole(`${A}-1`, { startedAt: now - 3000, tools: ['github.create_issue'] }),
    call(`${A}-1`, 'call-2', { path: 'C:\\Ärger "x" (1).txt' }),
    whole(`${A}-3`, { startedAt: now - 2000, workspace: '/work/app2', tools: ['bash'] }),
    whole(`${A}-4`, {
      startedAt: now - 1000,
      outcome: 'failed',
      failure: { kind: 'timeout', message: 'late' },
    }),
    whole(`${A}-p1`, { kind: 'package', pluginId: 'notes-1', startedAt: now }),
  ])
  const found = async filter => (await ids(store, filter)).map(id => id.slice(13)).join(' ')
  expect(await found({})).toBe('4 3 1')
  expect(await found({ all: true })).toBe('p1 4 3 1')
  expect(await found({ since: now - 2000, until: now - 1000 })).toBe('3')
  expect(await found({ workspace: '/work/app' })).toBe('4 1')
  for (const tool of ['github', 'github.create_issue', '*.create_*']) expect(await found({ tool })).toBe('1')
  expect(await found({ tool: 'git' })).toBe('')
  for (const outcome of ['failed', 'timeout']) expect(await found({ outcome })).toBe('4')
  expect(await found({ text: ':\\ärger "X" (1)' })).toBe('1')
  expect(await found({ text: `${A}-3` })).toBe('3')
  expect(await found({ text: 'startedAt' })).toBe('')
  expect(await found({ text: '.*' })).toBe('')
})

test('an item without an end is interrupted once its Oda is gone', async () => {
  const { store } = newStore()
  store.append([
    opened(`${A}-1`, { pid: 2 ** 30 }),
    opened(`${A}-2`, { startedAt: Math.floor(performance.timeOrigin) - 1 }),
    opened(`${A}-3`),
  ])
  expect((await listed(store)).map(({ outcome }) => outcome)).toEqual([
    'running',
    'interrupted',
    'interrupted',
  ])
  expect(await ids(store, { outcome: 'interrupted' })).toEqual([`${A}-2`, `${A}-1`])
  expect((await readItem(store, `${A}-1`)).outcome).toBe('interrupted')
})

test('a last line that is torn anywhere loses only itself, also when more is written after it', async () => {
  await assertProperty(
    fc.asyncProperty(fc.integer({ min: 2, max: 250 }), async torn => {
      const { store, warnings } = newStore()
      store.append([whole(`${A}-1`), call(`${A}-1`, 'call-2', 'é'), whole(`${A}-3`)])
      const files = [`${A}.jsonl`, 'index.jsonl'].map(name => fileNamed(store, name))
      for (const path of files) truncateSync(path, statSync(path).size - torn)
      fileHistory({ folder: store.folder }).append([whole(`${A}-4`)])
      expect(await ids(store)).toEqual([`${A}-4`, `${A}-1`])
      expect((await readItem(store, `${A}-1`)).calls).toMatchObject([{ args: 'é' }])
      expect((await readItem(store, `${A}-4`)).title).toBe(`Run ${A}-4`)
      expect(warnings).toEqual([`a line in ${files[1]} is unfinished or damaged, and was left out`])
    }),
    { numRuns: 20 },
  )
})

test("a newer Oda's lines are left out with a word", async () => {
  const { store, warnings } = newStore()
  store.append([whole(`${A}-1`)])
  const index = fileNamed(store, 'index.jsonl')
  appendFileSync(index, `${JSON.stringify({ ...whole(`${B}-1`), version: 2 })}\n`)
  expect(await ids(store)).toEqual([`${A}-1`])
  expect(warnings).toEqual([
    `lines in ${index} have format version 2, and were left out. A newer Oda reads them`,
  ])
})

test('an id that is a path names nothing', async () => {
  const { store } = newStore()
  store.append([whole(`${A}-1`)])
  for (const id of ['../index-1', `./${A}-1`, A, '']) expect(await readItem(store, id)).toBeUndefined()
})

test('a run that goes on past midnight is read whole, and days that are too long ago go', async () => {
  setClock('2031-03-01T23:59:00Z')
  const { store } = newStore({ days: 2 })
  const at = (time, entries) => {
    vi.setSystemTime(new Date(time))
    fileHistory({ folder: store.folder, days: 2 }).append(entries)
  }
  at('2031-03-01T23:59:00Z', [opened(`${A}-1`), call(`${A}-1`, 'call-2', 'before')])
  at('2031-03-02T00:01:00Z', [
    call(`${A}-1`, 'call-3', 'after'),
    summary('summary', `${A}-1`, { outcome: 'done' }),
  ])
  at('2031-03-03T12:00:00Z', [whole(`${B}-1`)])
  expect((await readItem(store, `${A}-1`)).calls.map(({ args }) => args)).toEqual(['before', 'after'])
  expect(await ids(store, { text: 'after' })).toEqual([`${A}-1`])
  at('2031-03-05T00:00:00Z', [whole(`${B}-2`)])
  await expect.poll(() => ids(store)).toEqual([`${B}-2`, `${B}-1`])
})

test.each([
  ['one long chat', () => A],
  ['many short chats', n => String(n).padStart(12, '0')],
])('the size stays within its bound, the oldest going first: %s', async (_, chatOf) => {
  const { store } = newStore({ maxMiB: 1 })
  for (let n = 1; n <= 400; n++)
    store.append([whole(`${chatOf(n)}-${n}`), call(`${chatOf(n)}-${n}`, 'call-1', 'x'.repeat(7000))])
  const size = () => filesIn(store.folder).reduce((sum, path) => sum + statSync(path).size, 0)
  await expect.poll(size).toBeLessThan(1024 * 1024)
  const numbers = (await ids(store)).map(id => Number(id.slice(13)))
  expect(numbers.length).toBeGreaterThan(60)
  expect(numbers).toEqual(numbers.map((_, at) => 400 - at))
})

test('an Oda goes on recording after another has cleared the history', async () => {
  const { store } = newStore()
  store.append([whole(`${A}-1`)])
  await store.writeTypes('/work/app', { tool: 1 })
  await fileHistory({ folder: store.folder }).clear()
  expect(readdirSync(store.folder)).toEqual([])
  store.append([whole(`${A}-2`)])
  await pause(150)
  store.append([whole(`${A}-3`)])
  expect(await ids(store)).toEqual([`${A}-3`, `${A}-2`])
})

test('result types are kept for each workspace, until they are too old', async () => {
  const { store } = newStore({ days: 2 })
  await store.writeTypes('/one', { a: 1, b: 1 })
  await store.writeTypes('/one', { b: 2 })
  expect([await store.readTypes('/one'), await store.readTypes('/two')]).toEqual([{ a: 1, b: 2 }, {}])
  setClock(Date.now() + 3 * 86_400_000)
  expect(await store.readTypes('/one')).toEqual({})
})

test('bounds that make no sense are refused', () => {
  expect(() => fileHistory({ folder: join('/nonexistent', 'x'), days: 0 })).toThrow(/fileHistory.*days/s)
})

test('a run whose start was never written keeps its place and its output', async () => {
  const { store } = newStore()
  const sandbox = { mode: 'read-only', backend: 'none', enforcement: 'none', denied: false }
  store.append([
    whole(`${A}-1`, { startedAt: 1 }),
    whole(`${A}-2`, { startedAt: 2 }),
    summary('summary', `${A}-3`, { outcome: 'done', startedAt: 3 }),
    {
      version: 1,
      id: `${A}-3`,
      type: 'run-ended',
      end: { text: 'out', durationMs: 1, outcome: { logs: [], sandbox } },
    },
  ])
  expect(await ids(store)).toEqual([`${A}-3`, `${A}-2`, `${A}-1`])
  expect((await readItem(store, `${A}-3`)).run).toMatchObject({
    program: '… (the program is not on record) …',
    end: { text: 'out' },
  })
})

test('pruning removes even the newest records once they are too old', async () => {
  const { store } = newStore()
  store.append([whole(`${A}-1`)])
  setClock(Date.now() + 32 * 86_400_000)
  await store.prune()
  expect(await ids(store)).toEqual([])
})

test('a call that waited for an answer when its Oda was killed did not go ahead', async () => {
  const { store } = newStore()
  const id = `${A}-1`
  const question = { kind: 'tool', toolName: 'echo', args: {}, questionId: 'question-1', callId: 'call-2' }
  store.append([
    opened(id, { pid: 2 ** 30 }),
    call(id, 'call-2', {}),
    { version: 1, id, type: 'question', at: 1, question },
  ])
  expect((await readItem(store, id)).calls).toMatchObject([
    { state: 'aborted', text: 'Oda ended while the call waited for an answer, so it did not go ahead.' },
  ])
})
