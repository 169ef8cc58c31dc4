import { createCatalog } from '@oda/error-catalog'
import { expect, test } from 'vitest'
import { createSchemas } from '../src/index.js'
import { number, object, problems, string } from './helpers.js'

test('every violation is reported, with its path', () => {
  const schema = object(
    { path: string, order: { enum: ['ascending', 'descending'] }, rows: { items: object({ id: string }) } },
    { required: ['path'], additionalProperties: false },
  )
  expect(problems(schema, { pth: 'a', order: 'Ascending', rows: [{ id: 3 }], zzzzzz: 1 })).toEqual([
    'path is required (a string)',
    'pth is not a known property; did you mean "path"?',
    'order must be one of "ascending", "descending", not the string "Ascending"; did you mean "ascending"?',
    'rows[0].id must be a string, not the number 3',
    'zzzzzz is not a known property; use only "path", "order", "rows"',
  ])
})

test.each([
  [{ type: 'integer' }, 1.5, 'must be an integer, not the number 1.5'],
  [{ maximum: 10 }, 11, 'must be at most 10, not 11'],
  [{ minimum: 0, exclusiveMinimum: true }, 0, 'must be greater than 0, not 0'],
  [{ multipleOf: 0.01 }, 0.015, 'must be a multiple of 0.01, not 0.015'],
  [{ minLength: 2 }, '😀', 'must have at least 2 characters, not 1'],
  [{ pattern: '^a+$' }, 'b', 'must match the pattern ^a+$, which the string "b" does not'],
  [
    { uniqueItems: true },
    [{ a: 1, b: 2 }, 1, { b: 2, a: 1 }],
    'must not repeat an item, but items 0 and 2 are equal',
  ],
  [{ items: [string], additionalItems: false }, ['a', 'b'], 'must have at most 1 item, not 2'],
  [{ prefixItems: [string], items: number }, ['a', 'b'], '[1] must be a number, not the string "b"'],
  [{ dependencies: { a: ['b'] } }, { a: 1 }, 'b is required when "a" is given'],
  [{ propertyNames: { maxLength: 1 } }, { ab: 1 }, 'ab has a name that must have at most 1 character, not 2'],
  [JSON.parse('{"if":{"required":["a"]},"then":{"required":["b"]}}'), { a: 1 }, 'b is required'],
  [{ not: { required: ['a'] } }, { a: 1 }, 'must satisfy the schema rule {"not":{"required":["a"]}}'],
  [{ contains: string }, [1], 'must satisfy the schema rule {"contains":{"type":["string"]}}'],
  [{ anyOf: [string, { type: 'null' }] }, 1, 'must be a string or null, not the number 1'],
  [{ anyOf: [{ const: 1 }, { const: 2 }] }, 3, 'must be one of 1, 2, not the number 3'],
  [
    { oneOf: [number, { minimum: 0 }] },
    1,
    'must match exactly one alternative, but matches alternatives 1, 2',
  ],
  [
    { $ref: '#/$defs/a', $defs: { a: object({ name: string }) }, unevaluatedProperties: false },
    { nme: 1 },
    'nme is not a known property; did you mean "name"?',
  ],
  [false, 1, 'is not allowed; leave it out'],
])('%j refuses %j and says why', (schema, value, message) => {
  expect(problems(schema, value)).toEqual([message])
})

test('a failed union explains the alternative that its tag picks, or lists the tags', () => {
  const shape = (kind, sizes) => object({ kind: { const: kind }, ...sizes }, { required: Object.keys(sizes) })
  const schema = { oneOf: [shape('dot', {}), shape('box', { w: number, h: number })] }
  expect(problems(schema, { kind: 'box', w: '1' })).toEqual([
    'h is required (a number) (for alternative 2, the nearest of 2; none matched)',
    'w must be a number, not the string "1" (for alternative 2, the nearest of 2; none matched)',
  ])
  expect(problems(schema, { kind: 'line' })).toEqual([
    'kind must be one of "dot", "box", not the string "line"',
  ])
})

test.each(['type', 'required', 'constructor', 'toString', 'valueOf', '__proto__', '$ref', '$id'])(
  'a property named %s is like any other',
  name => {
    const schema = object({ [name]: string }, { required: [name], additionalProperties: false })
    expect(problems(schema, { [name]: 'a' })).toEqual([])
    expect(problems(schema, {})).toEqual([`${name} is required (a string)`])
    expect(problems(schema, { [name]: 1 })).toEqual([`${name} must be a string, not the number 1`])
    expect(problems(object({ [name]: string }), {})).toEqual([])
    expect(problems(object({}, { additionalProperties: false }), { [name]: 1 })).toHaveLength(1)
    expect(problems({ const: { [name]: 1 } }, { [name]: 1 })).toEqual([])
    expect(problems({ uniqueItems: true }, [{ [name]: 1 }, { [name]: 2 }])).toEqual([])
  },
)

test('violations are bounded in number and length', () => {
  const found = problems({ items: string }, Array(2_000_000).fill(1))
  expect(found).toHaveLength(21)
  expect(found.at(-1)).toBe('has more problems than the 20 shown')
  const long = 'x'.repeat(1_000_000)
  expect(problems({ additionalProperties: number }, { [long]: long })[0].length).toBeLessThan(250)
})

test('a replaced catalog rewords violations', () => {
  const catalog = createCatalog({ VALUE_MISSING: { message: () => 'fehlt' } })
  expect(
    createSchemas({ catalog })
      .adopt({ required: ['a'] }, 'input')
      .check({}),
  ).toEqual({
    violations: [{ path: 'a', message: 'fehlt' }],
  })
})
