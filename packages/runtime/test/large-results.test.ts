import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { setUp, tool, untilAborted } from './support.js'

const MIB = 2 ** 20
const lengthsOf = (count, call) =>
  `return Promise.all(Array.from({ length: ${count} }, () => ${call}.then(text => text.length)))`

/** A tool that notes how many of its calls had begun to load their result before any of them ended. */
function loading(execute) {
  const seen = { now: 0, most: 0 }
  const load = async bytes => {
    seen.most = Math.max(seen.most, ++seen.now)
    await setImmediate()
    return 'x'.repeat(bytes)
  }
  const watch = chat =>
    chat.subscribe(event => event.type === 'call-ended' && event.call.name === 'big' && seen.now--)
  return { seen, watch, tools: [tool('big', { execute: (_, call) => execute(load, call) })] }
}

test('a tool that announces its results loads only as many as there is room for, over all chats', async () => {
  const { seen, watch, tools } = loading((load, { reserve }) => reserve(16 * MIB).then(() => load(MIB)))
  const { oda, chat } = await setUp({ tools })
  const chats = [chat, oda.chat()]
  chats.forEach(watch)
  const results = await Promise.all(
    chats.map(one => one.call('run_code', { code: lengthsOf(16, 'tools.big()') })),
  )
  expect(results.map(({ value }) => value.value)).toEqual(Array(2).fill(Array(16).fill(MIB)))
  // Two fit, but on a slow machine room passes on before its call has ended.
  expect(seen.most).toBeLessThan(12)
})

test('once a tool has given a large result, its calls start only as there is room', async () => {
  const { seen, watch, tools } = loading(load => load(11 * MIB))
  const { chat, run } = await setUp({ tools })
  watch(chat)
  expect((await run(`await tools.big()\n${lengthsOf(8, 'tools.big()')}`)).value.value).toEqual(
    Array(8).fill(11 * MIB),
  )
  expect(seen.most).toBeLessThan(8)
})

test('calls that hold all the room and wait for a later call do not wait for ever', async () => {
  let open
  const opened = new Promise(resolve => (open = resolve))
  const execute = async ({ opens }, { reserve }) => {
    await reserve(64 * MIB)
    if (opens) open('opened')
    return opened
  }
  const { run } = await setUp({ tools: [tool('big', { execute })] })
  const { value } = await run('return Promise.all([tools.big(), tools.big({ opens: true })])')
  expect(value.value).toEqual(['opened', 'opened'])
})

test('a program that takes no answers gets few files read, and holds up no other read', async () => {
  const { oda, run, events, next, workspace, chat } = await setUp()
  writeFileSync(join(workspace, 'big.txt'), 'x'.repeat(12 * MIB))
  writeFileSync(join(workspace, 'small.txt'), 'small')
  const read = 'tools.read_file({ path: "big.txt" })'
  const answered = next('call-ended')
  const stuck = run(`for (let n = 0; n < 40; n++) ${read}\nawait 0\nfor (;;);`)
  await answered
  const other = await oda.chat().call('run_code', { code: lengthsOf(3, read) })
  expect(other.value.value).toEqual(Array(3).fill(12 * MIB))
  expect(events.filter(({ type }) => type === 'call-ended').length).toBeLessThan(6)
  expect((await chat.call('read_file', { path: 'small.txt' })).value).toBe('small')
  await chat.close()
  const states = (await stuck).value.calls.map(({ state }) => state)
  expect(new Set(states)).toEqual(new Set(['done', 'aborted']))
})

test('calls that wait for room when their program ends are aborted, not failed', async () => {
  const execute = (_, { reserve, signal }) => reserve(64 * MIB).then(() => untilAborted(signal))
  const { run } = await setUp({ tools: [tool('big', { execute }), tool('last')] })
  const { value } = await run('for (const _ of [1, 2, 3]) void tools.big()\nawait tools.last()')
  expect(value.calls.map(({ state }) => state)).toEqual(['aborted', 'aborted', 'aborted', 'done'])
})

test.each([
  ['ASCII', 'a "line"\\\n'],
  ['wider characters', 'é→😀\n'],
])('a large file of %s reaches the program exactly, and call_result has it', async (_, line) => {
  const { run, workspace } = await setUp()
  writeFileSync(join(workspace, 'big.txt'), line.repeat(300_001))
  const isExact = `=== ${JSON.stringify(line)}.repeat(300_001)`
  const { value } = await run(`return await tools.read_file({ path: 'big.txt' }) ${isExact}`)
  expect(value.value).toBe(true)
  const ids = JSON.stringify({ runId: value.runId, callId: value.calls[0].callId })
  expect((await run(`return await tools.call_result(${ids}) ${isExact}`)).value.value).toBe(true)
})
