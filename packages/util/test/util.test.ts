import { getEventListeners } from 'node:events'
import { expect, test } from 'vitest'
import { clipEnd, clipMiddle, endOf, onAbort, Slots, settlesWithin, startOf } from '../src/internal.js'

test('a cut never splits a surrogate pair, and its mark counts what is missing', () => {
  expect([0, 1, 2, 3, 9].map(length => startOf('a😀', length))).toEqual(['', 'a', 'a', 'a😀', 'a😀'])
  expect([0, 1, 2, 3, 9].map(length => endOf('😀a', length))).toEqual(['', 'a', 'a', '😀a', '😀a'])
  expect([clipEnd('abc', 3), clipEnd('abcd', 3)]).toEqual(['abc', 'abc…'])
  expect(clipMiddle('a😀bc😀d', 4, missing => `[${missing}]`)).toBe('a[6]d')
  expect(clipMiddle('abcdefgh', 4, () => '|', 0.75)).toBe('abc|h')
})

test('any number of abort listeners add one to the signal, and a late one is called at once', () => {
  const controller = new AbortController()
  const called = []
  const stops = [0, 1, 2].map(n => onAbort(controller.signal, () => called.push(n)))
  expect(getEventListeners(controller.signal, 'abort')).toHaveLength(1)
  stops[1]()
  controller.abort()
  onAbort(controller.signal, () => called.push('late'))
  expect(called).toEqual([0, 2, 'late'])
})

test('a wait tells whether the work settled, either way', async () => {
  expect(await settlesWithin(Promise.reject(new Error('no')), Number.POSITIVE_INFINITY)).toBe(true)
  expect(await settlesWithin(new Promise(() => {}), 1)).toBe(false)
})

test('tasks take the slots in order, and one that is aborted while it waits never starts', async () => {
  const slots = new Slots(1)
  const controller = new AbortController()
  const started = []
  const tasks = [undefined, controller.signal, undefined].map((signal, n) =>
    slots.run(signal, async () => started.push(n)),
  )
  controller.abort()
  const outcomes = await Promise.allSettled(tasks)
  expect(outcomes.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled'])
  expect([started, slots.idle]).toEqual([[0, 2], true])
})
