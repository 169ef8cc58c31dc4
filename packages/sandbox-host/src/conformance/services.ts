import assert from 'node:assert/strict'
import { type Case, staged } from './stage.js'

export const serviceCases: Case[] = [
  staged('a service’s methods take and give plain data of the half’s realm, and can fail', async stage => {
    stage.services.set('s', {
      rows: { find: async ({ n }: { n: number }, unused?: unknown) => [{ n, unused: unused === undefined }] },
      fail: () => Promise.reject(Object.assign(new TypeError('no'), { code: 'E_NO' })),
    })
    const seen = await stage.run(`const promise = ctx.s.rows.find({ n: 2 }, undefined), rows = await promise
      const error = await ctx.s.fail().catch(error => error)
      return [promise instanceof Promise, rows instanceof Array, rows, error instanceof TypeError, error.code]`)
    assert.deepEqual(seen, [true, true, [{ n: 2, unused: true }], true, 'E_NO'])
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
