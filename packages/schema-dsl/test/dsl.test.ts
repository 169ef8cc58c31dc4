import { expect, test } from 'vitest'
import { compileParameters, compileSchema } from '../src/index.js'
import { nest, object, schemas, string } from './helpers.js'

const closed = (properties, more = {}) => object(properties, { additionalProperties: false, ...more })
const refusalOf = parameters => {
  try {
    return compileParameters(parameters)
  } catch (error) {
    return error.message
  }
}
const types = 'use string, number, integer, boolean, null, array, object or json, or oneOf for a choice'

test.each([
  [
    { n: { type: 'float' } },
    `parameters.n must declare a supported type, as in { type: 'string' }, but its type is the string "float"; ${types}`,
  ],
  [
    { n: 'string' },
    `parameters.n must declare a supported type, as in { type: 'string' }, but it is the string "string"; ${types}`,
  ],
  [
    object({ path: string }, { required: ['pth'] }),
    'parameters.required lists only declared properties, and "pth" is not one; did you mean "path"?',
  ],
  [
    { n: { oneOf: [string] } },
    'parameters.n.oneOf holds at least two schemas, in an array; write a single schema without oneOf',
  ],
  [
    { n: { ...string, enum: [] } },
    'parameters.n.enum is a non-empty array; list at least one value, or leave enum out',
  ],
  [{ n: object({}) }, 'parameters.n.additionalProperties must be explicitly true or false'],
  [
    closed({}),
    'parameters.additionalProperties must be true or omitted, because the implicit parameter root is open',
  ],
  [
    { n: string, additionalProperties: false },
    'parameters.additionalProperties must be true or omitted, because the implicit parameter root is open',
  ],
  [{ n: { type: 'integer', enum: [1, '2'] } }, 'parameters.n.enum[1] must be an integer, not the string "2"'],
  [
    { n: { ...string, items: string } },
    'parameters.n.items is not supported by the unified schema DSL on type "string"; it belongs on an array',
  ],
  [{ n: { ...string, required: ['n'] } }, 'parameters.n.required must be true or false, not an array'],
  [
    { n: { ...string, default: [undefined] } },
    'parameters.n.default must be lossless JSON data: at [0], found undefined; use null or leave it out',
  ],
  [
    { 'a\nb': { ...string, format: 'uri' } },
    'parameters["a\\nb"].format is not supported by the unified schema DSL',
  ],
  [{ __proto__: string }, 'parameters must contain only own enumerable string keys'],
  [undefined, 'parameters must be an object that maps names to schemas ({} for none), not undefined'],
])('a refusal says which rule failed, and where: %#', (parameters, message) => {
  expect(refusalOf(parameters)).toBe(message)
})

test('a map may say that it is open', () => {
  expect(compileParameters({ a: string, additionalProperties: true }).jsonSchema).toEqual(
    object({ a: string }),
  )
})

test('repeats are dropped from enum and required, and a lone example becomes a list', () => {
  const a = { ...string, enum: ['x', 'x'], examples: 'x', required: true }
  expect(compileSchema(closed({ a }, { required: ['a', 'a'] })).jsonSchema).toEqual(
    closed({ a: { ...string, enum: ['x'], examples: ['x'] } }, { required: ['a'] }),
  )
})

const manyOf = (count, make) => Object.fromEntries(Array.from({ length: count }, (_, n) => [`p${n}`, make()]))

test('large shared text, lists and defaults count as expansion, and mere width does not', () => {
  const long = 'x'.repeat(100_000)
  const list = Array.from({ length: 20_000 }, (_, n) => `v${n}`)
  const described = { ...string, description: long }
  const sharing = [() => described, () => ({ ...string, enum: list }), () => ({ ...string, default: list })]
  for (const make of sharing)
    expect(refusalOf(manyOf(1000, make))).toMatch(/^parameters reuses its parts so often/)
  expect(
    Object.keys(compileParameters(manyOf(20_000, () => ({ ...string }))).jsonSchema.properties),
  ).toHaveLength(20_000)
})

test('thousands of parameters are validated', () => {
  const schema = compileParameters(manyOf(3000, () => string))
  expect(schema.validate({ p2999: 1 })).toEqual([
    { path: 'p2999', message: 'must be a string, not the number 1' },
  ])
})

test('a violation under 64 levels of oneOf and objects keeps its path', () => {
  const schema = compileSchema(nest(32, a => ({ oneOf: [{ type: 'null' }, closed({ a })] }), string))
  expect(schema.validate(nest(32, a => ({ a }), 1))).toEqual([
    { path: Array(32).fill('a').join('.'), message: 'must be a string, not the number 1' },
  ])
})

test('a hundred violations are listed, and more are announced', () => {
  const { validate } = compileSchema({ type: 'array', items: string })
  expect(validate(Array(100).fill(1)).at(-1).path).toBe('[99]')
  expect(validate(Array(1e6).fill(1)).slice(100)).toEqual([
    { path: '', message: 'has more problems than the 100 shown' },
  ])
})

test('a failed oneOf names its nearest branch', () => {
  const needed = { ...string, required: true }
  const schema = compileSchema({
    oneOf: [closed({ url: needed }), closed({ path: needed, line: { type: 'integer' } })],
  })
  expect(schema.validate({ path: 'a', line: 1.5 })).toEqual([
    {
      path: 'line',
      message: 'must be an integer, not the number 1.5 (for alternative 2, the nearest of 2; none matched)',
    },
  ])
})

test('a value that throws when read is a violation', () => {
  const value = {
    get a() {
      throw new Error('gone')
    },
  }
  expect(compileParameters({ a: string }).validate(value)).toEqual([
    { path: '', message: 'could not be checked against the schema: gone' },
  ])
})

test('a frozen schema validates, and editing its JSON Schema changes no verdict', () => {
  const schema = Object.freeze(compileSchema({ type: 'string', enum: ['a'] }))
  schema.jsonSchema.enum.push('b')
  expect([schema.validate('a').length, schema.validate('b').length]).toEqual([0, 1])
})

test('Standard JSON Schema is written for the two drafts, afresh each time', () => {
  const { input, output } = compileSchema({ type: 'json', default: [1] })['~standard'].jsonSchema
  input({ target: 'draft-2020-12' }).default.push(2)
  expect(output({ target: 'draft-07' })).toEqual({ default: [1] })
  expect(() => input({ target: 'openapi-3.0' })).toThrow(
    'cannot write JSON Schema for the target "openapi-3.0"; use "draft-2020-12" or "draft-07"',
  )
})

test('an adopted DSL schema answers at once, with all of its violations', () => {
  const schema = compileSchema({ type: 'array', items: string })
  expect(schemas.adopt(schema, 'output').check(Array(30).fill(1)).violations).toHaveLength(30)
})
