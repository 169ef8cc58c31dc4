import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { content, described, integer, object, parameter, partsOf, shop, string } from './support.js'

const getting = (path, ...parameters) => described({ [path]: { get: { operationId: 'get', parameters } } })
const posting = requestBody => described({ '/items': { post: { operationId: 'post', requestBody } } })
const file = { type: 'string', format: 'binary' }

describe('names', () => {
  test('an operation has its operationId and a plain alias, or a name from its method and path', async () => {
    const { run, seen, report } = await shop(
      described({
        '/': { get: {} },
        '/pets/{petId}': { get: { operationId: 'pets/get-one' }, delete: {} },
        '/pets': { get: { operationId: 'pets/get-one' }, post: { operationId: 'get_pets' } },
      }),
    )
    expect(report.tools.map(tool => tool.name)).toEqual([
      'get_root',
      'pets/get-one',
      'delete_pets_by_petId',
      'get_pets_2',
      'get_pets',
    ])
    expect(report.warnings).toEqual([
      'another operation is called "pets/get-one" too, so "GET /pets" is called "get_pets_2".',
    ])
    await run(`await tools.shop['pets/get-one']({ petId: 1 }); await tools.shop.pets_get_one({ petId: 'b' })
               await tools.shop.get_pets_2(); await tools.shop.get_root()`)
    expect(seen.map(({ url }) => url)).toEqual(['/v1/pets/1', '/v1/pets/b', '/v1/pets', '/v1/'])
  })

  test('parameters that share a name, or are called body, all stay reachable', async () => {
    const parameters = [
      ...['header', 'query', 'cookie', 'path'].map(place => parameter('id', place)),
      parameter('query_id', 'query'),
      parameter('body', 'query'),
    ]
    const { call, seen } = await shop(
      described({ '/a/{id}': { post: { operationId: 'post', parameters, requestBody: content(string) } } }),
    )
    await call('post', {
      id: 'p',
      query_id_2: 'q',
      query_id: 'own',
      header_id: 'h',
      cookie_id: 'c',
      query_body: 'b',
      body: 'text',
    })
    expect(seen).toMatchObject([
      { url: '/v1/a/p?id=q&query_id=own&body=b', headers: { id: 'h', cookie: 'id=c' }, body: '"text"' },
    ])
  })
})

describe('arguments', () => {
  test('are checked before anything is sent', async () => {
    const { call, seen } = await shop(
      getting(
        '/a/{id}',
        parameter('id', 'path', integer),
        parameter('limit', 'query', { ...integer, maximum: 50 }),
      ),
    )
    expect((await call('get', { limit: 51, limt: 1 })).text).toMatchInlineSnapshot(
      `"Error: invalid arguments: id is required (an integer); limit must be at most 50, not 51; limt is not a known property; use only "id", "limit""`,
    )
    expect(seen).toEqual([])
  })

  test('a required one gets its default, an optional one does not, and null is left out', async () => {
    const { call, seen } = await shop(
      getting(
        '/a',
        parameter('version', 'query', { ...string, default: '2' }, { required: true }),
        parameter('limit', 'query', { ...integer, default: 5 }),
        parameter('after', 'query', { ...string, nullable: true }),
      ),
    )
    await call('get', { after: null })
    expect(seen[0].url).toBe('/v1/a?version=2')
  })

  test.each([
    [parameter('q', 'query'), 'a&b=c #é+', '?q=a%26b%3Dc%20%23%C3%A9%2B'],
    [parameter('q', 'query', string, { allowReserved: true }), 'a/b:c&d#e', '?q=a/b:c%26d%23e'],
    [parameter('q', 'query', object({})), { 'a&b': 'c', d: [1] }, '?a%26b=c&d=1'],
    [
      parameter('q', 'query', object({})),
      { sort: ['a,asc', 'b'], no: [], o: { a: 1 } },
      '?sort=a%2Casc&sort=b&o=%7B%22a%22%3A1%7D',
    ],
    [parameter('q', 'query', { ...string, nullable: true }, { required: true }), null, '?q='],
    [parameter('q', 'query', { type: 'array' }, { explode: false }), ['a,b', 'c'], '?q=a%2Cb,c'],
    [parameter('q', 'query', { type: 'array' }), [], ''],
    [parameter('q', 'query', {}, { style: 'deepObject' }), { a: { b: [1] } }, '?q%5Ba%5D%5Bb%5D%5B0%5D=1'],
    [{ name: 'q', in: 'query', ...content(object({})) }, { a: 1 }, '?q=%7B%22a%22%3A1%7D'],
  ])('%j writes %j', async (declared, q, query) => {
    const { call, seen } = await shop(getting('/a', declared))
    await call('get', { q })
    expect(seen[0].url).toBe(`/v1/a${query}`)
  })

  test('a query in the path is kept', async () => {
    const { call, seen } = await shop(getting('/{box}?comp=list', parameter('max', 'query', integer)))
    await call('get', { box: 'b', max: 1 })
    expect(seen[0].url).toBe('/v1/b?comp=list&max=1')
  })
})

