import { fileURLToPath } from 'node:url'
import { runInNewContext } from 'node:vm'
import { build } from 'esbuild'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { assertProperty } from '../../../test/property.js'
import { conformance } from '../src/conformance.js'
import { lossyValues } from '../src/conformance/lossy-values.js'
import {
  checkJson,
  cloneJson,
  createLosslessJson,
  encodeJson,
  formatPath,
  tryEncodeJson,
} from '../src/index.js'

describe('conformance', () => {
  for (const each of conformance)
    test(each.name, () => expect(each.run(createLosslessJson)).resolves.toBeUndefined())

  test('an encoder that only calls JSON.stringify fails every case about a lossy value', async () => {
    const broken = () => ({ ...createLosslessJson(), encodeJson: value => JSON.stringify(value) })
    const cases = conformance.filter(
      ({ name }) => name.endsWith('with its path') && !name.includes('billion'),
    )
    expect(cases.length).toBeGreaterThan(30)
    for (const each of cases) await expect(each.run(broken)).rejects.toThrow()
  })
})

test.each([
  [undefined, 'the value is not lossless JSON: found undefined; use null or leave it out'],
  [
    { a: new Map() },
    'a is not lossless JSON: found a Map; convert it with Object.fromEntries(map) or [...map]',
  ],
  [
    [Promise.resolve()],
    '[0] is not lossless JSON: found a Promise; await it first (await Promise.all(list) for a list of them)',
  ],
  [
    [Buffer.from('a')],
    '[0] is not lossless JSON: found an instance of Buffer; convert it to text, base64 or an array',
  ],
])('a refusal says where, what, and what to do instead (%#)', (value, message) => {
  expect(() => encodeJson(value)).toThrow(message)
})

test('a path quotes odd keys, escapes control characters and cuts long keys', () => {
  expect(formatPath([])).toBe('')
  expect(formatPath(['rows', 0, 'id', 'a b', '', '\u001b\u009b'])).toBe(
    'rows[0].id["a b"][""]["\\u001b\\u009b"]',
  )
  expect(formatPath(['k'.repeat(5000)])).toBe(`["${'k'.repeat(200)}…"]`)
})

function whilePolluted(prototype, key, value, body) {
  Object.defineProperty(prototype, key, { value, configurable: true, writable: true })
  try {
    return body()
  } finally {
    delete prototype[key]
  }
}

test("a toJSON on this realm's prototypes is never used", () => {
  for (const prototype of [Object.prototype, Array.prototype]) {
    const encode = () => encodeJson({ a: [1, { b: 'x' }] })
    expect(whilePolluted(prototype, 'toJSON', () => 'forged', encode)).toBe('{"a":[1,{"b":"x"}]}')
  }
})

test('an inherited item does not fill a gap', () => {
  const array = Array(500).fill(0, 0, 499)
  expect(whilePolluted(Object.prototype, 499, 1, () => checkJson(array))?.path).toBe('[499]')
})

test('an extra key is found on an array of any length, behind a proxy too', () => {
  for (let length = 0; length < 100; length++) {
    const withKey = key => Object.defineProperty(Array(length).fill(0), key, { value: 1 })
    for (const wrap of [array => array, array => new Proxy(array, {})]) {
      expect(checkJson(wrap(Array(length).fill(0)))).toBeUndefined()
      expect(checkJson(wrap(withKey('total')))?.path).toBe('total')
      expect(checkJson(wrap(withKey(Symbol('s'))))?.reason).toBe(
        'found the symbol key Symbol("s"), which JSON would drop; use a string key',
      )
    }
  }
})

describe('properties', () => {
  const options = { seed: 2, numRuns: 300 }
  const data = fc.json({ stringUnit: 'binary' }).map(text => JSON.parse(text))

  test('plain data encodes as JSON.stringify does and clones equal, from any realm', () => {
    const parseElsewhere = runInNewContext('JSON.parse')
    const holds = value => {
      const text = JSON.stringify(value)
      expect([encodeJson(value), encodeJson(parseElsewhere(text))]).toEqual([text, text])
      expect(JSON.stringify(cloneJson(value))).toBe(text)
    }
    assertProperty(fc.property(data, holds), options)
  })

  test('whatever is accepted comes back from JSON as it went in', () => {
    const anything = fc.anything({ withBigInt: true, withDate: true, withMap: true, withSparseArray: true })
    const holds = value => {
      const { text, fault } = tryEncodeJson(value)
      expect(checkJson(value)).toEqual(fault)
      if (!fault) expect(JSON.parse(text)).toEqual(value)
    }
    assertProperty(fc.property(anything, holds), options)
  })

  test('a fault is found at whatever path it is put', () => {
    const segments = fc.array(fc.oneof(fc.string(), fc.nat(40)), { maxLength: 6 })
    const bad = fc.constantFrom(...lossyValues.filter(({ below }) => !below))
    const wrap = (inner, key) => (typeof key === 'number' ? [...Array(key).fill(0), inner] : { [key]: inner })
    const holds = (path, { make }) => {
      expect(checkJson(path.reduceRight(wrap, make()))?.path).toBe(formatPath(path))
    }
    assertProperty(fc.property(segments, bad, holds), options)
  })
})

test('the check and the encoder bundle for a browser, work there and carry no catalog', async () => {
  const { outputFiles } = await build({
    stdin: {
      contents: "export { checkJson, tryEncodeJson } from '../src/index.ts'",
      resolveDir: fileURLToPath(new URL('.', import.meta.url)),
    },
    bundle: true,
    platform: 'browser',
    globalName: 'json',
    conditions: ['@oda/source'],
    write: false,
  })
  const [{ text }] = outputFiles
  expect(text).not.toContain('JSON_NOT_LOSSLESS')
  const browser = runInNewContext(`${text}; json`)
  expect(browser.tryEncodeJson({ a: [1] }).text).toBe('{"a":[1]}')
  for (const { make } of lossyValues) expect(browser.checkJson([make()])).toEqual(checkJson([make()]))
})
