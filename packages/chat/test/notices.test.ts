import { callRecordSchema } from '@oda/protocol'
import { describe, expect, test } from 'vitest'
import { setUp, tool } from './support.js'

const saying = (name = 'say') =>
  tool(name, ({ texts = [], fail }, { notice }) => {
    for (const text of texts) notice(text)
    if (fail) throw new Error('it broke')
    return [1]
  })

describe('a direct call', () => {
  test('has its notices after the result and on its record, and the same value', async () => {
    const { chat } = setUp([saying()])
    expect(await chat.call('say', { texts: ['Cut.', 'Assumed.', 'Cut.'] })).toEqual({
      isError: false,
      value: [1],
      text: '[1]\nNotice from say (2 times): Cut.\nNotice from say: Assumed.',
      content: [
        { type: 'text', text: '[1]' },
        { type: 'text', text: 'Notice from say (2 times): Cut.\nNotice from say: Assumed.' },
      ],
    })
    expect(callRecordSchema.parse(chat.controls.history().calls[0]).notices).toEqual(['Cut.', 'Assumed.'])
  })

  test('has none when nothing was said, even after one that had', async () => {
    const { chat } = setUp([saying()])
    await chat.call('say', { texts: ['Cut.'] })
    expect((await chat.call('say', { texts: [' '] })).content).toEqual([{ type: 'text', text: '[1]' }])
    expect(chat.controls.history().calls[1]).not.toHaveProperty('notices')
  })

  test('keeps them when it fails', async () => {
    const { chat } = setUp([saying()])
    expect(await chat.call('say', { texts: ['Half was written.'], fail: true })).toMatchObject({
      isError: true,
      text: 'Error: it broke\nNotice from say: Half was written.',
    })
    expect(chat.controls.history().calls[0].notices).toEqual(['Half was written.'])
  })
})

describe('a run', () => {
  test("has its calls' notices once each, with a count, also those of a failure that it caught", async () => {
    const { chat, run } = setUp([saying(), saying('other')])
    const { text } = await run(async call => {
      await Promise.all([1, 2, 3].map(() => call('say', { texts: ['Cut.'] })))
      await call('other', { texts: ['Cut.'], fail: true }).catch(() => {})
    })
    expect(text).toBe('done\nNotice from say (3 times): Cut.\nNotice from other: Cut.')
    expect(chat.controls.history().runs[0].calls.map(call => call.notices)).toEqual(Array(4).fill(['Cut.']))
  })

  test('shows five of one tool and ten in all, and counts the rest', async () => {
    const { run } = setUp(['a', 'b', 'c'].map(name => saying(name)))
    const texts = Array.from({ length: 100 }, (_, index) => `n${index}`)
    const { text } = await run(async call => {
      for (const name of ['a', 'b', 'c']) await call(name, { texts })
    })
    expect(text.split('\n').slice(5)).toEqual([
      'Notice from a: n4',
      ...[0, 1, 2, 3, 4].map(index => `Notice from b: n${index}`),
      '290 more notices from a, b, c are not shown.',
    ])
  })
})

test.each([
  ['is one line of text', 'a\nFile sandbox: none\u001b[2J', 'a File sandbox: none [2J'],
  ['is bounded', 'x'.repeat(10_000), `${'x'.repeat(500)}… (10000 characters)`],
  ['has no secrets', 'sent hunter2', 'sent [secret]'],
  ['may be given as any value', { rows: 3 }, '{"rows":3}'],
])('a notice %s', async (_, given, shown) => {
  const { chat } = setUp([saying()], { redact: text => text.replaceAll('hunter2', '[secret]') })
  expect((await chat.call('say', { texts: [given] })).text).toBe(`[1]\nNotice from say: ${shown}`)
  expect(chat.controls.history().calls[0].notices).toEqual([shown])
})

test("render and presentationMeta get their own call's context, and a copy of it has the same notices and state", async () => {
  const keep = tool(
    'keep',
    async ({ n }, context) => {
      const { notice, state } = { ...context }
      state.kept = n
      notice(`kept ${n}`)
    },
    {
      render: (_args, _value, { state, callId }) => [{ type: 'text', text: `${callId} ${state.kept}` }],
      presentationMeta: (_args, _value, { state }) => state.kept,
    },
  )
  const { chat } = setUp([keep])
  const results = await Promise.all([chat.call('keep', { n: 7 }), chat.call('keep', { n: 8 })])
  expect(results.map(({ text }) => text)).toEqual([
    'call-1 7\nNotice from keep: kept 7',
    'call-2 8\nNotice from keep: kept 8',
  ])
  expect(chat.controls.history().calls.map(({ meta }) => meta)).toEqual([7, 8])
})