describe('no argument steers the request', () => {
  test.each(['..', '.', '', '/', '../admin', 'a/../../admin', '..\\admin'])(
    '%j is refused in a path',
    async id => {
      const { call, seen } = await shop(getting('/pets/{id}'))
      expect((await call('get', { id })).text).toBe(
        'Error: the argument "id" would lead to another path: it is empty, or has "." or ".." as a step. Nothing was sent.',
      )
      expect(seen).toEqual([])
    },
  )

  test('but a GET may leave a last value empty that is itself a path', async () => {
    const item = { get: { operationId: 'get' }, delete: { operationId: 'remove' } }
    const { call, seen } = await shop(described({ '/{repo}/contents/{path}': item }))
    await call('get', { repo: 'a', path: '' })
    await call('get', { repo: '', path: '' })
    await call('get', { repo: 'a', path: '..' })
    await call('remove', { repo: 'a', path: '' })
    expect(seen.map(({ method, url }) => `${method} ${url}`)).toEqual(['GET /v1/a/contents/'])
  })

  test('nor can two values, or a label, spell a step up', async () => {
    const label = parameter('a', 'path', string, { style: 'label' })
    for (const [description, args] of [
      [getting('/x/{a}{b}'), { a: '.', b: '.' }],
      [getting('/x/{a}', label), { a: '.' }],
    ]) {
      const { call, seen } = await shop(description)
      expect((await call('get', args)).text).toContain('would lead to another path')
      expect(seen).toEqual([])
    }
  })

  test('any other text stays one step of the path', async () => {
    const { call, seen } = await shop(getting('/{id}/x'))
    const pieces = fc.constantFrom(
      '.',
      '/',
      '\\',
      '?',
      '#',
      '%2e',
      '%2F',
      '@',
      ':',
      'a',
      ' ',
      '\n',
      'é',
      '{id}',
      '$&',
    )
    await fc.assert(
      fc.asyncProperty(fc.string({ unit: pieces, maxLength: 5 }), async id => {
        const { isError } = await call('get', { id })
        const steps = seen.splice(0).map(({ url }) => url.split('/').map(decodeURIComponent))
        expect(steps).toEqual(isError ? [] : [['', 'v1', id, 'x']])
        if (id.includes('a') && !id.includes('..')) expect(isError).toBe(false)
      }),
      { seed: 1, numRuns: 150 },
    )
  })

  test('a path in the description cannot name another host', async () => {
    const { call, seen } = await shop(getting('//@localhost:9/a'))
    await call('get')
    expect(seen.map(({ url }) => url)).toEqual(['/v1//@localhost:9/a'])
  })

  test('a line break adds no header, and a semicolon no cookie', async () => {
    const { call, seen } = await shop(
      getting('/a', parameter('X-Note', 'header'), parameter('theme', 'cookie')),
    )
    expect((await call('get', { 'X-Note': 'a\r\nX-Admin: 1' })).text).toBe(
      'Error: the argument "X-Note" goes into a header, so it must be one line of Latin-1 text. Nothing was sent.',
    )
    await call('get', { theme: 'a; admin=1' })
    expect(seen.map(({ headers }) => headers.cookie)).toEqual(['theme=a%3B%20admin%3D1'])
  })

  test('credentials, what the config sets and the headers that steer are no arguments', async () => {
    const description = {
      ...getting(
        '/a',
        ...['Authorization', 'Host', 'X-HTTP-Method-Override', 'x-tenant', 'X-Key', 'X-Note'].map(name =>
          parameter(name, 'header', string, { required: name !== 'X-Note' }),
        ),
        parameter('key', 'query'),
        parameter('session', 'cookie'),
        parameter('filter', 'query', object({})),
      ),
      components: { securitySchemes: { a: { type: 'apiKey', in: 'header', name: 'x-key' } } },
    }
    const config = { headers: { 'X-Tenant': 't', Cookie: 'session=s' }, query: { key: 'k' } }
    const { call, chat, seen } = await shop(description, undefined, config)
    const { inputSchema } = chat.controls.tools().find(({ name }) => name === 'shop.get')
    expect(Object.keys(inputSchema.properties)).toEqual(['filter', 'X-Note'])
    expect((await call('get', { filter: { key: 'mine' } })).text).toBe(
      `Error: the argument "filter" has the key "key", which the user's config sets. Nothing was sent.`,
    )
    expect((await call('get', { filter: { KEY: 'mine' } })).isError).toBe(true)
    expect((await call('get', { filter: { _method: 'DELETE' } })).text).toBe(
      'Error: the argument "filter" has the key "_method", which many servers take for the method. Nothing was sent.',
    )
    await call('get')
    expect(seen).toMatchObject([{ url: '/v1/a?key=k', headers: { 'x-tenant': 't', cookie: 'session=s' } }])
  })
})

