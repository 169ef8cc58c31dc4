import { Ajv2020 } from 'ajv/dist/2020.js'
import { build } from 'esbuild'
import fc from 'fast-check'
import { fileURLToPath } from 'node:url'
import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { expect, test } from 'vitest'
import { assertProperty } from '../../../test/property.js'
import { nest, number, object, problems, referenceBomb, schemas, string } from './helpers.js'

const dangling = () => ({ $ref: '#/nowhere' })

test.each([
  dangling(),
  { $ref: 'other.json#/a' },
  { $ref: '#/properties/odd' },
  { type: 'file', required: true, minLength: 'x', enum: [] },
  { format: 'made-up', madeUp: 1, $async: true },
  { pattern: '(' },
  { not: dangling() },
  { oneOf: [dangling(), dangling()] },
  { oneOf: [{ format: 'date' }, { format: 'email' }] },
  'string',
])('%j accepts anything, and the rest is still checked', odd => {
  const schema = object({ odd, n: number })
  expect(problems(schema, { odd: 'a', n: 1 })).toEqual([])
  expect(problems(schema, { odd: 'a', n: null })).toEqual(['n must be a number, not null'])
})

test.each([
  [{ $ref: '#/definitions/a~1b%20c' }, { definitions: { 'a/b c': string } }],
  [{ $ref: '#/properties/filter/anyOf/0' }, {}],
  [{ $ref: '#word' }, { $defs: { a: { $anchor: 'word', ...string } } }],
  [
    { $ref: '#word' },
    { $schema: 'http://json-schema.org/draft-04/schema#', definitions: { a: { id: '#word', ...string } } },
  ],
  [
    { $ref: 'word.json' },
    { $id: 'https://example.com/a.json', $defs: { a: { $id: 'word.json', ...string } } },
  ],
])('the reference %j resolves', (a, more) => {
  const schema = object({ a, filter: { anyOf: [{ ...string }, number] } }, more)
  expect(problems(schema, { a: 1 })).toEqual(['a must be a string, not the number 1'])
})

test('two schemas may have one $id', () => {
  expect(problems({ $id: 'urn:a', ...string }, 'a')).toEqual([])
  expect(problems({ $id: 'urn:a', ...number }, 'a')).toHaveLength(1)
})

test('nullable admits null beside a type, an enum or a reference', () => {
  for (const schema of [string, { enum: ['a'] }, { $ref: '#/$defs/a', $defs: { a: string } }]) {
    expect(problems({ ...schema, nullable: true }, null)).toEqual([])
    expect(problems({ ...schema, nullable: true }, 1)).toHaveLength(1)
  }
})

test('unevaluatedProperties sees the properties behind a reference', () => {
  const schema = {
    allOf: [{ $ref: '#/$defs/a' }],
    $defs: { a: object({ name: string }) },
    unevaluatedProperties: false,
  }
  expect(problems(schema, { name: '' })).toEqual([])
})

test('a value is handed back as it came, with no default filled in', () => {
  const value = Object.freeze({ price: 19.99 })
  const schema = object({ a: { default: 1 }, price: { multipleOf: 0.01 } })
  expect(schemas.adopt(schema, 'input').check(value).value).toBe(value)
})

test('a schema is adopted once for each side, and not read before the first check', () => {
  let reads = 0
  const schema = Object.defineProperty({}, 'type', { enumerable: true, get: () => (reads++, 'string') })
  const adopted = schemas.adopt(schema, 'input')
  expect(schemas.adopt(schema, 'input')).toBe(adopted)
  expect(schemas.adopt(schema, 'output')).toBe(schemas.adopt(schema, 'output'))
  expect(reads).toBe(0)
  expect(adopted.check(1).violations).toHaveLength(1)
})

test.each(['^(a+)+$', '^(a|aa)*$', 'a*a*a*b', '^(?!\\.)(?=(a*)*$)a', '^(\\w+\\s?)*$'])(
  'the pattern %s cannot stall a check',
  pattern => {
    expect(problems({ pattern }, `${'a'.repeat(100_000)}!`)).toHaveLength(1)
  },
)

