import assert from 'node:assert/strict'
import { type Code, createCatalog, isRefusal } from '@oda/error-catalog'
import { type Case, check, closed, nest, string } from './case.js'

function assertRefuses(compile: () => unknown, code: Code, start: string): void {
  assert.throws(compile, (error: unknown) => {
    assert.ok(isRefusal(error), `${String(error)} is not a refusal`)
    assert.equal(error.code, code)
    assert.equal(error.message.slice(0, start.length), start)
    return true
  })
}

const cycle: Record<string, unknown> = { type: 'array' }
cycle.items = cycle
const arrayOf = (items: unknown): object => ({ type: 'array', items })
const getter = { enumerable: true, get: () => assert.fail('a getter was run') }

/** By code: what is wrong, a node that shows it, and the path that the message starts with. */
const BAD_NODES: [Code, [string, unknown, string][]][] = [
  [
    'SCHEMA_KEY_UNSUPPORTED',
    [
      ['a bound', { type: 'number', minimum: 1 }, '.minimum'],
      ['anyOf', { anyOf: [string, string] }, '.anyOf'],
      ['a reference', arrayOf({ $ref: '#' }), '.items.$ref'],
      ['a key named constructor', { ...string, constructor: 1 }, '.constructor'],
    ],
  ],
  [
    'SCHEMA_KEYS_NOT_PLAIN',
    [
      ['a symbol key', { ...string, [Symbol('key')]: 1 }, ''],
      ['a hidden key', Object.defineProperty({ ...string }, 'title', { value: 'a' }), ''],
      ['an inherited key', Object.create(string), ''],
      ['a getter', Object.defineProperty({}, 'type', getter), ''],
      ['a getter in a list', { ...string, enum: Object.defineProperty([], 0, getter) }, '.enum'],
      ['a Map of properties', closed(new Map()), '.properties'],
    ],
  ],
  [
    'SCHEMA_TYPE_UNSUPPORTED',
    [
      ['a node without a type', {}, ''],
      ['an unknown type', { type: 'float' }, ''],
      ['a list of types', { type: ['string', 'null'] }, ''],
      ['a bare type name', closed({ a: 'string' }), '.properties.a'],
      ['a tuple', arrayOf([string]), '.items'],
    ],
  ],
  [
    'SCHEMA_KEY_MISPLACED',
    [
      ['items on a string', { ...string, items: string }, '.items'],
      ['enum on json', { type: 'json', enum: [1] }, '.enum'],
      ['properties beside oneOf', { oneOf: [string, string], properties: {} }, '.properties'],
      ['required on what is not a property', arrayOf({ ...string, required: true }), '.items.required'],
    ],
  ],
  [
    'SCHEMA_WRONG_VALUE',
    [
      ['an enum of another type', { type: 'integer', enum: [1, 1.5] }, '.enum[1]'],
      ['a const of another type', { ...string, const: 1 }, '.const'],
      ['a const that JSON cannot carry', { type: 'number', const: Infinity }, '.const'],
      ['a const outside its enum', { ...string, enum: ['a'], const: 'b' }, '.const'],
      ['a description that is not text', { ...string, description: 1 }, '.description'],
      ['required as a word', closed({ a: { ...string, required: 'yes' } }), '.properties.a.required'],
    ],
  ],
  [
    'SCHEMA_REQUIRED_UNDECLARED',
    [['an undeclared required name', closed({ a: string }, { required: ['toString'] }), '.required']],
  ],
  ['SCHEMA_ONE_OF_TOO_SHORT', [['a oneOf of one', { oneOf: [string] }, '.oneOf']]],
  ['SCHEMA_ONE_OF_WITH_TYPE', [['a type beside oneOf', { ...string, oneOf: [string, string] }, '']]],
  ['SCHEMA_ENUM_EMPTY', [['an empty enum', { ...string, enum: [] }, '.enum']]],
  [
    'SCHEMA_OPENNESS_UNSTATED',
    [
      ['an object that is neither open nor closed', { type: 'object' }, '.additionalProperties'],
      [
        'a schema for additional properties',
        closed({}, { additionalProperties: string }),
        '.additionalProperties',
      ],
    ],
  ],
  [
    'SCHEMA_ARRAY_SPARSE',
    [['a sparse list', { oneOf: Object.assign([string], { 2: string }) }, '.oneOf[1]']],
  ],
  [
    'SCHEMA_NOT_JSON',
    [
      ['a default that is not JSON', { ...string, default: new Date(0) }, '.default'],
      ['an example that is not JSON', { ...string, examples: [undefined] }, '.examples'],
      [
        'a getter in a default',
        { type: 'json', default: Object.defineProperty({}, 'a', getter) },
        '.default',
      ],
    ],
  ],
  ['SCHEMA_CYCLE', [['a cycle', cycle, '.items']]],
  ['SCHEMA_TOO_LARGE', [['a schema that doubles 40 times', nest(40, a => closed({ a, b: a }), string), '']]],
]

export const refusalCases: readonly Case[] = [
  ...BAD_NODES.flatMap(([code, nodes]) =>
    nodes.map(([name, node, path]) =>
      check(`${name} is refused, by rule and path`, schemas => {
        assertRefuses(() => schemas.compileSchema(node), code, `schema${path} `)
      }),
    ),
  ),
  check("a refusal starts with the caller's label, and has no prefix without one", schemas => {
    const parameters = { n: { type: 'number', minimum: 1 } }
    const message = 'parameters.n.minimum is not supported by the unified schema DSL'
    const label = 'harness.defineTool'
    assert.throws(() => schemas.compileParameters(parameters), { message })
    assert.throws(() => schemas.compileParameters(parameters, { label, path: 'parameters' }), {
      message: `${label} ${message}`,
    })
    assert.throws(() => schemas.compileSchema(Object.create(string), { label, path: 'output.schema' }), {
      message: 'harness.defineTool output.schema must contain only own enumerable string keys',
    })
  }),
  check('the root of parameters cannot be closed', schemas => {
    assertRefuses(
      () => schemas.compileParameters(closed({})),
      'SCHEMA_ROOT_CLOSED',
      'parameters.additionalProperties ',
    )
  }),
  check('schemas nest 64 deep and no deeper', schemas => {
    const deepest = schemas.compileSchema(nest(64, arrayOf, string))
    assert.deepEqual(deepest.validate(nest(64, item => [item], 'a')), [])
    assert.deepEqual(
      deepest.validate(nest(64, item => [item], 1)).map(({ path }) => path),
      ['[0]'.repeat(64)],
    )
    for (const levels of [65, 100_000]) {
      assertRefuses(
        () => schemas.compileSchema(nest(levels, arrayOf, string)),
        'SCHEMA_TOO_DEEP',
        'schema.items',
      )
    }
  }),
  {
    name: 'refusals and violations are worded by the given catalog',
    async run(factory) {
      const catalog = createCatalog({
        SCHEMA_ENUM_EMPTY: { message: ({ place }) => `${place} est vide` },
        VALUE_WRONG_TYPE: { message: () => 'mauvais type' },
      })
      const schemas = await factory({ catalog })
      assert.throws(() => schemas.compileSchema({ ...string, enum: [] }), { message: 'schema.enum est vide' })
      assert.deepEqual(schemas.compileSchema(string).validate(1), [{ path: '', message: 'mauvais type' }])
    },
  },
]