describe('bodies', () => {
  test.each([
    ['application/json', object({}), { a: null }, 'application/json', '{"a":null}'],
    ['application/merge-patch+json', object({}), { a: 1 }, 'application/merge-patch+json', '{"a":1}'],
    ['*/*', object({}), { a: 1 }, 'application/json', '{"a":1}'],
    ['text/plain', string, 'é\n', 'text/plain', 'é\n'],
    ['application/xml', object({ a: string }), '<a/>', 'application/xml', '<a/>'],
    ['application/octet-stream', file, { base64: 'aGk=' }, 'application/octet-stream', 'hi'],
    ['image/*', undefined, { text: '<svg/>', contentType: 'image/svg+xml' }, 'image/svg+xml', '<svg/>'],
    [
      'application/x-www-form-urlencoded',
      object({}),
      { a: 'b&c', d: [1, 2], e: { f: 1 } },
      'application/x-www-form-urlencoded',
      'a=b%26c&d=1&d=2&e=%7B%22f%22%3A1%7D',
    ],
  ])('%s', async (type, schema, body, sentType, sent) => {
    const { call, seen } = await shop(posting(content(schema, type)))
    await call('post', { body })
    expect(seen).toMatchObject([{ headers: { 'content-type': sentType }, body: sent }])
  })

  test('a form with files is preferred, and has each part as it was given', async () => {
    const schema = object({
      files: { type: 'array', items: file },
      note: string,
      meta: object({}),
      count: integer,
    })
    const { call, seen } = await shop(
      posting({ content: { 'application/json': { schema }, 'multipart/form-data': { schema } } }),
      undefined,
      { headers: { 'Content-Type': 'application/json' } },
    )
    const image = { base64: '/wD+', filename: 'a"\r\n.png', contentType: 'image/png' }
    await call('post', { body: { files: ['text', image], note: 'a\nb', meta: { a: 1 }, count: 2 } })
    expect(partsOf(seen[0])).toEqual([
      { name: 'files', filename: 'files', type: 'application/octet-stream', content: 'text' },
      { name: 'files', filename: 'a%22%0D%0A.png', type: 'image/png', content: '\xff\x00\xfe' },
      { name: 'note', type: 'text/plain', content: 'a\nb' },
      { name: 'meta', type: 'application/json', content: '{"a":1}' },
      { name: 'count', content: '2' },
    ])
  })

  test.each([
    [{ base64: 'not base64!' }, 'has a "base64" that is not base64'],
    [{ filename: 'a' }, 'has a file that needs either "text" or "base64"'],
    [{ text: '', contentType: 'a\r\nb: c' }, 'has a contentType that is not one line of text'],
  ])('the file %j is refused', async (body, problem) => {
    const { call, seen } = await shop(posting(content(file, 'application/octet-stream')))
    expect((await call('post', { body })).text).toBe(
      `Error: the argument "body" ${problem}. Nothing was sent.`,
    )
    expect(seen).toEqual([])
  })

  test('a file that is null is left out', async () => {
    const schema = object({ note: string, thumb: { anyOf: [file, { type: 'null' }] } })
    const { call, seen } = await shop(posting(content(schema, 'multipart/form-data')))
    await call('post', { body: { note: 'a', thumb: null } })
    expect(partsOf(seen[0])).toEqual([{ name: 'note', content: 'a' }])
  })

  test('a field that the description lacks is sent with a notice, and one beside the body is refused', async () => {
    const rows = { type: 'array', items: object({ id: integer }) }
    const { call, seen } = await shop(
      posting(content(object({ title: string, rows, meta: { type: 'object' } }))),
    )
    const body = { titel: 'a', rows: [{ id: 1 }, { zzz: 2 }, { zzz: 3 }], meta: { any: 1 } }
    expect((await call('post', { body })).text.split('\n').filter(line => line.startsWith('Notice'))).toEqual(
      [
        `Notice from shop.post: body.titel is not in the API's description. It was sent, and may have been ignored. Did you mean "title"?`,
        `Notice from shop.post: body.rows[1].zzz is not in the API's description. It was sent, and may have been ignored.`,
      ],
    )
    expect((await call('post', { title: 'a' })).text).toBe(
      'Error: invalid arguments: title belongs inside body',
    )
    expect(seen.map(each => JSON.parse(each.body))).toEqual([body])
  })

  test('one that the description lacks is sent as JSON, with a notice', async () => {
    const { call, seen } = await shop(posting(undefined))
    expect((await call('post', { body: { a: 1 } })).text).toContain(
      "The API's description has no body for this operation. It was sent as JSON, and may have been ignored.",
    )
    expect((await call('post')).text).not.toContain('Notice')
    expect(seen.map(({ headers, body }) => [headers['content-type'], body])).toEqual([
      ['application/json', '{"a":1}'],
      [undefined, ''],
    ])
  })

  test('a GET can have one', async () => {
    const { call, seen } = await shop(
      described({ '/search': { get: { operationId: 'get', requestBody: content({}) } } }),
    )
    await call('get', { body: { q: 1 } })
    expect(seen).toMatchObject([{ method: 'GET', body: '{"q":1}' }])
  })
})

