import { expect, test } from 'vitest'
import { createOda } from '../src/index.js'
import { setUp, tool } from './support.js'

const LONG = Array.from({ length: 1_000 }, (_, line) => `line ${line} 😀`).join('\n')
const IMAGE = { type: 'image', data: 'aGk=', mimeType: 'image/png' }
const tools = [
  tool('long', { execute: () => LONG }),
  tool('repeat', { execute: ({ text, times }) => text.repeat(times) }),
  tool('fails', { execute: () => Promise.reject(new Error(LONG)) }),
  tool('noted', {
    execute: (_args, { notice }) => (notice('Some rows are left out.'), LONG),
    render: (_args, text) => [{ type: 'text', text }, IMAGE],
  }),
]
const bounded = (options = {}) =>
  setUp({ tools, mode: 'full-access', maxResultCharacters: 2_000, ...options })

/** Does what the note in `shown` says, to the end of the text. */
async function readOn(chat, shown) {
  const [, head, note] = /^(.*)\n(\[Characters [^\n]*)\n/s.exec(shown)
  const [, length, runId, from, limit] = /of (\d+) .*runId: "(.+?)", offset: (\d+), limit: (\d+)/.exec(note)
  const program = /`(.*)`/.exec(note)?.[1]
  let text = head
  for (let offset = Number(from); offset < Number(length); offset += Number(limit)) {
    const page = await (program
      ? chat.call('run_code', { code: program.replace(/offset: \d+/, `offset: ${offset}`) })
      : chat.call('run_output', { runId, offset, limit: Number(limit), callLimit: 0 }))
    text += page.text.replace(/\n\(\d+ more characters from offset \d+\)$/, '')
  }
  return text
}

test('nothing is cut unless that is asked for', async () => {
  const { chat } = await setUp({ tools })
  expect((await chat.call('repeat', { text: 'a', times: 3_000_000 })).text).toHaveLength(3_000_000)
})

test('a text is whole up to the bound, and cut from there on', async () => {
  const { chat } = await bounded()
  expect((await chat.call('repeat', { text: 'a', times: 2_000 })).text).toBe('a'.repeat(2_000))
  expect((await chat.call('repeat', { text: 'a', times: 2_001 })).text).toBe(
    `${'a'.repeat(1_210)}\n[Characters 1210 to 1395 of 2001 are left out. Do not run it again; read them with run_output({ runId: "call-2", offset: 1210, limit: 1600, callLimit: 0 }), raising offset for more.]\n${'a'.repeat(606)}`,
  )
})

test.each([
  ['both', 'run_code', { code: 'return await tools.long()' }, LONG],
  ['code', 'run_code', { code: 'return await tools.long()' }, LONG],
  ['both', 'long', {}, LONG],
  ['direct', 'long', {}, LONG],
  ['direct', 'fails', {}, `Error: ${LONG}`],
])('in the tool mode %s, the note leads to the rest of %s', async (toolMode, name, args, whole) => {
  const { chat } = await bounded({ chat: { toolMode } })
  const { text, content } = await chat.call(name, args)
  expect(text.length).toBeLessThanOrEqual(2_000)
  expect(content).toEqual([{ type: 'text', text }])
  expect(await readOn(chat, text)).toBe(whole)
})

test('programs, `value` and the controls get whole values', async () => {
  const { chat, run } = await bounded()
  expect((await run('return (await tools.long()).length')).text).toBe(String(LONG.length))
  expect((await run('return await tools.long()')).value.value).toBe(LONG)
  expect((await chat.call('long')).value).toBe(LONG)
  expect((await chat.controls.call('long')).text).toBe(LONG)
})

test('a cut spares notices and images, and a failure stays one', async () => {
  const { chat, run } = await bounded()
  const direct = await chat.call('noted')
  const failed = await run('console.log(await tools.noted()); throw new Error("late")')
  for (const { text } of [direct, failed]) {
    expect(text.length).toBeLessThanOrEqual(2_000)
    expect(text).toMatch(/\nNotice from noted: Some rows are left out\.$/)
  }
  expect(direct.content).toEqual([{ type: 'text', text: direct.text }, IMAGE])
  expect(failed).toMatchObject({ isError: true, text: expect.stringMatching(/^Error: code run failed/) })
})

test('notices alone do not pass the bound', async () => {
  const chatty = tool('chatty', {
    execute: (_args, { notice }) => [...'abcde'].forEach(letter => notice(letter.repeat(500))),
  })
  const { chat } = await bounded({ tools: [chatty] })
  const { text } = await chat.call('chatty')
  expect(text.length).toBeLessThanOrEqual(2_000)
  expect(await readOn(chat, text)).toBe((await chat.controls.call('chatty')).text)
})

test('what is kept for run_output has no secrets', async () => {
  const { chat } = await bounded({ redact: text => text.replaceAll('line 500', '***') })
  expect(await readOn(chat, (await chat.call('long')).text)).toBe(LONG.replace('line 500', '***'))
})

test('the note names no run_output that is denied, and does not say that a refused call ran', async () => {
  const { chat } = await bounded({ policy: { run_output: 'deny' } })
  expect((await chat.call('long')).text).toContain('are left out. The call did run. If it is safe to repeat,')
  const refused = await chat.call('k'.repeat(5_000))
  expect(refused.text.length).toBeLessThanOrEqual(2_000)
  expect(refused.text).toContain('are left out. The call did not run.]')
})

test('the oldest cut texts make room for newer ones, and no other chat reads them', async () => {
  const { oda, chat } = await bounded()
  for (const text of 'abc') await chat.call('repeat', { text, times: 6_000_000 })
  const read = async (from, runId) => (await from.call('run_output', { runId, limit: 1 })).text.split('\n')[0]
  const gone = runId => `Error: this chat has no run "${runId}". Only its recent runs are kept.`
  expect([await read(chat, 'call-1'), await read(chat, 'call-2')]).toEqual([gone('call-1'), 'b'])
  expect(await read(oda.chat(), 'call-3')).toBe(gone('call-3'))
})

test('one call may have a bound of its own, and a bad bound is refused', async () => {
  const { chat } = await bounded()
  const call = maxResultCharacters => chat.call('long', {}, { maxResultCharacters })
  expect((await call(Infinity)).text).toBe(LONG)
  expect((await call(1_000)).text.length).toBeLessThanOrEqual(1_000)
  expect((await call(999)).text).toBe(
    'Error: chat.call was given bad options: maxResultCharacters: expected a whole number of at least 1000',
  )
  await expect(createOda({ maxResultCharacters: 999 })).rejects.toThrow(
    'createOda was given bad options: maxResultCharacters: Too small: expected number to be >=1000',
  )
})
