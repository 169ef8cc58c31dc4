import { runInNewContext } from 'node:vm'
import { expect, test } from 'vitest'
import { areas } from '../src/entries.js'
import {
  createCatalog,
  defaultCatalog,
  entries,
  isRefusal,
  messageOf,
  nearestName,
  Refusal,
} from '../src/index.js'

const params = { kind: 'abort', message: 'stopped' }

test('codes are upper snake case, and no two areas share one', () => {
  const codes = Object.values(areas).flatMap(area => Object.keys(area))
  expect(codes).toEqual(Object.keys(entries))
  expect(codes.filter(code => !/^[A-Z][A-Z\d]*(_[A-Z\d]+)*$/.test(code))).toEqual([])
})

test('no example leaves a hole in its message', () => {
  const messages = Object.values(entries).map(({ message, example }) => message(example))
  expect(messages.filter(message => message.includes('[object Object]') || message.includes('${'))).toEqual(
    [],
  )
})

test('a refusal is an error with its code, facts, fix and cause', () => {
  const cause = new Error('below')
  const refusal = new Refusal(createCatalog({ RUN_FAILED: { fix: 'Retry.' } }), 'RUN_FAILED', params, {
    cause,
  })
  expect(refusal).toBeInstanceOf(Error)
  expect(refusal).toMatchObject({
    message: 'code run failed (abort): stopped',
    code: 'RUN_FAILED',
    params,
    fix: 'Retry.',
    cause,
  })
})

test('a rewording changes only its own code', () => {
  const catalog = createCatalog({ RUN_FAILED: { message: ({ kind }) => `failed: ${kind}` } })
  expect(catalog.message('RUN_FAILED', params)).toBe('failed: abort')
  expect(catalog.message('VALUE_FORBIDDEN', {})).toBe('is not allowed; leave it out')
})

test('a refusal is known by its code, and a look-alike is not one', () => {
  const refusal = new Refusal(defaultCatalog, 'RUN_FAILED', params)
  expect([isRefusal(refusal), isRefusal(refusal, 'RUN_FAILED')]).toEqual([true, true])
  expect(isRefusal(refusal, 'VALUE_MISSING')).toBe(false)
  expect([null, 'RUN_FAILED', { name: 'Refusal', code: 'RUN_FAILED' }].some(value => isRefusal(value))).toBe(
    false,
  )
})

test('anything thrown has words', () => {
  const { proxy, revoke } = Proxy.revocable({}, {})
  revoke()
  const thrown = [runInNewContext('new Error("far")'), new TypeError(), 'text', undefined, { a: 1 }, proxy]
  expect(thrown.map(messageOf)).toEqual([
    'far',
    'TypeError',
    'text',
    'undefined',
    '{"a":1}',
    'an unrenderable value',
  ])
})

test.each([
  ['read_flie', 'read_file'],
  ['readFile', 'read_file'],
  ['create_issue', 'github.create_issue'],
  ['deploy', undefined],
])('the name nearest to %s is %s', (name, nearest) => {
  expect(nearestName(name, ['write_file', 'read_file', 'github.create_issue'])).toBe(nearest)
})
