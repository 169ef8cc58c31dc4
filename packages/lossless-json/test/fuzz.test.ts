import { isDeepStrictEqual } from 'node:util'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { assertProperty, prototypeKeys } from '../../../test/property.js'
import { checkJson, cloneJson, encodeJson, tryEncodeJson } from '../src/index.js'
import { tryEncodeInParts } from '../src/internal.js'

const key = fc.oneof(
  fc.constantFrom('__proto__', 'constructor', 'prototype', 'toJSON', 'length', '0', '4294967295', ''),
  fc.string({ unit: 'binary', maxLength: 3 }),
)
const plain = fc.oneof(fc.double(), fc.boolean(), fc.constantFrom(null, '\ud800', '\u2028"\\'), key)
const lossy = fc.constantFrom(
  undefined,
  -0,
  1n,
  Symbol('s'),
  () => {},
  /a/,
  new Date(0),
  new Set(),
  Object(1),
)
const { value } = fc.letrec(tie => ({
  list: fc.array(tie('value'), { maxLength: 4 }),
  value: fc.oneof(
    { maxDepth: 4 },
    fc.oneof({ weight: 12, arbitrary: plain }, lossy),
    tie('list'),
    fc.array(fc.tuple(key, tie('value')), { maxLength: 4 }).map(Object.fromEntries),
    fc.oneof(
      { weight: 4, arbitrary: tie('value').map(shared => [shared, { shared }]) },
      tie('list').map(list => list.concat(Array(1))),
      tie('list').map(list => Object.assign([...list], { total: 1 })),
    ),
  ),
}))

function survivesJson(given) {
  try {
    return isDeepStrictEqual(JSON.parse(JSON.stringify(given)), given)
  } catch {
    return false
  }
}

const objectsIn = given =>
  typeof given === 'object' && given !== null ? [given, ...Object.values(given).flatMap(objectsIn)] : []

test('a value is accepted exactly when it survives JSON, and its clone shares nothing with it', () => {
  const verdicts = { true: 0, false: 0 }
  const before = prototypeKeys()
  const holds = given => {
    const fault = checkJson(given)
    verdicts[!fault]++
    expect(!fault).toBe(survivesJson(given))
    if (fault) {
      for (const refuse of [cloneJson, encodeJson])
        expect(() => refuse(given)).toThrow(
          `${fault.path || 'the value'} is not lossless JSON: ${fault.reason}`,
        )
      return
    }
    const clone = cloneJson(given)
    expect(encodeJson(given)).toBe(JSON.stringify(given))
    expect(isDeepStrictEqual(clone, given)).toBe(true)
    const originals = new Set(objectsIn(given))
    expect(objectsIn(clone).filter(part => originals.has(part))).toEqual([])
  }
  assertProperty(fc.property(value, holds), { numRuns: 2000 })
  expect(Math.min(verdicts.true, verdicts.false)).toBeGreaterThan(300)
  expect(prototypeKeys()).toEqual(before)
})

test('encoding in parts gives the same text or the same fault, however many parts are taken', () => {
  const seen = { followed: 0, void: 0, faulty: 0 }
  const copied = fc.constantFrom(Object.create(null), new Proxy([1, 2], {}))
  const member = fc.oneof({ weight: 12, arbitrary: fc.jsonValue() }, { weight: 4, arbitrary: value }, copied)
  const wide = Array.from({ length: 30 }, (_, n) => n)
  const list = fc.array(fc.oneof({ weight: 8, arbitrary: member }, fc.constant(wide)))
  const whole = fc.oneof(value, list, fc.array(fc.tuple(key, list), { maxLength: 3 }).map(Object.fromEntries))
  const holds = (given, partLength, most) => {
    const parts: string[] = []
    const encoded = tryEncodeInParts(given, partLength, part => parts.length < most && parts.push(part) > 0)
    const expected = tryEncodeJson(given)
    expect(encoded.fault).toEqual(expected.fault)
    if (parts.length > 0) seen[encoded.fault ? 'faulty' : encoded.followsParts ? 'followed' : 'void']++
    for (const part of parts) expect(part).toMatch(/^([^"]|"([^"\\]|\\.)*")*,$/s)
    if (!encoded.fault)
      expect((encoded.followsParts ? parts.join('') : '') + encoded.text).toBe(expected.text)
  }
  assertProperty(fc.property(whole, fc.integer({ min: 1, max: 60 }), fc.nat(40), holds), { numRuns: 2000 })
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(50)
})

test('encoding in parts runs no getter of a list, though its named keys are checked last', () => {
  let runs = 0
  const getter = { get: () => runs++ }
  const list = Object.defineProperties([1, 2, 3, 4], { constructor: getter, toJSON: getter })
  const parts: string[] = []
  const { fault } = tryEncodeInParts(list, 1, part => parts.push(part) > 0)
  expect([parts.join(''), fault?.path, runs]).toEqual(['[1,2,3,', 'constructor', 0])
})

test('a cycle is refused wherever it closes', () => {
  const holds = (text, from) => {
    const root = [JSON.parse(text)]
    const objects = objectsIn(root)
    const holder = objects[from % objects.length]
    holder[Array.isArray(holder) ? holder.length : 'back'] = root
    expect(checkJson(root)?.reason).toMatch(/cycle|circular/)
  }
  const text = fc.jsonValue().map(given => JSON.stringify(given))
  assertProperty(fc.property(text, fc.nat(), holds), { numRuns: 300 })
})

test('the depth limit is the same for any mix of lists and objects, and for a part that is used twice', () => {
  const nest = (depth, kinds, innermost) =>
    Array.from({ length: depth }).reduce(
      (inner, _, n) => (kinds[n % kinds.length] ? [inner] : { inner }),
      innermost,
    )
  const holds = (depth, shared, kinds) => {
    const part = nest(shared, kinds, 0)
    expect(checkJson([part, nest(depth - shared - 1, kinds, part)]) === undefined).toBe(depth <= 1000)
  }
  const kinds = fc.array(fc.boolean(), { minLength: 1 })
  assertProperty(fc.property(fc.integer({ min: 997, max: 1003 }), fc.nat(990), kinds, holds))
})
