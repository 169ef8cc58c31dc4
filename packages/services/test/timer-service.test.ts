import { expect, onTestFinished, test, vi } from 'vitest'
import { codeOf } from './sandbox.js'
import { opened } from './opened.js'

async function setUp() {
  const place = await opened()
  vi.useFakeTimers()
  onTestFinished(() => void vi.useRealTimers())
  return { ...place, timer: place.ctx.timer, pass: vi.advanceTimersByTimeAsync }
}

test('timeouts and intervals fire until disposed, and leave nothing in the scope', async () => {
  const { timer, pass, cleanups } = await setUp()
  const { timeout, interval } = timer
  const before = cleanups.length
  const seen: string[] = []
  timeout(() => seen.push('once'), 15)
  timeout(() => seen.push('never'), 15)()
  const dispose = interval(() => seen.push('tick') === 3 && dispose(), 10)
  await pass(100)
  expect([seen, vi.getTimerCount(), cleanups.length]).toEqual([['tick', 'once', 'tick'], 0, before])
})

test('what a callback throws or rejects with is reported, and its interval goes on', async () => {
  const { timer, pass, reports } = await setUp()
  timer.interval(() => JSON.parse('{'), 10)
  timer.timeout(() => Promise.reject('late'), 25)
  await pass(25)
  expect(reports).toEqual([expect.any(SyntaxError), expect.any(SyntaxError), 'late'])
})

test('a stop rejects sleeps, ends loops, clears every timer and refuses new ones', async () => {
  const { timer, pass, stop } = await setUp()
  const sleep = timer.timeout(1000)
  timer.timeout(1000)
  const debounced = timer.debounce(() => {}, 1000)
  debounced()
  let ticks = 0
  const loop = (async () => {
    for await (const _ of timer.interval(10)) ticks++
  })()
  await pass(35)
  await stop()
  await loop
  debounced()
  expect([ticks, await codeOf(sleep), vi.getTimerCount()]).toEqual([3, 'SERVICE_STOPPED', 0])
  expect(() => timer.interval(() => {}, 1)).toThrow(
    'timer.interval was cancelled because its package has stopped.',
  )
})

test('leaving a loop ends its interval', async () => {
  const { timer, pass } = await setUp()
  const loop = (async () => {
    for await (const _ of timer.interval(10)) break
  })()
  await pass(10)
  await loop
  expect(vi.getTimerCount()).toBe(0)
})

test('throttle calls first and last, debounce only last, and neither after dispose', async () => {
  const { timer, pass } = await setUp()
  const seen: string[] = []
  const both = ['throttle', 'debounce'].map(name => timer[name]((n: number) => seen.push(`${name} ${n}`), 10))
  for (const n of [1, 2, 3]) for (const call of both) call(n)
  await pass(10)
  for (const call of both) {
    call(4)
    call.dispose()
    call(5)
  }
  await pass(100)
  expect(seen).toEqual(['throttle 1', 'throttle 3', 'debounce 3'])
})

test('a huge delay is waited out, and one that is no number is refused', async () => {
  const { timer, pass } = await setUp()
  const fired = vi.fn<() => void>()
  timer.timeout(fired, 2 ** 32)
  timer.timeout(fired, Number.POSITIVE_INFINITY)
  await pass(2 ** 32 - 1)
  expect(fired).toHaveBeenCalledTimes(0)
  await pass(1)
  expect(fired).toHaveBeenCalledTimes(1)
  expect(() => timer.interval(fired, Number.NaN)).toThrow(
    'timer.interval was refused: ms: expected a number of milliseconds.',
  )
  expect(() => timer.timeout(5, fired)).toThrow('callback: expected a function as the first argument')
})
