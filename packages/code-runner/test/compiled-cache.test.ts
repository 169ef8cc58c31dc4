import { expect, test } from 'vitest'
import { CompiledCache } from '../src/imports/compiled-cache.js'

test('past its size, the cache drops the file that was used longest ago', () => {
  const cache = new CompiledCache()
  const compiled = { script: ' '.repeat(6 * 1024 * 1024), linesAdded: 0, edits: [] }
  for (const key of ['a', 'b', 'a', 'c']) cache.set(key, compiled)
  expect(['a', 'b', 'c'].filter(key => cache.get(key))).toEqual(['a', 'c'])
})
