import { setTimeout } from 'node:timers/promises'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { SearchIndex } from '../src/discovery/search-index.js'

const tools = Array.from({ length: 230 }, (_, n) => ({ name: `tool${n}`, description: 'Reads a record.' }))
const found = (index, list) => index.search(list, 'records', 1000).map(tool => tool.name)

test('an index that was prepared finds what a fresh one does, also after the tools have changed', async () => {
  const index = new SearchIndex(() => tools)
  await index.prepare()
  expect(found(index, tools)).toEqual(found(new SearchIndex(), tools))
  expect(found(index, tools.slice(-1))).toEqual(['tool229'])
})

test('a search in the middle of preparing finds every tool', async () => {
  const index = new SearchIndex(() => tools)
  const prepared = index.prepare()
  await setTimeout(1001)
  expect(found(index, tools)).toHaveLength(230)
  await prepared
  expect(found(index, tools)).toHaveLength(230)
})

test("a search ranks as if the index had only that chat's tools, whatever other chats have searched", () => {
  const words = [
    'invoice',
    'payroll',
    'customer',
    'ticket',
    'delete',
    'archive',
    'kundenrechnung',
    'rechnung',
  ]
  const text = fc.subarray(words, { minLength: 1, maxLength: 3 })
  const tool = fc.record({
    name: text.map(some => some.join('_')),
    description: text.map(some => some.join(' ')),
  })
  const query = fc.constantFrom(...words, 'payrol', 'custmer', 'tick', 'delete invoice', 'customerticket')
  const turn = fc.record({
    own: fc.array(tool, { maxLength: 3 }),
    seen: fc.nat(255),
    query,
    closes: fc.boolean(),
  })
  const property = fc.property(fc.array(tool, { maxLength: 8 }), fc.array(turn), (shared, turns) => {
    const index = new SearchIndex(() => shared)
    for (const { own, seen, query, closes } of turns) {
      const list = [...shared.filter((_, at) => seen & (1 << at)), ...own]
      expect(index.search(list, query)).toEqual(new SearchIndex().search(list, query))
      if (closes) index.release()
    }
  })
  fc.assert(property, { seed: 14, numRuns: 200 })
})
