import { setImmediate } from 'node:timers/promises'
import { expect, onTestFinished, test, vi } from 'vitest'
import { type Slot, Slots } from '../src/internal.js'

/** Tasks are named by their owner's letter and a number, and run until they are ended. */
function open(size: number, reserve?: number) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  onTestFinished(() => void vi.useRealTimers())
  const slots = new Slots(size, reserve)
  const live = new Map<string, { slot: Slot; end: () => void }>()
  const then = async (action: () => unknown): Promise<string> => {
    action()
    await setImmediate()
    return [...live.keys()].join(' ')
  }
  const start = (name: string): Promise<unknown> =>
    slots.run(undefined, slot => new Promise<void>(end => live.set(name, { slot, end })), name[0])
  return {
    slots,
    add: (names: string) => then(() => names.split(' ').map(start)),
    end: (name: string) => then(() => (live.get(name)?.end(), live.delete(name))),
    lend: (name: string, isLent = true) => then(() => live.get(name)?.slot.lend(isLent)),
    wait: (ms: number) => then(() => vi.advanceTimersByTime(ms)),
  }
}

test('owners take turns, however many tasks each has queued', async () => {
  const { add, end, slots } = open(1)
  let running = await add('a1 a2 a3 b1 b2 c1')
  expect(['a', 'c'].map(owner => slots.isQueueFull(2, owner))).toEqual([true, false])
  const order = []
  for (; running; running = await end(running)) order.push(running)
  expect([order.join(' '), slots.idle]).toEqual(['a1 b1 c1 a2 b2 a3', true])
})

test('a free slot goes to the owner with the fewest at work', async () => {
  const { add, end } = open(3)
  expect(await add('a1 a2 b1 a3 b2')).toBe('a1 a2 b1')
  expect(await end('b1')).toBe('a1 a2 b2')
})

test('the reserve gives one task to each owner that has none, and ends at the bound', async () => {
  const { add, end, wait } = open(2, 3)
  expect(await add('a1 a2 a3 b1 b2 c1 d1 e1')).toBe('a1 a2 b1 c1')
  expect(await wait(500)).toBe('a1 a2 b1 c1 d1')
  expect(await wait(60_000)).toBe('a1 a2 b1 c1 d1')
  expect(await end('a1')).toBe('a2 b1 c1 d1 e1')
})

test('a lent slot serves other owners and not its own, and is taken back without a wait', async () => {
  const { add, end, lend } = open(2, 40)
  expect(await add('a1 a2 a3 b1 b2')).toBe('a1 a2 b1')
  await lend('a1')
  expect(await lend('a2')).toBe('a1 a2 b1 b2')
  await lend('a1', false)
  await add('b3')
  expect(await end('b1')).toBe('a1 a2 b2')
})

test('owners that only wait cannot fill the part of the reserve that is for newcomers', async () => {
  const { add, lend } = open(2, 8)
  for (const name of ['a1', 'a2', 'b1', 'b2', 'c1', 'c2', 'd1', 'd2']) {
    await add(name)
    await lend(name)
  }
  expect(await add('e1')).toBe('a1 a2 b1 b2 c1 d1 e1')
})
