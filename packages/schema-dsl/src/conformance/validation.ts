import assert from 'node:assert/strict'
import { runInNewContext } from 'node:vm'
import { type Case, check, closed, pathsOf, string } from './case.js'

/** A name, a node, values that it accepts, and values that it refuses. */
const VERDICTS: [string, object, unknown[], unknown[]][] = [
  ['string', string, ['', 'a'], [1, null, undefined]],
  ['number', { type: 'number' }, [0, -1.5], ['1', NaN, Infinity, 1n]],
  ['integer', { type: 'integer' }, [3, 1e21], [1.5, '3', Infinity]],
  ['boolean', { type: 'boolean' }, [false], [0, 'true']],
  ['null', { type: 'null' }, [null], [undefined, 0]],
  [
    'json',
    { type: 'json' },
    [null, 'a', 1, false, [1], { a: {} }],
    [undefined, NaN, 1n, Symbol('a'), () => 1, new Date(0), new Map()],
  ],
  ['an array of anything', { type: 'array' }, [[], [1, 'a']], [{}, 'a']],
  ['an array with items', { type: 'array', items: string }, [[], ['a']], [['a', 1], [undefined]]],
  ['an open object', { type: 'object', additionalProperties: true }, [{}, { a: 1 }], [[], null]],
  [
    'a closed object',
    closed({ a: { ...string, required: false } }),
    [{}, { a: 'a' }],
    [{ b: 1 }, { a: null }],
  ],
  ['enum', { ...string, enum: ['a', 'b'] }, ['b'], ['c']],
  ['const', { type: 'boolean', const: false }, [false], [true]],
  ['oneOf', { oneOf: [{ type: 'number' }, { type: 'integer' }, string] }, [1.5, 'a'], [1, null]],
]

const AWKWARD_NAMES = [
  'type',
  'required',
  'properties',
  'additionalProperties',
  'oneOf',
  'constructor',
  '__proto__',
]

export const validationCases: readonly Case[] = [
  ...VERDICTS.map(([name, node, accepted, refused]) =>
    check(`${name} accepts its own values and no others`, schemas => {
      const schema = schemas.compileSchema(node)
      for (const value of accepted) assert.deepEqual(schema.validate(value), [])
      for (const value of refused)
        assert.notDeepEqual(schema.validate(value), [], `accepted ${String(value)}`)
    }),
  ),
  ...AWKWARD_NAMES.map(name =>
    check(`a property named ${name} behaves like any other`, schemas => {
      const needed = { [name]: { ...string, required: true } }
      for (const schema of [schemas.compileParameters(needed), schemas.compileSchema(closed(needed))]) {
        assert.deepEqual(schema.validate({ [name]: 'a' }), [])
        assert.deepEqual(pathsOf(schema.validate({})), [name])
        assert.deepEqual(pathsOf(schema.validate({ [name]: 1 })), [name])
        assert.equal(JSON.stringify(schema.jsonSchema.properties), `{"${name}":{"type":"string"}}`)
        const declared = schemas.declareTools([
          { path: ['t'], description: '', inputSchema: schema.jsonSchema },
        ])
        assert.match(declared, new RegExp(`${name}"?: string`))
      }
      assert.deepEqual(schemas.compileParameters({ [name]: string }).validate({}), [])
      assert.deepEqual(pathsOf(schemas.compileSchema(closed({})).validate({ [name]: 'a' })), [name])
    }),
  ),
  check('parameters are a map or an object node, and open either way', schemas => {
    const node = { type: 'object', properties: { a: string }, required: ['a'] }
    for (const parameters of [
      { a: { ...string, required: true } },
      node,
      { ...node, additionalProperties: true },
    ]) {
      const schema = schemas.compileParameters(parameters)
      assert.deepEqual(schema.validate({ a: 'a', more: 1 }), [])
      assert.deepEqual(pathsOf(schema.validate({})), ['a'])
    }
    assert.deepEqual(pathsOf(schemas.compileParameters({}).validate([])), [''])
  }),
  check('every violation is reported, with its path', schemas => {
    const rows = { type: 'array', items: closed({ id: { type: 'integer', required: true } }) }
    const schema = schemas.compileParameters({ name: { ...string, required: true }, rows })
    const violations = schema.validate({ rows: [{ id: 1 }, { id: '2' }, { di: 3 }] })
    assert.deepEqual(pathsOf(violations), ['name', 'rows[1].id', 'rows[2].di', 'rows[2].id'])
  }),
  check('a failed oneOf says why the nearest branch failed', schemas => {
    const kind = (name: string): object => ({ ...string, const: name, required: true })
    const oneOf = [closed({ kind: kind('a'), x: string }), closed({ kind: kind('b'), y: string })]
    assert.deepEqual(pathsOf(schemas.compileSchema({ oneOf }).validate({ kind: 'b', y: 1 })), ['y'])
  }),
  check('defaults are not filled in and nothing is coerced', async schemas => {
    const schema = schemas.compileParameters({ n: { type: 'number', default: 1 } })
    assert.deepEqual(await schema['~standard'].validate({}), { value: {} })
    assert.deepEqual(pathsOf(schema.validate({ n: '1' })), ['n'])
  }),
  check('the JSON Schema keeps annotations and lists what is required', schemas => {
    const notes = { title: 'A', description: 'Any.', default: { b: [1] }, examples: [null] }
    const node = closed({ a: { type: 'json', required: true, ...notes }, b: string }, { required: ['a'] })
    assert.deepEqual(
      schemas.compileSchema(node).jsonSchema,
      closed({ a: notes, b: string }, { required: ['a'] }),
    )
  }),
  check('changing a node after compiling changes nothing', schemas => {
    const node = { type: 'string', enum: ['a'], examples: ['a'] }
    const schema = schemas.compileSchema(node)
    node.enum[0] = node.examples[0] = node.type = 'number'
    assert.deepEqual(schema.validate('a'), [])
    assert.deepEqual(schema.jsonSchema, { type: 'string', enum: ['a'], examples: ['a'] })
  }),
  check('nodes and values may come from another realm, or have no prototype', schemas => {
    const node: unknown = runInNewContext(
      `({ a: { type: 'array', default: [], items: { type: 'string', enum: ['x'] } } })`,
    )
    assert.deepEqual(
      pathsOf(schemas.compileParameters(node).validate(runInNewContext(`({ a: ['x', 'y'] })`))),
      ['a[1]'],
    )
    assert.deepEqual(schemas.compileSchema(Object.assign(Object.create(null), string)).jsonSchema, string)
  }),
  check('a node may be used in several places', schemas => {
    const point = closed({ x: string })
    const schema = schemas.compileParameters({ from: point, to: point })
    assert.deepEqual(pathsOf(schema.validate({ from: { x: 1 }, to: { x: 1 } })), ['from.x', 'to.x'])
  }),
  check('a compiled schema is a Standard Schema, whose paths are lists of keys', async schemas => {
    const standard = schemas.compileParameters({ 'a.b': { type: 'array', items: string } })['~standard']
    const { issues = [] } = await standard.validate({ 'a.b': [1] })
    assert.equal(standard.version, 1)
    assert.deepEqual(
      issues.map(({ path = [] }) => path.map(key => (typeof key === 'object' ? key.key : key))),
      [['a.b', 0]],
    )
  }),
]
