import fc from 'fast-check'
import { parse } from 'jsonc-parser'
import { expect, test } from 'vitest'
import { assertProperty } from '../../../test/property.js'
import { editJson } from '../src/edit-json.js'

test.each([
  ['an empty file', '', ['a', 'b'], 1, '{\n  "a": {\n    "b": 1\n  }\n}\n'],
  ['a file of one comment', '// mine', ['a'], 1, '// mine\n{\n  "a": 1\n}\n'],
  ['one line', '{ "a": 1 }', ['b'], [2], '{ "a": 1, "b": [2] }'],
  [
    'tabs and CRLF',
    '{\r\n\t"a": 1 // one\r\n}',
    ['b'],
    { c: 2 },
    '{\r\n\t"a": 1, // one\r\n\t"b": {\r\n\t\t"c": 2\r\n\t}\r\n}',
  ],
  ['a trailing comma', '{\n  "a": 1,\n}', ['b'], 2, '{\n  "a": 1,\n  "b": 2,\n}'],
  ['a value that is there', '{ "a": 1.50, "b": 1 /* b */ }', ['b'], 2, '{ "a": 1.50, "b": 2 /* b */ }'],
  ['null on the way', '{"a": null}', ['a', 'b'], 1, '{"a": {\n  "b": 1\n}}'],
  [
    'the first removed',
    '{\n  // a\n  "a": 1,\n  // b\n  "b": 2\n}',
    ['a'],
    undefined,
    '{\n  // a\n  // b\n  "b": 2\n}',
  ],
  ['the last removed', '{\n  "a": 1, // a\n  "b": 2\n}', ['b'], undefined, '{\n  "a": 1 // a\n}'],
  [
    'comments in what is removed',
    '{\n  "a": {\n    "b": 1 // why\n  }\n}',
    ['a'],
    undefined,
    '{\n  // why\n}',
  ],
  ['a repeated key removed', '{"a":1,"b":2,"a":3}', ['a'], undefined, '{"b":2}'],
  ['nothing to remove', '{ }', ['a', 'b'], undefined, '{ }'],
])('an edit changes only its own text: %s', (_, text, keys, value, expected) => {
  expect(editJson(text, keys, value)).toBe(expected)
})

test('any edit gives valid JSON with that change and every comment', () => {
  const key = fc.constantFrom('a', 'b', 'c')
  const leaf = fc.constantFrom(1, '// text', [1, 2])
  const flat = fc.dictionary(key, leaf, { noNullPrototype: true })
  const gaps = fc.array(fc.constantFrom('', ' ', '\n  ', '\r\n', '/*!*/', ' //!\n'), { minLength: 1 })
  const file = fc.dictionary(key, flat, { noNullPrototype: true })
  const change = fc.tuple(fc.array(key, { minLength: 1, maxLength: 2 }), fc.option(leaf, { nil: undefined }))
  assertProperty(
    fc.property(file, gaps, fc.boolean(), change, (data, spaces, trailing, [keys, value]) => {
      let count = 0
      const gap = () => spaces[count++ % spaces.length]
      const json = trailing ? JSON.stringify(data).replace(/(?<!\{)(?=\})/g, ',') : JSON.stringify(data)
      const text = json.replace(/[{}:,]/g, mark => gap() + mark + gap())
      const edited = editJson(text, keys, value)
      const expected = structuredClone(data)
      if (keys.length === 1) expected[keys[0]] = value
      else if (value !== undefined || expected[keys[0]]) (expected[keys[0]] ??= {})[keys[1]] = value
      const errors = []
      expect(parse(edited, errors, { allowTrailingComma: true })).toEqual(expected)
      expect(errors).toEqual([])
      expect(edited.split('!').length).toBe(text.split('!').length)
    }),
    { numRuns: 1000 },
  )
})
