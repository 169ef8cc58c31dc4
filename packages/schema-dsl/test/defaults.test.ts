import fc from 'fast-check'
import { expect, test } from 'vitest'
import { assertProperty } from '../../../test/property.js'
import { compileParameters } from '../src/index.js'
import { nest, number, object, problems, referenceBomb, schemas, string } from './helpers.js'

const scale = () => ({ type: 'string', enum: ['css', 'device'], default: 'css' })
const needs = (properties, more = {}) => object(properties, { required: Object.keys(properties), ...more })
const shot = () => object({ scale: scale(), type: { ...string, default: 'png' } }, { required: ['scale'] })
const tagged = (kind, properties) => needs({ kind: { const: kind }, ...properties })
const check = (schema, value, side = 'input') => schemas.adopt(schema, side).check(value)
const declared = inputSchema =>
  schemas.declareTools([{ path: ['t'], description: '', inputSchema }]).replace(/\/\*.*?\*\//gs, '')
const filled = { scale: 'css' }

test.each([
  ['beside it', shot()],
  ['behind a reference', needs({ scale: { $ref: '#/$defs/s' } }, { $defs: { s: scale() } })],
  ['inside allOf', needs({ scale: { allOf: [scale()] } })],
  ['inside a nullable union', needs({ scale: { anyOf: [scale(), { type: 'null' }] } })],
  ['in a referenced object', { $ref: '#/$defs/shot', $defs: { shot: shot() } }],
  ['in another part of allOf', { allOf: [{ required: ['scale'] }, object({ scale: scale() })] }],
  [
    'outside the union that requires it',
    object({ scale: scale() }, { oneOf: [{ required: ['scale'] }, needs({ n: number })] }),
  ],
  [
    'in each branch under what requires it',
    { required: ['scale'], anyOf: [object({ scale: scale() }), object({ scale: scale() })] },
  ],
  ['in one branch of a union', { oneOf: [needs({ n: number }), shot()] }],
])('a required property whose default is %s is filled in, and declared optional', (_where, schema) => {
  expect(check(schema, Object.freeze({}))).toEqual({ value: filled })
  expect(declared(schema)).toMatch(/t\(args\?:/)
  expect(declared(schema)).toContain('scale?:')
  expect(declared(schema)).not.toContain('scale:')
  expect(check(schema, {}, 'output').violations).not.toHaveLength(0)
})

test.each([
  ['a property', object({ a: shot() }), { a: {} }, { a: filled }],
  ['items', { items: shot() }, [{}, { scale: 'device' }], [filled, { scale: 'device' }]],
  ['a tuple', { items: [number, shot()] }, [1, {}], [1, filled]],
  ['a map', { additionalProperties: shot() }, { a: {} }, { a: filled }],
  ['patterned names', { patternProperties: { '^a': shot() } }, { a: {}, b: {} }, { a: filled, b: {} }],
  ['a default', needs({ a: { ...shot(), default: {} } }), {}, { a: filled }],
  ['a condition', { if: { required: ['n'] }, else: shot() }, {}, filled],
  [
    'a dependency',
    object({ scale: scale() }, { dependencies: { n: ['scale'] } }),
    { n: 1 },
    { n: 1, ...filled },
  ],
  ['a dependent schema', { dependentSchemas: { n: shot() } }, { n: 1 }, { n: 1, ...filled }],
  [
    'the branch that a tag picks',
    { oneOf: [tagged('a', { n: { default: 1 } }), tagged('b', { scale: scale() })] },
    { kind: 'b' },
    { kind: 'b', ...filled },
  ],
])('a required default is filled in inside %s, in a copy', (_where, schema, given, value) => {
  const before = structuredClone(given)
  expect(check(schema, given)).toEqual({ value })
  expect(given).toEqual(before)
})

test('a union that already matches gets no default of its other branches', () => {
  const schema = needs({ scale: scale() }, { anyOf: [needs({ n: { default: 1 } }), needs({ s: string })] })
  expect(check(schema, { s: '' })).toEqual({ value: { s: '', scale: 'css' } })
})

test('falsy defaults and odd names are filled in, and a tool cannot change a default', () => {
  const schema = needs({ a: { default: false }, b: { default: null }, ['__proto__']: { default: [] } })
  check(schema, {}).value['__proto__'].push(1)
  expect(JSON.stringify(check(schema, {}).value)).toBe('{"a":false,"b":null,"__proto__":[]}')
})

test.each([
  ['its type', object({ a: { ...string, default: null } }), null],
  ['its list', object({ a: { enum: ['x'], default: '' } }), ''],
  ['its bound', object({ a: { ...number, minimum: 1, default: 0 } }), 0],
  ['its shape', object({ a: needs({ n: number }, { default: { m: [1] } }) }), { m: [1] }],
  [
    'a reference beside it',
    object({ a: { $ref: '#/$defs/s', default: null } }, { $defs: { s: string } }),
    null,
  ],
  [
    'the schema that refers to it',
    object({ a: { ...string, $ref: '#/$defs/d' } }, { $defs: { d: { default: null } } }),
    null,
  ],
  [
    'another part of allOf',
    { allOf: [object({ a: { ...string } }), object({ a: { default: null } })] },
    null,
  ],
  [
    'each branch of a union',
    object({
      a: {
        oneOf: [
          { ...string, default: null },
          { ...number, default: null },
        ],
      },
    }),
    null,
  ],
])('a default that breaks %s is accepted, and no other bad value', (_rule, schema, a) => {
  expect(check(schema, { a })).toEqual({ value: { a } })
  expect(check(schema, {})).toEqual({ value: {} })
  expect(problems(schema, { a: true })).toHaveLength(1)
  expect(check(schema, { a }, 'output').violations).not.toHaveLength(0)
  expect(check({ ...schema, required: ['a'] }, {})).toEqual({ value: { a } })
})

test("one property's broken default is not accepted for another with the same definition", () => {
  const schema = object(
    { a: { $ref: '#/$defs/s', default: null }, b: { $ref: '#/$defs/s' } },
    { $defs: { s: string } },
  )
  expect(problems(schema, { a: null, b: null })).toEqual(['b must be a string, not null'])
})

test("a refusal names the caller's mistakes, and not the properties that have defaults", () => {
  const inner = needs({ scale: scale(), url: string, s: { ...string, default: null } })
  expect(problems(inner, { s: 1 })).toEqual([
    'url is required (a string)',
    's must be a string, not the number 1',
  ])
  expect(problems(object({ a: { anyOf: [inner, { type: 'null' }] } }), { a: {} })).toEqual([
    'a.url is required (a string)',
  ])
  expect(problems(shot(), { scale: null })).toEqual(['scale must be one of "css", "device", not null'])
})

test('a branch without the default still declares the property as required', () => {
  expect(declared({ anyOf: [shot(), needs({ scale: number })] })).toContain('{ scale: number }')
})

test('the DSL and a Standard Schema keep a required property required, default or not', () => {
  const compiled = compileParameters({ scale: { type: 'string', default: 'css', required: true } })
  for (const schema of [compiled, compiled.jsonSchema, { '~standard': compiled['~standard'] }]) {
    expect(problems(schema, {})).toEqual(['scale is required (a string)'])
    expect(declared(schemas.adopt(schema, 'input').jsonSchema)).toContain('scale: string')
  }
})

test('a result that is declared keeps its required properties', () => {
  const text = schemas.declareTools([{ path: ['t'], description: '', outputSchema: shot() }])
  expect(text).toContain('scale: "css" | "device"')
})

test('long lists, recursive unions and defaults without end are all bounded', () => {
  expect(
    check(
      { items: shot() },
      Array.from({ length: 2000 }, () => ({})),
    ).value.at(-1),
  ).toEqual(filled)

  const branch = last => needs({ scale: scale(), [last]: number }, { additionalProperties: { $ref: '#' } })
  const recursive = { anyOf: [branch('a'), branch('b')] }
  const chain = (end, more) => nest(60, next => ({ next, b: 1, ...more }), { ...end, ...more })
  expect(check(recursive, chain({ b: 1 }))).toEqual({ value: chain({ b: 1 }, filled) })
  expect(problems(recursive, chain({}))).not.toEqual([])

  expect(check(needs({ next: { $ref: '#', default: {} } }), {})).toEqual({ value: { next: {} } })
  const doubling = referenceBomb(30, ref => needs({ a: ref(), b: ref() }, { default: {} }))
  expect(JSON.stringify(check(doubling, {}).value).length).toBeLessThan(10_000)
  const unions = referenceBomb(30, ref => ({ anyOf: [ref(), ref()], default: 'a' }))
  expect(problems(unions, {})).toHaveLength(1)
})

test('what passes as it is comes back as it is, and what is filled in passes the schema as written', () => {
  const key = fc.constantFrom('a', 'b')
  const { schema, value } = fc.letrec(tie => ({
    value: fc.oneof(
      { maxDepth: 2 },
      fc.constantFrom(0, 'a'),
      fc.dictionary(key, tie('value'), { noNullPrototype: true }),
    ),
    schema: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(string, { ...number, default: 1 }),
      fc.record({ properties: fc.dictionary(key, tie('schema')), required: fc.uniqueArray(key) }),
      fc.dictionary(fc.constantFrom('not', 'if', 'else'), tie('schema')),
      fc.dictionary(fc.constantFrom('anyOf', 'oneOf'), fc.tuple(tie('schema'), tie('schema'))),
    ),
  }))
  const holds = (generated, values) => {
    // In a union, a default may break the whole, and is then accepted on purpose.
    const sound = JSON.parse(JSON.stringify(generated), (name, part) =>
      ['anyOf', 'oneOf'].includes(name) ? part.map(branch => ({ ...branch, default: undefined })) : part,
    )
    for (const given of values) {
      const result = check(sound, given)
      if (!check(sound, given, 'output').violations) expect(result.value).toBe(given)
      else if (!result.violations) expect(check(sound, result.value, 'output')).toEqual(result)
    }
  }
  assertProperty(fc.property(schema, fc.array(value), holds), { seed: 1, numRuns: 60 })
})
