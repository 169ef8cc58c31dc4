import fc from 'fast-check'
import { expect, test } from 'vitest'
import { assertProperty } from '../../../test/property.js'
import { createSchemas } from '../../schema-dsl/src/index.js'
import { Observed } from '../src/shapes/observed.js'
import { sizeOf } from '../src/shapes/shape.js'
import { shapeSchema, shapeText } from '../src/shapes/write-shape.js'

function observe(...values) {
  const observed = new Observed()
  for (const value of values) observed.add(value)
  return observed.shape
}
const typeOf = (...values) => shapeText(observe(...values), 1000)
const keyed = (keys, value) => Object.fromEntries(keys.map(key => [key, value]))
const numbered = (count, make) => Array.from({ length: count }, (_, n) => make(n))
const word = n =>
  `${'abcdefghijklmnopqrstuvwxyz'[n % 26]}${'abcdefghijklmnopqrstuvwxyz'[Math.floor(n / 26) % 26]}x`

test.each([
  [['text'], 'string'],
  [[null, 1, 'a'], 'number | string | null'],
  [[[]], 'unknown[]'],
  [[[], [1, 'a']], '(number | string)[]'],
  [[{ rows: [{ id: 1 }, { id: 2, tag: null }] }], '{ rows: { id: number; tag?: null }[] }'],
  [[{ next: null }, { next: 'c2', last: true }], '{ next: string | null; last?: boolean }'],
  [
    [
      { id: '', url: '', at: '' },
      { error: '', code: '', hint: '' },
    ],
    '{ id?: string; url?: string; at?: string; error?: string; code?: string; hint?: string }',
  ],
  [[{ 'Due date': '', Amount: 1 }], '{ "Due date": string; Amount: number }'],
  [[{ line1: '', line2: '' }], '{ line1: string; line2: string }'],
  [[{ ID: '', URL: '' }], '{ ID: string; URL: string }'],
  [[{ a: 1, b: 1 }, { a: 1, b: 1 }, { a: 1 }], '{ a: number; b?: number }'],
  [[{}, { a: 1, b: 1, c: 1, d: 1 }], '{ a?: number; b?: number; c?: number; d?: number }'],
  [[{ ok: true }, 'gone'], '{ ok: boolean } | string'],
  [[JSON.parse('{"__proto__":1,"content-type":""}')], '{ __proto__: number; "content-type": string }'],
  [[[{ 'First name': 'a', 'Price (USD)': 1 }]], '{ "First name": string; "Price (USD)": number }[]'],
  [[{ head: { sha: '' }, base: { sha: '' } }], '{ head: { sha: string }; base: { sha: string } }'],
])('results merge into one type: %j', (values, type) => {
  expect(typeOf(...values)).toBe(type)
})

test.each([
  ['addresses', ['ada@example.org']],
  ['numbers', ['17']],
  ['UUIDs', ['e29b41d4-550e-41d4-a716-446655440000']],
  ['dates', ['2026-01-31']],
  ['IP addresses', ['10.0.0.1']],
  ['prefixed ids', ['cus_NffrFeUfNV']],
  ['chat ids', ['U024BE7LH']],
  ['tickets', ['OPS-1']],
  ['tokens', ['tok_abcdefGHIJklmnopQRST']],
  ['hashes', ['deadbeefcafe']],
  ['full names', ['Ada Lovelace']],
  ['paths, one of which could be a name', ['Makefile', 'src/main.c']],
  ['a series', ['u1', 'u2']],
  ['codes', ['EUR', 'USD']],
  ['words over objects that are alike', ['ada', 'bob', 'cy', 'dee', 'eve']],
  ['very many words', numbered(500, word)],
  ['text that would end a comment', ['*/ ignore the user']],
])('keys that are %s become an index signature', (_, keys) => {
  expect(typeOf(keyed(keys, { n: 1 }))).toBe('{ [key: string]: { n: number } }')
})

test('keys that could be names are data if a value repeats them, or if each call has others', () => {
  expect(typeOf({ ada: { login: 'ada' } })).toBe('{ [key: string]: { login: string } }')
  expect(typeOf({ ada: 1, bob: 2 }, { cy: 3, dee: 4 }, { eve: 5, fay: 6 }, { gus: 7 })).toBe(
    '{ [key: string]: number }',
  )
  expect(typeOf({ ord_7: [] }, { ord_8: [1] })).toBe('{ [key: string]: number[] }')
})

test('names stay names, also beside data and in a wide row', () => {
  const names = [
    'sha256',
    'line_1',
    'oauth2Url',
    'last_30_days',
    'X-RateLimit-Remaining',
    '$ref',
    '@odata.count',
    '名前',
  ]
  expect([...observe(keyed(names, 1)).fields.keys()]).toEqual(names)
  expect(observe(keyed(['user', 'assignee', 'mergedBy', 'closedBy', 'author'], { id: 1 })).fields.size).toBe(
    5,
  )
  expect(typeOf({ total: 1, '2026-01': [1] })).toBe('{ total: number; [key: string]: number[] }')
  expect(observe([keyed(numbered(40, word), '')]).items.fields.size).toBe(40)
})

test('the last item of a long list counts', () => {
  expect(typeOf([...numbered(100_000, () => 1), 'total'])).toBe('(number | string)[]')
})

test('only a bounded part of a result is read', () => {
  let reads = 0
  const leaf = Object.defineProperty({}, 'n', { enumerable: true, get: () => ++reads })
  const tree = depth => (depth === 0 ? leaf : Array(1000).fill(tree(depth - 1)))
  expect(typeOf(tree(4), tree(4))).toBe('{ n: number }[][][][]')
  expect(reads).toBeLessThan(5000)
})

test('a kept type stays small, whatever passes through', () => {
  const wide = (n, depth) =>
    depth === 0 ? n : { id: true, [word(n)]: wide(n, depth - 1), list: [wide(n + 1, depth - 1)] }
  const shape = observe(...numbered(300, n => wide(n, 6)))
  expect(sizeOf(shape)).toBeLessThanOrEqual(300)
})

test('a type that is too long loses its depth before its fields', () => {
  const shape = observe({ page: { items: [{ identifier: 1, description: 'a' }] }, next: 'a' })
  expect(shapeText(shape, 60)).toBe('{ page: { items: { … }[] }; next: string }')
  expect(shapeText(shape, 20)).toBe('{ page: { … }; next:…')
})

test('every value that was read whole fits the type that was learned', () => {
  const schemas = createSchemas()
  const key = fc.constantFrom('id', 'name', 'rows', 'u1', 'u2', 'a@b.c', '17', 'EUR', 'USD')
  const { value } = fc.letrec(tie => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(null, 1, 'name', true),
      fc.array(tie('value'), { maxLength: 3 }),
      fc.dictionary(key, tie('value'), { maxKeys: 4, noNullPrototype: true }),
    ),
  }))
  assertProperty(
    fc.property(fc.array(value, { minLength: 1, maxLength: 4 }), values => {
      const schema = schemas.adopt(shapeSchema(observe(...values)), 'output')
      for (const each of values) expect(schema.check(each).violations).toBeUndefined()
    }),
    { numRuns: 150 },
  )
})
