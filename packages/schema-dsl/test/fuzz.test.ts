import { isRefusal } from '@oda/error-catalog'
import { Ajv2020 } from 'ajv/dist/2020.js'
import fc from 'fast-check'
import { parseSync } from 'oxc-parser'
import { expect, test } from 'vitest'
import { assertProperty, prototypeKeys } from '../../../test/property.js'
import { compileParameters, compileSchema } from '../src/index.js'
import { schemas } from './helpers.js'

/** Text that means something in a JSON pointer, a URL, a comment or generated code. */
const awkward = fc.oneof(
  fc.constantFrom('a', 'b', '__proto__', 'constructor', 'toString', '$ref', '$id', 'type', '0'),
  fc.string({
    unit: fc.constantFrom(...'a~/%#"\'`\\*$. \n\u2028\0é'.split(''), '😀', '\ud83d', '\udc00', '*/'),
    maxLength: 3,
  }),
)
const mapOf = (keys, values, maxLength = 3) =>
  fc.array(fc.tuple(keys, values), { maxLength }).map(Object.fromEntries)
const { data } = fc.letrec(tie => ({
  data: fc.oneof(
    { maxDepth: 2 },
    fc.oneof(awkward, fc.constantFrom(0, 1, -1.5, true, false, null)),
    fc.array(tie('data'), { maxLength: 3 }),
    mapOf(awkward, tie('data')),
  ),
}))
const types = fc.constantFrom('string', 'number', 'integer', 'boolean', 'null', 'array', 'object', 'json')

/** Nodes of the DSL in which, now and then, one of `keys` holds one of `values`. */
function nodesWith(keys, values, rarity) {
  return fc.letrec(tie => ({
    sound: fc.oneof(
      { maxDepth: 3 },
      fc.record({ type: types, description: awkward }),
      fc.record({ type: fc.constant('string'), enum: fc.array(awkward, { minLength: 1, maxLength: 3 }) }),
      fc.record({ type: fc.constant('array'), items: tie('node'), default: data }),
      fc.record({ oneOf: fc.tuple(tie('node'), tie('node')) }),
      fc.record({
        type: fc.constant('object'),
        properties: mapOf(awkward, tie('node')),
        additionalProperties: fc.boolean(),
      }),
    ),
    node: fc
      .tuple(tie('sound'), mapOf(keys, fc.oneof(values, fc.constant({ type: 'null' })), 2), fc.nat(rarity))
      .map(([node, change, turn]) => (turn === 0 ? { ...node, ...change } : node)),
  })).node
}

const DSL_KEYS =
  'type oneOf required title description default examples enum const items properties additionalProperties'
const dslKey = fc.constantFrom(...DSL_KEYS.split(' '), 'minimum', '__proto__')
const notJson = fc.constantFrom(undefined, Number.NaN, -0, 1n, Symbol('s'), () => {}, new Map(), Array(2))

function expectDeclarable(schema) {
  const tool = { path: ['a'], description: '', inputSchema: schema, outputSchema: schema }
  const text = schemas.declareTools([tool])
  expect(parseSync('tools.d.ts', text).errors, text).toEqual([])
}

