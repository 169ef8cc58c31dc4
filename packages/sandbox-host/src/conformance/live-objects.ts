import assert from 'node:assert/strict'
import { PassThrough, Readable } from 'node:stream'
import { type Case, refuses, staged, until } from './stage.js'

class Counter {
  #count = 0
  get count(): number {
    return this.#count
  }
  add(): this {
    this.#count++
    return this
  }
}

export const liveObjectCases: Case[] = [
  staged('what a service hands in belongs to the half’s realm', async stage => {
    stage.services.set('s', {
      data: async () => Object.freeze({ list: Object.freeze([{ n: 2 }, { n: 1 }]) }),
      others: () => [Buffer.from('é'), new Map([['k', [1]]]), new Date(5)],
      fail: () => Promise.reject(Object.assign(new TypeError('no'), { code: 'E_NO' })),
    })
    const seen = await stage.run(`
      const promise = ctx.s.data(), data = await promise, [bytes, map, date] = ctx.s.others()
      const error = await ctx.s.fail().catch(error => error)
      const kinds = [promise instanceof Promise, data instanceof Object, data.list instanceof Array,
        bytes instanceof Uint8Array, map instanceof Map, date instanceof Date, error instanceof TypeError]
      console.log(data)
      return [kinds.every(Boolean), data, data.list.map(row => row.n), '' + bytes, [...map], +date, error.code]`)
    assert.deepEqual(seen, [true, { list: [{ n: 2 }, { n: 1 }] }, [2, 1], 'é', [['k', [1]]], 5, 'E_NO'])
    assert.deepEqual(stage.logs, ['{ list: [ { n: 2 }, { n: 1 } ] }'])
  }),
  staged('live objects stay live, and come back as themselves', async stage => {
    const counter = new Counter()
    stage.services.set('s', {
      counter,
      owns: (given: unknown) => given === counter,
      isSignal: ({ signal }: { signal: AbortSignal }) => AbortSignal.any([signal]).aborted,
    })
    const seen = await stage.run(`const { counter } = ctx.s, controller = new AbortController()
      controller.abort()
      return [counter.add().add().count, ctx.s.owns(counter), ctx.s.isSignal({ signal: controller.signal })]`)
    assert.deepEqual(seen, [2, true, true])
  }),
  staged('streams can be listened to, piped and iterated', async stage => {
    stage.services.set('s', { source: () => Readable.from(['a', 'b']), through: () => new PassThrough() })
    const seen = await stage.run(`let text = '', heard = 0
      const through = ctx.s.source().pipe(ctx.s.through()), removed = () => heard += 100
      through.on('end', removed).on('end', () => heard++).off('end', removed)
      for await (const chunk of through) text += chunk.toString('utf8')
      return [text, heard]`)
    assert.deepEqual(seen, ['ab', 1])
  }),
  staged('after a stop, calls in flight reject and none of the half runs', async stage => {
    const callbacks: (() => void)[] = []
    stage.services.set('later', {
      add: (run: () => void) => callbacks.push(run),
      wait: () => new Promise<void>(done => callbacks.push(done)),
    })
    const { half } = await stage.apply(`ctx.later.add(() => console.log('called'))
      harness.handle('m', async () => { await ctx.later.wait(); console.log('resumed') })`)
    const refused = refuses(stage.handle('m'), 'stopped')
    await until(() => callbacks.length === 2)
    await half.stop()
    await refused
    for (const callback of callbacks) callback()
    await stage.run('await ctx.timeout(1); return null')
    assert.deepEqual(stage.logs, [])
  }),
  staged('throws and unhandled rejections are recorded on the package', async stage => {
    stage.services.set('s', {
      fail: () => Promise.reject(new Error('ignored')),
      ignore: (callback: () => unknown) => void callback(),
    })
    await stage.apply(`ctx.s.fail()
      Promise.reject(new Error('own'))
      Promise.reject(new Error('handled')).catch(() => {})
      ctx.s.ignore(async () => { throw new Error('async') })
      ctx.timeout(() => { throw new Error('timer') }, 1)`)
    await until(() => stage.reports.length >= 4)
    assert.deepEqual(stage.reports.toSorted(), ['demo: async', 'demo: ignored', 'demo: own', 'demo: timer'])
    assert.deepEqual(stage.failures, [])
  }),
  staged(
    'a half that blocks in a timer, with a call in flight is aborted',
    async stage => {
      await refuses(stage.run('ctx.timeout(() => { for (;;); }, 1); await new Promise(() => {})'), 'aborted')
      assert.equal(stage.failures.length, 1)
    },
    300,
  ),
].map(each => ({ ...each, needsLiveObjects: true }))
