import { describe, expect, test } from 'vitest'
import { gate, setUp, tool } from './support.js'

const MI = 1024 * 1024
const echo = tool('echo', args => args)
const fail = tool('fail', ({ size }) =>
  Promise.reject(new Error(`It failed ${'x'.repeat(size)} for this cause`)),
)
const shortened = chat => chat.controls.history().runs.map(run => run.shortened === true)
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

  test('the oldest are cut when all are too large together, and none goes', async () => {
    const { chat, run } = setUp()
    // A run's text counts twice: it is also in the outcome.
    for (let count = 0; count < 4; count++) await run(() => `start${'x'.repeat(10 * MI)}end`)
    expect(shortened(chat)).toEqual([true, false, false, false])
    await run(() => {})
    expect(shortened(chat)).toEqual([true, true, false, false, false])
    const { text } = chat.controls.history().runs[0].end
    expect(text).toMatch(/^startx{8187} … \(10485768 characters; the middle is left out\) … x{8189}end$/)
  })

  test('the newest is kept whole whatever its size, and then gives way alone', async () => {
    const { chat, run } = setUp()
    await run(() => 'x'.repeat(MI))
    await run(() => 'x'.repeat(30 * MI))
    expect(chat.controls.history().runs.map(({ end }) => end.text.length)).toEqual([MI, 30 * MI])
    await run(() => {})
    expect(shortened(chat)).toEqual([false, true, false])
  })

  test('one that is cut keeps its failed calls first, and is small', async () => {
    const { chat, run } = setUp([echo, fail])
    await run(async call => {
      for (let n = 0; n < 500; n++) await call('echo', 'x'.repeat(9000))
      await call('fail', { size: 10 }).catch(() => {})
      return 'x'.repeat(30 * MI)
    })
    await run(() => {})
    const [cut] = chat.controls.history().runs
    expect([cut.callCount, cut.failedCalls, cut.calls.at(-1).state]).toEqual([501, 1, 'failed'])
    expect(JSON.stringify(cut).length).toBeLessThan(160 * 1024)
  })

  test('a call that fails keeps its record and its error when all room is spent', async () => {
    const { chat, run } = setUp([echo, fail])
    await run(async call => {
      for (let n = 0; n < 10_000; n++) await call('echo', 'x'.repeat(500))
      for (let n = 0; n < 1002; n++) await call('fail', { size: 20_000 }).catch(() => {})
    })
    const [{ calls, callCount, failedCalls }] = chat.controls.history().runs
    expect([calls.length, callCount, failedCalls]).toEqual([11_000, 11_002, 1002])
    expect(calls[10_000].text).toBe(`It failed ${'x'.repeat(20_000)} for this cause`)
    expect(calls.at(-1).text).toMatch(/^It failed x{490} … \(20025 characters; .*\) … x{485} for this cause$/)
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

test('large direct calls are cut, the oldest first, and push out no other', async () => {
  const image = { type: 'image', mimeType: 'image/png', data: 'A'.repeat(2 * MI) }
  const { chat } = setUp([echo, tool('shoot', () => image)])
  await chat.call('echo', { n: 1 })
  for (let n = 0; n < 26; n++) await chat.call('shoot', {})
  const [first, ...shots] = chat.controls.history().calls
  expect(first.result).toEqual({ n: 1 })
  expect(shots.map(({ images }) => images[0].data !== undefined)).toEqual([
    false,
    false,
    ...Array(24).fill(true),
  ])
})

test('a secret is taken out of both ends of an error, and an image that holds one is not kept', async () => {
  const leak = tool('leak', () => Promise.reject(new Error(`hunter2 ${'x'.repeat(MI)} hunter2`)))
  const shoot = tool('shoot', () => 'data:image/png;base64,AAhunter2AAA')
  const { chat } = setUp([leak, shoot], { redact: text => text.replaceAll('hunter2', '***') })
  for (const name of ['leak', 'shoot']) await chat.call(name, {})
  const [leaked, shot] = chat.controls.history().calls
  expect([leaked.text.slice(0, 5), leaked.text.slice(-5)]).toEqual(['*** x', 'x ***'])
  expect(shot.images).toEqual([{ mimeType: 'image/png' }])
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