test('a damaged schema is refused by its place, or gives valid JSON Schema, declarations and verdicts', () => {
  const ajv = new Ajv2020()
  const verdicts = { true: 0, false: 0 }
  const before = prototypeKeys()
  const node = nodesWith(dslKey, fc.oneof(data, types, notJson), 3)
  const holds = ([compile, given], values) => {
    let schema
    try {
      schema = compile(given, { path: 'here' })
    } catch (error) {
      if (!isRefusal(error)) throw error
      expect([error.code, error.message]).toEqual([
        expect.stringMatching(/^SCHEMA_/),
        expect.stringMatching(/here/),
      ])
    }
    verdicts[!schema]++
    if (!schema) return
    expect(ajv.validateSchema(schema.jsonSchema), ajv.errorsText()).toBe(true)
    expectDeclarable(schema.jsonSchema)
    const published = JSON.parse(JSON.stringify(schema.jsonSchema))
    for (const value of values) {
      const violations = schema.validate(value)
      expect(JSON.stringify(violations)).not.toMatch(/could not be checked|schema rule/)
      const check = side => schemas.adopt(published, side).check(value)
      expect(check('output').violations === undefined).toBe(violations.length === 0)
      // As a tool's input it also takes its defaults, and so may accept more.
      if (violations.length === 0) expect(check('input').value).toBe(value)
      else if (!JSON.stringify(published).includes('"default":'))
        expect(check('input').violations).toBeDefined()
      expect(JSON.stringify(check('input').violations ?? [])).not.toContain('could not be checked')
    }
  }
  const cases = fc.oneof(
    fc.tuple(fc.constant(compileSchema), node),
    fc.tuple(fc.constant(compileParameters), fc.oneof(node, mapOf(awkward, node))),
  )
  assertProperty(fc.property(cases, fc.array(data), holds), { numRuns: 600 })
  expect(Math.min(verdicts.true, verdicts.false)).toBeGreaterThan(100)
  expect(prototypeKeys()).toEqual(before)
})

test('a property of any name is required, typed and closed off like any other', () => {
  const holds = (name, other) => {
    const properties = { [name]: { type: 'string', const: other, required: true } }
    const schema = compileSchema({ type: 'object', properties, additionalProperties: false })
    const values = [{ [name]: other }, {}, { [name]: 1 }, { [name]: other, [`${name}x`]: 1 }]
    expect(values.map(value => schema.validate(value).length)).toEqual([0, 1, 1, 1])
  }
  assertProperty(fc.property(awkward, awkward, holds), { numRuns: 200 })
})

test('any JSON that a server calls a schema can be declared and checked against', () => {
  const keyword = fc.constantFrom(
    ...`${DSL_KEYS} $ref $id $schema $defs $anchor $dynamicRef $async allOf anyOf not if then nullable format pattern patternProperties
    propertyNames prefixItems contains minimum exclusiveMinimum multipleOf minLength maxItems uniqueItems dependencies
    dependentRequired unevaluatedProperties`.split(/\s+/),
  )
  const reference = fc.constantFrom('#', '#/items', '#/properties/a', '#/oneOf/0', '#/%', '(', '[')
  const before = prototypeKeys()
  const holds = (given, values) => {
    const schema = JSON.parse(JSON.stringify(given))
    expectDeclarable(schema)
    const adopted = schemas.adopt(schema, 'input')
    for (const value of values) {
      const { violations = [] } = adopted.check(value)
      expect(JSON.stringify(violations)).not.toContain('could not be checked')
    }
    expect(JSON.stringify(schema)).toBe(JSON.stringify(given))
  }
  const node = nodesWith(keyword, fc.oneof(data, types, reference), 1)
  assertProperty(fc.property(node, fc.array(data), holds), { numRuns: 400 })
  expect(prototypeKeys()).toEqual(before)
})

test.each([{ required: [''] }, { dependentRequired: { a: [''] } }])('%j misses the empty name', schema => {
  const adopted = schemas.adopt(schema, 'input')
  expect(adopted.check({ a: 1 }).violations).toMatchObject([{ path: '[""]' }])
  expect(adopted.check({ a: 1, '': 1 }).violations).toBeUndefined()
  expect(adopted.check('no object').violations).toBeUndefined()
})

test.each([
  { properties: { '\ud83d': { enum: [1] } } },
  { properties: { '\ud83d': { enum: [1] }, a: false }, unevaluatedProperties: false },
  { patternProperties: { '^\ud83d$': { enum: [1] } }, additionalProperties: false },
  { dependentSchemas: { '\ud83d': { additionalProperties: { maximum: 1 } } } },
])('%j checks a name that is a lone surrogate', schema => {
  const adopted = schemas.adopt(schema, 'input')
  expect(adopted.check({ '\ud83d': 1 }).violations).toBeUndefined()
  expect(adopted.check({ '\ud83d': 2 }).violations).toMatchObject([{ path: '["\\ud83d"]' }])
})
