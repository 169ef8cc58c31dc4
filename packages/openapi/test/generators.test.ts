import { expect, test } from 'vitest'
import { content, described, integer, object, parameter, partsOf, ref, shop, string } from './support.js'

// Descriptions as frameworks write them.

const taking = (method, requestBody) => ({ [method]: { operationId: method, requestBody } })
const posting = (schema, schemas = {}) =>
  described({ '/a': taking('post', content(schema)) }, { components: { schemas } })

test('PostgREST: no default is written into a body, and a PATCH takes any fields of the record', async () => {
  const fields = { task: string, owner: string, done: { type: 'boolean', default: false } }
  const { call, seen, declare } = await shop(
    described(
      {
        '/todos': { ...taking('post', content(ref('Todo'))), ...taking('patch', content(ref('Todo'))) },
        '/notes': { patch: { operationId: 'edit', requestBody: content(ref('Edit')) } },
      },
      {
        components: {
          schemas: {
            Todo: object(fields, { required: Object.keys(fields) }),
            Edit: object({ text: string }, { required: ['text'] }),
          },
        },
      },
    ),
  )
  await call('post', { body: { task: 'a', owner: 'b' } })
  await call('patch', { body: { task: 'c' } })
  expect(seen.map(({ body }) => body)).toEqual(['{"task":"a","owner":"b"}', '{"task":"c"}'])
  expect(await declare('shop.patch')).toContain('owner?: string')
  expect((await call('post', { body: { task: 'a' } })).text).toBe(
    'Error: invalid arguments: body.owner is required (a string)',
  )
  expect((await call('edit', { body: {} })).text).toBe(
    'Error: invalid arguments: body.text is required (a string)',
  )
})

test('Kubernetes: a merge patch goes before a JSON Patch, and a port is a number or a name', async () => {
  const schema = object({ port: { ...string, format: 'int-or-string' } })
  const types = { 'application/json-patch+json': { schema }, 'application/merge-patch+json': { schema } }
  const { call, seen } = await shop(described({ '/a': taking('patch', { content: types }) }))
  for (const port of [80, 'http']) await call('patch', { body: { port } })
  expect(seen.map(({ headers, body }) => [headers['content-type'], body])).toEqual([
    ['application/merge-patch+json', '{"port":80}'],
    ['application/merge-patch+json', '{"port":"http"}'],
  ])
})

test('Django REST: a record with an optional file is JSON unless the file is given', async () => {
  const schema = object({ tags: { type: 'array' }, avatar: { ...string, format: 'binary', nullable: true } })
  const types = { 'application/json': { schema }, 'multipart/form-data': { schema } }
  const { call, seen } = await shop(described({ '/a': taking('post', { content: types }) }))
  await call('post', { body: { tags: [], avatar: null } })
  await call('post', { body: { avatar: { text: 'hi', filename: 'a.txt' } } })
  expect(seen[0].body).toBe('{"tags":[],"avatar":null}')
  expect(partsOf(seen[1])).toMatchObject([{ name: 'avatar', filename: 'a.txt', content: 'hi' }])
})

test.each([
  [String.raw`^[\w.-]+\Z`, 1],
  [String.raw`\A[a-z]+\z`, 1],
  ['^[[:alpha:]]+$', 1],
  [String.raw`^\p{Alnum}+$`, 1],
  [String.raw`^\p{Lu}+$`, 0],
])('the pattern %s is left to the API only if it is of another dialect', async (pattern, sent) => {
  const { call, seen } = await shop(posting({ ...string, pattern }))
  await call('post', { body: 'abc' })
  expect(seen).toHaveLength(sent)
})

test("gRPC gateways: a variable's form is no part of its name", async () => {
  const parameters = [parameter('book.name', 'path')]
  const { call, seen } = await shop(
    described({ '/{book.name=books/*}:get': { get: { operationId: 'get', parameters } } }),
  )
  await call('get', { 'book.name': 'books/1' })
  expect(seen[0].url).toBe('/v1/books%2F1:get')
})

test('a key that YAML has twice costs a warning', async () => {
  const { report } = await shop(
    'openapi: 3.0.3\npaths:\n  /a:\n    get:\n      summary: One\n      summary: Two\n',
  )
  expect(report).toMatchObject({
    tools: [{ description: 'Two\nGET /a' }],
    warnings: ['its description has a key twice, first in line 6. The later value of such a key is used.'],
  })
})

test('aliases of one long string count by their length', async () => {
  const { report } = await shop(
    `openapi: 3.0.3\na: &a ${'x'.repeat(100_000)}\nb: [${Array(400).fill('*a').join()}]`,
  )
  expect(report.problem.message).toContain('its aliases form a cycle, or stand for too many values')
})

test('a schema with a million forms is checked as far as it is declared', async () => {
  const level = n => ({
    anyOf: ['a', 'b'].map(name => ({
      allOf: [ref(`L${n + 1}`), object({ [name + n]: { readOnly: true } })],
    })),
  })
  const schemas = Object.fromEntries(Array.from({ length: 20 }, (_, n) => [`L${n}`, level(n)]))
  const { call, seen } = await shop(posting(ref('L0'), { ...schemas, L20: object({ n: integer }) }))
  await call('post', { body: { n: 1 } })
  expect(seen.map(({ body }) => body)).toEqual(['{"n":1}'])
})
