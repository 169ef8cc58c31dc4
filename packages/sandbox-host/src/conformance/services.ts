import assert from 'node:assert/strict'
import { PassThrough, Readable } from 'node:stream'
import { type Case, staged } from './stage.js'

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

export const serviceCases: Case[] = [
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
  staged('one half uses the service of another', async stage => {
    await stage.apply(
      `ctx.provide('store', new (class {
      #rows = []
      async add(row) { await ctx.timeout(1); return this.#rows.push(row) }
      each(visit) { return this.#rows.map(visit) }
      fail() { throw Object.assign(new Error('no'), { code: 'E_NO' }) }
    })())`,
      'a',
    )
    const seen = await stage.run(
      `const count = await ctx.store.add({ n: 1 })
      try { ctx.store.fail() } catch (error) {
        return [count, ctx.store.each(row => ({ ...row })), error instanceof Error, error.code]
      }`,
      'b',
    )
    assert.deepEqual(seen, [1, [{ n: 1 }], true, 'E_NO'])
  }),
]