test('patterns mean what they mean in JavaScript', () => {
  const patterns = [
    '^(\\s|a)+$',
    '^(?=.*A)(?!.*b).{2,}$',
    '(\\u0061\\S)+',
    '^([^\\s]|\\-)*$',
    '^(\\p{L}+.)+$',
    '^(a)\\1$',
    '([^]a)+$',
  ]
  const texts = fc.string({ unit: fc.constantFrom(...'aAb -.\n\r\u00a0é'.split('')), maxLength: 5 })
  for (const pattern of patterns) {
    const schema = { pattern }
    const native = new RegExp(pattern, pattern.includes('\\-') ? '' : 'u')
    assertProperty(
      fc.property(texts, text => (problems(schema, text).length === 0) === native.test(text)),
      { seed: 1 },
    )
  }
})

test('uniqueItems copes with a long list of objects', () => {
  const rows = Array.from({ length: 200_000 }, (_, id) => ({ id }))
  expect(problems({ uniqueItems: true }, rows)).toEqual([])
  const long = 'x'.repeat(40_000)
  expect(problems({ uniqueItems: true }, [`${long}a`, `${long}b`, `${long}a`])).toHaveLength(1)
})

test('recursive unions and reference bombs are not exponential', () => {
  const branch = kind => object({ next: { $ref: '#' }, kind: { const: kind } })
  const schema = { anyOf: [branch('a'), branch('b')] }
  const chain = end => nest(200, next => ({ next, kind: 'b' }), end)
  expect(problems(schema, chain({}))).toEqual([])
  expect(problems(schema, chain(1))).not.toEqual([])
  const sealed = { anyOf: [branch('a'), branch('b')], unevaluatedProperties: false }
  expect(problems(sealed, chain({}))).toEqual([])
  const bomb = referenceBomb(40, ref => ({ allOf: [ref(), ref()] }))
  expect(problems(bomb, 'a')).toEqual([])
  expect(problems(bomb, 1)).toContain('must be a string, not the number 1')
})

test('very wide and very deep schemas are checked', () => {
  const wide = object(Object.fromEntries(Array.from({ length: 3000 }, (_, n) => [`p${n}`, { ...string }])))
  expect(problems(wide, { p2999: 1 })).toEqual(['p2999 must be a string, not the number 1'])
  const deep = nest(10_000, a => object({ a }), string)
  expect(problems(deep, { a: { a: 1 } })).toEqual(['a.a must be an object, not the number 1'])
})

test('a dropped schema is freed, with all that was compiled for it', async () => {
  setFlagsFromString('--expose-gc')
  const collect = runInNewContext('gc')
  // The compiled validator holds the list of an enum, so the list is freed only if the validator is.
  const useOnce = list => (problems({ enum: list }, 1), new WeakRef(list))
  const held = useOnce([1])
  await expect.poll(() => (collect(), held.deref() === undefined)).toBe(true)
})

test('verdicts agree with plain ajv', () => {
  const key = fc.constantFrom('a', 'b')
  const { schema, value } = fc.letrec(tie => ({
    value: fc.oneof(
      { maxDepth: 2 },
      fc.constantFrom(0, 1, 1.5, 'a', '', null),
      fc.array(tie('value'), { maxLength: 3 }),
      fc.dictionary(key, tie('value'), { noNullPrototype: true }),
    ),
    schema: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(
        true,
        false,
        string,
        number,
        { minimum: 1 },
        { required: ['a'] },
        { uniqueItems: true },
        { enum: [[], 1] },
      ),
      fc.dictionary(
        fc.constantFrom(
          'not',
          'items',
          'contains',
          'unevaluatedProperties',
          'additionalProperties',
          'if',
          'else',
        ),
        tie('schema'),
      ),
      fc.dictionary(fc.constantFrom('anyOf', 'oneOf', 'allOf'), fc.tuple(tie('schema'), tie('schema'))),
      fc.record({ properties: fc.dictionary(key, tie('schema')) }),
    ),
  }))
  const ajv = new Ajv2020({ strict: false, validateSchema: false })
  const agrees = (generated, values) => {
    const plain = ajv.compile(generated)
    for (const one of values) {
      const found = problems(generated, one)
      expect(found.length === 0).toBe(plain(one))
      expect(found.join()).not.toContain('could not be checked')
    }
  }
  assertProperty(fc.property(schema, fc.array(value), agrees), { seed: 1, numRuns: 150 })
})

test('the package bundles for a browser', async () => {
  const entryPoints = [fileURLToPath(new URL('../src/index.ts', import.meta.url))]
  const bundle = await build({
    entryPoints,
    bundle: true,
    write: false,
    platform: 'browser',
    conditions: ['@oda/source'],
    metafile: true,
  })
  expect(Object.keys(bundle.metafile.inputs).filter(file => /protocol|zod/.test(file))).toEqual([])
})