test('Swagger 2.0: bodies, forms, files and lists, also behind references', async () => {
  const list = (name, place, collectionFormat) => ({
    name,
    in: place,
    type: 'array',
    items: string,
    collectionFormat,
  })
  const { call, seen, declare } = await shop({
    swagger: '2.0',
    definitions: { Pet: object({ name: { ...string, 'x-nullable': true } }, { required: ['name'] }) },
    parameters: { pet: { name: 'pet', in: 'body', required: true, schema: { $ref: '#/definitions/Pet' } } },
    responses: { Pet: { schema: { $ref: '#/definitions/Pet' } } },
    paths: {
      '/pets': {
        parameters: [{ $ref: '#/parameters/pet' }],
        post: { operationId: 'add', responses: { 201: { $ref: '#/responses/Pet' } } },
      },
      '/lists/{p}': {
        get: {
          operationId: 'lists',
          parameters: [
            list('p', 'path', 'pipes'),
            ...[undefined, 'ssv', 'tsv', 'multi'].map(format => list(format ?? 'csv', 'query', format)),
          ],
        },
      },
      '/form': {
        post: {
          operationId: 'form',
          parameters: [
            list('tags', 'formData'),
            { name: 'kind', in: 'formData', ...string, enum: ['a'], required: true },
          ],
        },
        put: { operationId: 'upload', parameters: [{ name: 'file', in: 'formData', type: 'file' }] },
      },
    },
  })
  const two = ['a', 'b']
  await call('add', { body: { name: null } })
  await call('lists', { p: two, csv: two, ssv: two, tsv: two, multi: two })
  await call('form', { body: { tags: two, kind: 'a' } })
  await call('upload', { body: { file: { text: 'hi', filename: 'a.txt' } } })
  expect(seen.slice(0, 3)).toMatchObject([
    { body: '{"name":null}', headers: { 'content-type': 'application/json' } },
    { url: '/v1/lists/a%7Cb?csv=a,b&ssv=a%20b&tsv=a%09b&multi=a&multi=b' },
    { body: 'tags=a,b&kind=a', headers: { 'content-type': 'application/x-www-form-urlencoded' } },
  ])
  expect(partsOf(seen[3])).toMatchObject([{ name: 'file', filename: 'a.txt', content: 'hi' }])
  expect((await call('form', { body: { kind: 'b' } })).text).toBe(
    'Error: invalid arguments: body.kind must be "a", not the string "b"',
  )
  expect(await declare('shop.add')).toContain(
    'add(args: { body: { name: string | null } }): Promise<{ name: string | null }>',
  )
})

test('GET and HEAD run, the rest ask, and a policy outranks both', async () => {
  const item = Object.fromEntries(
    ['get', 'head', 'post', 'put', 'patch', 'delete', 'options'].map(method => [
      method,
      { operationId: method },
    ]),
  )
  const asked = async policy => {
    const { call, questions, seen } = await shop(described({ '/a': item }), undefined, {}, { policy })
    for (const method of Object.keys(item)) await call(method)
    return [questions.map(question => question.toolName ?? question.name), seen.length]
  }
  expect(await asked({})).toEqual([['shop.post', 'shop.put', 'shop.patch', 'shop.delete', 'shop.options'], 7])
  expect(await asked({ 'shop.*': 'allow', 'shop.get': 'ask', 'shop.delete': 'deny' })).toEqual([
    ['shop.get'],
    6,
  ])
})

test('the question says what the request does, and where', async () => {
  const description = described({ '/a/{id}': { delete: { operationId: 'drop', summary: 'Delete one' } } })
  const { run, questions, url } = await shop(description)
  await run('await tools.shop.drop({ id: 1 }); await tools.shop.drop.raw({ id: 2 })')
  expect(questions.map(({ action }) => action)).toEqual(Array(2).fill(`DELETE ${url}/v1/a/{id}: Delete one`))
})
