import { expect, test } from 'vitest'
import { SearchIndex } from '../src/discovery/search-index.js'

const tools = Array.from({ length: 230 }, (_, n) => ({ name: `tool${n}`, description: 'Reads a record.' }))
const found = (index, list) => index.search(list, 'records', 1000).map(tool => tool.name)

test('an index that was prepared finds what a fresh one does, also after the tools have changed', async () => {
  const index = new SearchIndex()
  await index.prepare(tools)
  expect(found(index, tools)).toEqual(found(new SearchIndex(), tools))
  expect(found(index, tools.slice(-1))).toEqual(['tool229'])
})

test('a search in the middle of preparing finds every tool', async () => {
  const index = new SearchIndex()
  const prepared = index.prepare(tools)
  expect(found(index, tools)).toHaveLength(230)
  await prepared
  expect(found(index, tools)).toHaveLength(230)
})
