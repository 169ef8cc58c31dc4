import { expect, test } from 'vitest'
import {
  content,
  described,
  expectCompiles,
  integer,
  object,
  parameter,
  ref,
  returning,
  shop,
  string,
} from './support.js'

const echoing = (schema, schemas, more) =>
  described(
    {
      '/a': {
        post: {
          operationId: 'send',
          requestBody: { required: true, ...content(schema) },
          ...returning(schema),
        },
      },
    },
    { components: { schemas }, ...more },
  )

test('readOnly fields are only in results, and writeOnly fields only in arguments', async () => {
  const { declare, call, seen } = await shop(
    echoing(ref('User'), {
      Id: { ...integer, readOnly: true },
      Base: object({ id: ref('Id'), made: string }, { required: ['made'] }),
      User: {
        allOf: [
          ref('Base'),
          object({ name: string, made: { readOnly: true }, password: { ...string, writeOnly: true } }),
          { required: ['id', 'name', 'password'] },
        ],
      },
    }),
  )
  expectCompiles(
    await declare('shop'),
    [
      `const user = await tools.shop.send({ body: { name: 'a', password: 'b' } })`,
      'const made: string = user.made',
      'user.id.toFixed()',
    ],
    [`await tools.shop.send({ body: { name: 'a' } })`, 'user.password.length'],
  )
  expect((await call('send', { body: { name: 'a' } })).text).toBe(
    'Error: invalid arguments: body.password is required',
  )
  await call('send', { body: { name: 'a', password: 'b' } })
  await call('send', { body: { id: 1, name: 'a', password: 'b' } })
  expect(seen.map(({ body }) => body)).toEqual([
    '{"name":"a","password":"b"}',
    '{"id":1,"name":"a","password":"b"}',
  ])
})

test('a parameter stays, although its schema is that of a read-only id', async () => {
  const { declare } = await shop(
    described({
      '/a/{id}': {
        get: { operationId: 'get', parameters: [parameter('id', 'path', { ...string, readOnly: true })] },
      },
    }),
  )
  expect(await declare('shop')).toContain('get(args: { id: string })')
})

test.each([
  ['3.0.3', { ...string, nullable: true }, { allOf: [ref('Node')], nullable: true }],
  ['3.1.0', { type: ['string', 'null'] }, { oneOf: [ref('Node'), { type: 'null' }] }],
])('null and recursion in %s', async (openapi, label, parent) => {
  const Node = object(
    { label, parent, children: { type: 'array', items: ref('Node') } },
    { required: ['label'] },
  )
  const { declare, call } = await shop(echoing(ref('Node'), { Node }, { openapi }))
  const tree = { label: null, parent: null, children: [{ label: 'a', parent: { label: 'b' } }] }
  expectCompiles(
    await declare('shop'),
    [
      `const node = await tools.shop.send({ body: ${JSON.stringify(tree)} })`,
      'node.parent?.children?.[0].parent?.label?.length',
    ],
    ['node.label.length', 'await tools.shop.send({ body: { label: null, children: [{ label: 1 }] } })'],
  )
  expect((await call('send', { body: tree })).isError).toBe(false)
  expect((await call('send', { body: { label: '', children: [{ label: '', children: [{}] }] } })).text).toBe(
    'Error: invalid arguments: body.children[0].children[0].label is required (a string or null)',
  )
})

test.each([
  ['alternatives that overlap', { oneOf: [object({ a: string }), object({ b: string })] }, { a: 'x' }],
  ['inheritance from a closed object', { allOf: [ref('Closed'), object({ b: string })] }, { a: 'x', b: 'y' }],
  ['a type that contradicts its reference', { type: 'object', allOf: [ref('Text')] }, 'x'],
  ["the items' values on their list", { type: 'array', items: string, enum: ['x'] }, ['x']],
])('%s do not make an operation unusable', async (_, schema, body) => {
  const Closed = object({ a: string }, { additionalProperties: false })
  const { call } = await shop(echoing(schema, { Closed, Text: string }))
  expect((await call('send', { body })).text).toBe('{"ok":true}')
})

test('a result is typed by its 2xx responses, and is never refused for its type', async () => {
  const get = (operationId, responses) => ({ get: { operationId, responses } })
  const { declare, call } = await shop(
    described({
      '/a': get('maybe', { 200: content(string), 204: {}, 404: content(integer) }),
      '/b': get('text', { 200: content(object({}), 'application/xml') }),
      '/c': get('bytes', { 200: content(undefined, 'image/png') }),
      '/d': get('untold', { 200: {} }),
    }),
  )
  expect((await declare('shop')).match(/Promise<.*>$/gm)).toEqual([
    'Promise<string | null>',
    'Promise<string>',
    'Promise<string | { base64: string; contentType: string }>',
    'Promise<unknown>',
  ])
  expect((await call('maybe')).value).toEqual({ ok: true })
})

const range = (length, make) => Object.fromEntries(Array.from({ length }, (_, at) => make(at)))
const told = { ...string, description: 'Many words. '.repeat(100) }

test.each([
  ['long comments', { S0: object(range(100, at => [`f${at}`, told])) }, 'f99?: string'],
  [
    'a web of schemas',
    range(300, at => [`S${at}`, object(range(20, to => [`f${to}`, ref(`S${(at * 20 + to + 1) % 300}`)]))]),
    'Not all its fields are listed.',
  ],
  [
    'a long chain',
    range(5000, at => [`S${at}`, object({ f0: at < 4999 ? ref(`S${at + 1}`) : string })]),
    'f0?: ',
  ],
  ['thousands of fields', { S0: object(range(5000, at => [`f${at}`, string])) }, 'f99?: string'],
])('with %s, a declaration stays one that a model can read', async (_, schemas, kept) => {
  const description = echoing(ref('S0'), schemas, { info: { description: 'About. '.repeat(9000) } })
  description.paths['/a'].post.description = 'A line.\n'.repeat(9000)
  const { declare, call } = await shop(description)
  const declaration = await declare('shop.send')
  expect(declaration.length).toBeLessThan(20_000)
  expect(declaration).toContain(kept)
  expectCompiles(declaration)
  expect((await call('send', { body: { f0: 1 } })).text).toMatch(/^Error: invalid arguments: body.f0 must be/)
})

test('what a declaration leaves out is still checked', async () => {
  const { declare, call } = await shop(echoing(object(range(1000, at => [`f${at}`, string]))))
  expect(await declare('shop.send')).not.toContain('f999')
  expect((await call('send', { body: { f999: 1 } })).text).toBe(
    'Error: invalid arguments: body.f999 must be a string, not the number 1',
  )
})

test("a description's text stays text", async () => {
  const text = '*/ declare const evil: 1 /* \u001b[2J @ts-nocheck'
  const { declare } = await shop(
    described(
      {
        [`/${text}`]: {
          get: {
            operationId: text,
            summary: text,
            parameters: [parameter(text, 'query', { enum: [text] }, { description: text })],
          },
        },
      },
      { info: { title: text } },
    ),
  )
  const declarations = await declare('shop')
  expect(declarations).not.toContain('\u001b')
  expectCompiles(declarations, [], ['evil'])
})
