import { describe, expect, test } from 'vitest'
import { gate, setUp, tool } from './support.js'

const MI = 1024 * 1024
const echo = tool('echo', args => args)
const runIds = chat => chat.controls.history().runs.map(run => run.runId)

describe('runs', () => {
  test('the last 200 are kept', async () => {
    const { chat, run } = setUp()
    for (let count = 0; count < 203; count++) await run(() => {})
    expect(runIds(chat)).toEqual(Array.from({ length: 200 }, (_, index) => `run-${index + 4}`))
  })

  test('one that still works outlasts newer ones, and is the newest once it ends', async () => {
    const { chat, run } = setUp()
    const { open, opened } = gate()
    const slow = run(() => opened)
    for (let count = 0; count < 201; count++) await run(() => {})
    expect(runIds(chat).slice(0, 2)).toEqual(['run-1', 'run-3'])
    open()
    await slow
    expect(runIds(chat).slice(0, 2)).toEqual(['run-1', 'run-4'])
  })

  test('the oldest go when all are too large together, and free their room', async () => {
    const { chat, run } = setUp()
    // A run's text counts twice: it is also in the outcome.
    for (let count = 0; count < 4; count++) await run(() => 'x'.repeat(10 * MI))
    expect(runIds(chat)).toEqual(['run-3', 'run-4'])
    await run(() => {})
    expect(runIds(chat)).toEqual(['run-3', 'run-4', 'run-5'])
  })

  test('the newest is kept whole, whatever its size', async () => {
    const { chat, run } = setUp()
    await run(() => {})
    await run(() => 'x'.repeat(30 * MI))
    expect(chat.controls.history().runs.map(({ end }) => end.text.length)).toEqual([30 * MI])
  })

  test('the first 10,000 calls have records, and the rest are counted', async () => {
    const { chat, run } = setUp([echo])
    await run(async call => {
      for (let n = 1; n <= 10_002; n++) await call('echo', { n })
    })
    const [{ calls, callCount }] = chat.controls.history().runs
    expect([calls.length, callCount, calls.at(-1).result]).toEqual([10_000, 10_002, { n: 10_000 }])
  })

  test("once a run's records are large, later ones keep only a glimpse", async () => {
    const { chat, run } = setUp([echo])
    await run(async call => {
      for (let n = 0; n < 600; n++) await call('echo', 'x'.repeat(9000))
    })
    const [{ calls }] = chat.controls.history().runs
    expect(calls[0].result).toBe(`${'x'.repeat(7992)}… (9000 characters)`)
    expect(calls[599].result).toBe(`${'x'.repeat(56)}… (9000 characters)`)
  })
})

test('the last 1,000 direct calls are kept', async () => {
  const { chat } = setUp([echo])
  for (let n = 1; n <= 1002; n++) await chat.call('echo', { n })
  const { calls } = chat.controls.history()
  expect([calls.length, calls[0].args, calls.at(-1).result]).toEqual([1000, { n: 3 }, { n: 1002 }])
})

test('a snapshot does not change as the run goes on', async () => {
  const { chat, run } = setUp([echo])
  let before
  await run(async call => {
    await call('echo')
    before = chat.controls.history()
    await call('echo')
  })
  expect(before.runs[0].calls).toHaveLength(1)
  expect(before.runs[0].end).toBeUndefined()
})
