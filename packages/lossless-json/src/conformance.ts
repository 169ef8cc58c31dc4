import assert from 'node:assert/strict'
import { runInNewContext } from 'node:vm'
import { type Catalog, type ConformanceCase, createCatalog, isRefusal } from '@oda/error-catalog'
import { lossyValues } from './conformance/lossy-values.js'
import type { LosslessJson } from './lossless-json.js'

export type LosslessJsonFactory = (options: { catalog?: Catalog }) => LosslessJson | Promise<LosslessJson>

function check(name: string, body: (json: LosslessJson) => void): ConformanceCase<LosslessJsonFactory> {
  return { name, run: async factory => body(await factory({})) }
}

function assertCarries(json: LosslessJson, value: unknown, text: string): void {
  assert.equal(json.checkJson(value), undefined)
  assert.equal(json.encodeJson(value), text)
  assert.deepEqual(json.cloneJson(value), JSON.parse(text))
}

/** All three functions find the same fault, at `path` if one is given. */
function assertRefuses(json: LosslessJson, value: unknown, path?: string, mention = ''): void {
  const fault = json.checkJson(value)
  assert.ok(fault, 'checkJson found no fault')
  if (path !== undefined) assert.equal(fault.path, path)
  assert.ok(fault.reason.includes(mention), `"${fault.reason}" does not mention "${mention}"`)
  const isTheFault = (error: unknown): boolean =>
    isRefusal(error, 'JSON_NOT_LOSSLESS') && error.params.path === fault.path
  assert.throws(() => json.encodeJson(value), isTheFault)
  assert.throws(() => json.cloneJson(value), isTheFault)
}

function nested(levels: number, inner: unknown = 0): unknown {
  let value = inner
  for (let level = 0; level < levels; level++) value = [value]
  return value
}

export const conformance: readonly ConformanceCase<LosslessJsonFactory>[] = [
  check('plain data crosses unchanged', json => {
    const texts = [
      'null',
      'true',
      '0',
      '-1.5e-7',
      '""',
      '"\\ud800é\\n"',
      '[]',
      '{}',
      '{"a":[1,{"b":null}],"toJSON":1}',
    ]
    for (const text of texts) assertCarries(json, JSON.parse(text), text)
  }),
  check('keys keep their order, and numbers every digit', json => {
    const text = '{"z":0.30000000000000004,"a":[9007199254740991,5e-324,1.7976931348623157e+308]}'
    assertCarries(json, JSON.parse(text), text)
    assert.equal(JSON.stringify(json.cloneJson(JSON.parse(text))), text)
  }),
  check('a clone shares nothing with its original, which can still be changed', json => {
    const row = { tags: ['a'] }
    const clone = json.cloneJson({ rows: [row] })
    assert.ok(Reflect.set(row.tags, 0, 'b'), 'the original was frozen')
    assert.deepEqual(clone, { rows: [{ tags: ['a'] }] })
  }),
  check('a value is checked anew each time', json => {
    const value = { n: 1 }
    assertCarries(json, value, '{"n":1}')
    value.n = Number.NaN
    assertRefuses(json, value, 'n')
  }),
  ...lossyValues.map(({ name, make, below = '', mention }) =>
    check(`${name} is refused with its path`, json => {
      assertRefuses(json, make(), below.replace(/^\./, ''), mention)
      assertRefuses(json, { rows: [{ id: make() }] }, `rows[0].id${below}`, mention)
    }),
  ),
  check('an odd key is quoted in a path', json =>
    assertRefuses(json, { 'a.b': { 0: undefined } }, '["a.b"]["0"]'),
  ),
  check('frozen and null-prototype objects are plain', json => {
    assertCarries(json, Object.freeze([Object.assign(Object.create(null), { a: 1 })]), '[{"a":1}]')
  }),
  check('plain data from another realm is accepted and cloned into this one', json => {
    assertCarries(json, runInNewContext('({ a: [1, { b: [] }] })'), '{"a":[1,{"b":[]}]}')
  }),
  check('a __proto__ key stays data', json => {
    const text = '{"__proto__":{"admin":true}}'
    assertCarries(json, JSON.parse(text), text)
  }),
  check('a getter is refused without being run', json => {
    let runs = 0
    const getter = { enumerable: true, get: () => ++runs }
    assertRefuses(json, Object.defineProperty({}, 'a', getter), 'a')
    assertRefuses(json, Object.defineProperty([0], 0, getter), '[0]')
    assertRefuses(json, Object.defineProperty(Array(500).fill(0), 400, getter), '[400]')
    assertRefuses(json, Object.defineProperty(Array(500).fill(0), 'total', getter), 'total')
    assertRefuses(json, Object.defineProperty({}, Symbol.toStringTag, getter), '')
    assert.equal(runs, 0)
  }),
  check('an inherited toJSON is never used', json => {
    assertCarries(
      json,
      runInNewContext('Object.prototype.toJSON = () => "forged"; ({ a: [1] })'),
      '{"a":[1]}',
    )
  }),
  check('a proxy cannot make the text differ from what was checked', json => {
    const earlier: { n: unknown } = { n: 1 }
    const proxy = new Proxy(
      { a: 1 },
      {
        get: (target, key): unknown => (key === 'toJSON' ? () => 'forged' : Reflect.get(target, key)),
        ownKeys(target) {
          earlier.n = Number.NaN
          return Reflect.ownKeys(target)
        },
      },
    )
    let text: string
    try {
      text = json.encodeJson([earlier, proxy])
    } catch (error) {
      return assert.ok(isRefusal(error, 'JSON_NOT_LOSSLESS'))
    }
    assert.equal(text, '[{"n":1},{"a":1}]')
  }),
  check('1,000 levels are accepted and more are refused', json => {
    assert.equal(json.encodeJson(nested(1000)), `${'['.repeat(1000)}0${']'.repeat(1000)}`)
    assertRefuses(json, nested(1001))
    assertRefuses(json, nested(100_000))
    const shared = nested(600)
    assertRefuses(json, [shared, nested(400, shared)])
  }),
  check('a shared reference is accepted, and each use is cloned apart', json => {
    const shared = { list: Array(100).fill(1) }
    assertCarries(json, [shared, shared], JSON.stringify([shared, shared]))
    const clone = json.cloneJson([shared, shared])
    assert.ok(Array.isArray(clone))
    assert.equal(new Set([shared, ...clone]).size, 3)
  }),
  check('shared references that would expand enormously are refused', json => {
    let doubled: unknown = []
    for (let level = 0; level < 60; level++) doubled = { a: doubled, b: doubled }
    assertRefuses(json, doubled)
    assertRefuses(json, Array(100_000).fill('x'.repeat(1_000_000)))
    assertRefuses(json, Array(100_000).fill(Array(100_000).fill(0)))
  }),
  {
    name: 'a refusal is worded by the given catalog',
    async run(factory) {
      const json = await factory({
        catalog: createCatalog({ JSON_NOT_LOSSLESS: { message: ({ path }) => `no ${path}` } }),
      })
      assert.throws(() => json.encodeJson({ a: undefined }), { message: 'no a' })
      assert.throws(() => json.cloneJson({ a: undefined }), { message: 'no a' })
    },
  },
]
