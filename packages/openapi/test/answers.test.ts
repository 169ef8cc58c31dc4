import { gzipSync } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import {
  content,
  described,
  integer,
  json,
  object,
  parameter,
  returning,
  serve,
  shop,
  string,
} from './support.js'

const TOKEN = 'tok-3f9a2c71d8'
const KEY = 'key-77c1e0b9a4'
const secrets = { headers: { Authorization: `Bearer ${TOKEN}`, 'X-Tenant': 'acme' }, query: { api_key: KEY } }
const items = described({
  '/items': {
    get: {
      operationId: 'list',
      parameters: [parameter('page', 'query', integer), parameter('X-Note', 'header')],
      ...returning({}),
    },
    post: { operationId: 'add', requestBody: content({}) },
    head: { operationId: 'head' },
  },
})
const answering = (status, headers, body) => (_request, response) =>
  response.writeHead(status, headers).end(body)
const typed = (type, body) => answering(200, type && { 'content-type': type }, body)

describe('the value', () => {
  test.each([
    ['application/problem+json', '{"a":[1]}', { a: [1] }],
    ['application/json', '\ufeff"text"', 'text'],
    ['application/json', '', null],
    ['text/plain', '{"sent":"as text"}', { sent: 'as text' }],
    [undefined, '[1]', [1]],
    ['text/csv; charset=iso-8859-1', Buffer.from('caf\xe9', 'latin1'), 'café'],
    ['image/png', Buffer.from([137, 0, 255]), { base64: 'iQD/', contentType: 'image/png' }],
  ])('of %s is its body, read', async (type, body, value) => {
    const { call } = await shop(items, typed(type, body))
    const result = await call('list')
    expect(result.value).toEqual(value)
    expect(result.notices ?? []).toEqual([])
  })

  test('that should be JSON and is not comes as text, with a notice', async () => {
    const { run } = await shop(items, typed('text/html', '<h1>Sign in</h1>'))
    expect((await run('return tools.shop.list()')).text).toMatchInlineSnapshot(`
      "<h1>Sign in</h1>
      Notice from shop.list: The answer should be JSON and is not, so the value is its text. Its type is "text/html"."
    `)
  })

  test('.raw gives the status, the headers and the body', async () => {
    const { run } = await shop(items, (_, response) =>
      json(response, { id: 1 }, 201, { Location: '/items/1' }),
    )
    const { text } = await run(
      'const { headers, ...rest } = await tools.shop.add.raw({ body: {} }); return [rest, headers.location]',
    )
    expect(text).toBe('[{"status":201,"body":{"id":1}},"/items/1"]')
  })

  test('keeps the digits of a long number, which can be sent back as a number', async () => {
    const id = { ...integer, format: 'int64' }
    const { run, call, seen } = await shop(
      described({
        '/items/{id}': {
          put: {
            operationId: 'put',
            parameters: [parameter('id', 'path', id)],
            requestBody: content(object({ ids: { type: 'array', items: id }, label: string })),
          },
        },
      }),
      (_, response) => json(response, '{"id":9007199254740993}'),
    )
    const { text } = await run(`const { id } = await tools.shop.put({ id: 1 })
      return tools.shop.put({ id, body: { ids: [id, 2], label: id } })`)
    expect(text).toMatchInlineSnapshot(`
      "{"id":"9007199254740993"}
      Notice from shop.put (2 times): Numbers that JavaScript cannot hold exactly are given as strings, with all their digits, as at id. Number() rounds them, which is fine for a sum but not for an id. No tool can be sent one exactly, except as a string."
    `)
    expect(seen[1]).toMatchObject({
      url: '/v1/items/9007199254740993',
      body: '{"ids":[9007199254740993,2],"label":"9007199254740993"}',
    })
    expect((await call('put', { id: '12' })).text).toBe(
      'Error: invalid arguments: id must be an integer, not the string "12"',
    )
    expect((await call('put', { id: 2 ** 60 })).text).toContain(
      'The argument id was sent as 1152921504606847000.',
    )
  })
})

describe('another status than 2xx', () => {
  const failure = `try { await tools.shop.list() } catch (error) { return [error instanceof ToolCallError, error.message, error.data] }`

  test.each([
    [404, '{"error":"no such item"}', '404 Not Found: {"error":"no such item"}', { error: 'no such item' }],
    [304, '', '304 Not Modified', null],
    [503, '"later\\u001b[2J"', '503 Service Unavailable: later', 'later\u001b[2J'],
  ])(
    '%i is a ToolCallError with the status and the body, and is not tried again',
    async (status, sent, said, body) => {
      const { run, seen } = await shop(items, (_, response) => json(response, sent, status))
      for (const code of [failure, failure.replace('list', 'list.raw')])
        expect(JSON.parse((await run(code)).text)).toEqual([
          true,
          `the API "shop" answered GET /v1/items with ${said}`,
          { status, body },
        ])
      expect(seen).toHaveLength(2)
    },
  )

  test('a web page is quoted by its title', async () => {
    const { run } = await shop(
      items,
      answering(502, { 'content-type': 'text/html' }, '<html><title>Down</title><p>…'),
    )
    expect((await run('return tools.shop.list().catch(error => error.message)')).text.split('\n')[0]).toBe(
      'the API "shop" answered GET /v1/items with 502 Bad Gateway: Down',
    )
  })

  test.each([
    [
      { servers: [{ url: 'https://shop.example/api/' }] },
      '',
      'it lacks "/api", which the description\'s server has.',
    ],
    [{}, '/items', 'it ends in "/items", with which the description\'s paths begin too.'],
    [{ servers: [{ url: '/api' }] }, '/api', undefined],
  ])('404 names a prefix that baseUrl lacks or doubles: %j, %j', async (rest, prefix, said) => {
    const { url } = await serve(answering(404))
    const description = described({ '/items/all': { get: { operationId: 'list' } } }, rest)
    const { call } = await shop(description, undefined, { baseUrl: url + prefix })
    expect((await call('list')).text.split('likely cause: ')[1]).toBe(said)
  })

  test('401 says where credentials come from', async () => {
    const { call } = await shop(items, answering(401))
    expect((await call('list')).text).toMatchInlineSnapshot(`
      "Error: the API "shop" answered GET /v1/items with 401 Unauthorized
      Details: {"status":401,"body":null}
      Notice from shop.list: Credentials are never arguments. They come from "headers" or "query" in this API's entry of the user's config, which has none."
    `)
  })
})

describe('a Link header', () => {
  const linking = link => (_, response) => json(response, [], 200, { link })

  test('gives the arguments for the next page, without the key in its address', async () => {
    const { call } = await shop(
      items,
      linking(`</v1/items?page=1>; rel="prev", </v1/items?page=3&api_key=${KEY}>; rel="next"`),
      secrets,
    )
    expect((await call('list', { page: 2 })).text).toMatchInlineSnapshot(`
      "[]
      Notice from shop.list: This answer has a next page. If you have not fetched it, repeat the call with {"page":3}."
    `)
  })

  test('gives a list for a parameter that is one', async () => {
    const after = parameter('after', 'query', { type: 'array', items: integer })
    const { call } = await shop(
      described({ '/a': { get: { operationId: 'get', parameters: [after] } } }),
      answering(200, { link: '</v1/a?after=1&after=2>; rel="next"' }),
    )
    expect((await call('get', { after: [1] })).text).toContain('repeat the call with {"after":[1,2]}.')
  })

  test('gives the address where no argument leads there', async () => {
    const { call, url } = await shop(items, linking(`</v1/more/ab?api_key=${KEY}>; rel="next"`), secrets)
    expect((await call('list')).text).toContain(
      `This answer has a next page, which the operation's arguments may not reach: ${url}/v1/more/ab`,
    )
  })

  test.each(['</v1/items?page=1>; rel="prev"', 'nonsense'])('%s gives no notice', async link => {
    const { call } = await shop(items, linking(link))
    expect((await call('list')).text).toBe('[]')
  })
})

describe('429', () => {
  const once = retryAfter => (_request, response, seen) =>
    seen.length === 1
      ? json(response, {}, 429, { 'retry-after': retryAfter, date: 'Fri, 01 Jan 2027 00:00:00 GMT' })
      : json(response, 'true')

  test.each(['1', 'Fri, 01 Jan 2027 00:00:01 GMT'])(
    'a GET waits for %s, and is repeated',
    async retryAfter => {
      const times = []
      const { call } = await shop(items, (...all) => {
        times.push(performance.now())
        once(retryAfter)(...all)
      })
      const { value, text } = await call('list')
      expect(value).toBe(true)
      expect(text).toContain('The API answered 429, so the request was repeated after 1 s, as it asked.')
      expect(times[1] - times[0]).toBeGreaterThan(990)
    },
  )

  test("a wait past the run's budget, or the call's, is not begun", async () => {
    for (const { seconds, ...more } of [{ seconds: 50, timeoutMs: 40_000 }, { seconds: 61 }]) {
      const { run, seen } = await shop(items, once(String(seconds)))
      const { text } = await run('return tools.shop.list().catch(error => error.data.status)', more)
      expect(text).toMatch(/^429\n/)
      expect(text).toContain(`The API asks to wait ${seconds} s before the next try.`)
      expect(seen).toHaveLength(1)
    }
  })

  test('no other method is repeated, and a GET five times at most', async () => {
    const { call, seen } = await shop(items, answering(429, { 'retry-after': '0' }))
    for (const name of ['add', 'head', 'list'])
      expect((await call(name)).text).toContain('429 Too Many Requests')
    expect(seen.map(({ method }) => method)).toEqual(['POST', 'HEAD', ...Array(6).fill('GET')])
  })
})

describe('secrets', () => {
  const carried = ({ url, headers }) => [url, headers.authorization, headers['x-tenant'], headers['x-note']]

  test("follow a redirect within the API's origin, and no further", async () => {
    const other = await serve((request, response) =>
      answering(302, { location: `${own.url}/back` })(request, response),
    )
    const steps = { '/v1/items': '/moved', '/moved': `${other.url}/file?api_key=${KEY}&signed=a%2Bb` }
    const own = await shop(
      items,
      (request, response) => {
        const location = steps[request.url.split('?')[0]]
        return location ? answering(307, { location })(request, response) : json(response, 'true')
      },
      secrets,
    )
    expect((await own.call('list', { 'X-Note': 'n' })).value).toBe(true)
    expect(own.seen.map(carried)).toEqual([
      [`/v1/items?api_key=${KEY}`, `Bearer ${TOKEN}`, 'acme', 'n'],
      [`/moved?api_key=${KEY}`, `Bearer ${TOKEN}`, 'acme', 'n'],
      ['/back', undefined, undefined, undefined],
    ])
    expect(other.seen.map(carried)).toEqual([['/file?signed=a%2Bb', undefined, undefined, undefined]])
  })

  test('that the API echoes reach no program', async () => {
    for (const status of [200, 400]) {
      const { run } = await shop(
        items,
        ({ url, headers }, response) => json(response, { url, headers }, status, { 'x-url': url }),
        secrets,
      )
      const { text } = await run('return tools.shop.list.raw().catch(error => [error.message, error.data])')
      expect(text).toContain('"authorization":"[secret]"')
      expect(text).toContain('"x-tenant":"acme"')
      expect(text).toContain("The answer holds a secret of the user's config, which is given as [secret].")
      expect(text).not.toMatch(new RegExp(`${TOKEN}|${KEY}`))
    }
  })

  test('that come back among bytes, or in the description, are masked too', async () => {
    const description = described({
      '/a': {
        get: { operationId: 'get', parameters: [parameter('as', 'query', { ...string, default: KEY })] },
      },
    })
    const { call, declare } = await shop(description, typed('image/png', `a ${KEY}`), secrets)
    expect((await call('get')).value).toEqual({ base64: btoa('a [secret]'), contentType: 'image/png' })
    expect(await declare('shop.get')).toContain('"[secret]"')
  })

  test('a login in baseUrl becomes its header', async () => {
    const server = await serve()
    const { call } = await shop(items, undefined, {
      baseUrl: `${server.url.replace('//', '//me:p%40ss@')}/v2/?tenant=a`,
    })
    await call('list')
    expect(server.seen).toMatchObject([
      { url: '/v2/items?tenant=a', headers: { authorization: `Basic ${btoa('me:p@ss')}` } },
    ])
  })
})

describe('a POST is sent once', () => {
  test.each([301, 302, 307, 308])('%i is not followed', async status => {
    const { call, seen, url } = await shop(items, answering(status, { location: '/v2/items' }))
    expect((await call('add', { body: {} })).text).toContain(
      `The API redirects to "${url}/v2/items". The POST was not sent there`,
    )
    expect(seen).toHaveLength(1)
  })

  test('303 is followed with a GET', async () => {
    const { call, seen } = await shop(items, (request, response) =>
      request.method === 'POST'
        ? answering(303, { location: '/v1/items/1' })(request, response)
        : json(response, { id: 1 }),
    )
    expect((await call('add', { body: {} })).value).toEqual({ id: 1 })
    expect(seen[1]).toMatchObject({ method: 'GET', url: '/v1/items/1', body: '' })
  })

  test('a result that cannot be read after 303 does not pass for a failed POST', async () => {
    const { call } = await shop(items, ({ method }, response) =>
      response.writeHead(method === 'POST' ? 303 : 404, { location: '/v1/jobs/1' }).end(),
    )
    expect((await call('add', { body: {} })).text).toBe(
      'Error: the API "shop" accepted POST /v1/items, so do not repeat it. It pointed to its result, and answered GET /v1/jobs/1 with 404 Not Found\nDetails: {"status":404,"body":null}',
    )
  })

  test.each([401, 408, 421, 503])('also when it gets %i', async status => {
    const { run, seen } = await shop(items, answering(status, {}, 'no'))
    const { text } = await run('return tools.shop.add({ body: {} }).catch(error => error.data.status)')
    expect([text.slice(0, 3), seen.length]).toEqual([String(status), 1])
  })

  test('a connection that breaks says that it may have taken effect', async () => {
    const { call, seen } = await shop(items, (_, response) => response.destroy())
    expect((await call('add')).text).toBe(
      'Error: POST /v1/items to the API "shop" failed: other side closed. It may have taken effect, and was not repeated.',
    )
    expect(seen).toHaveLength(1)
  })
})

describe('bounds', () => {
  const TOO_LARGE = 'the answer, with the status 200, is larger than the limit of 32 MiB'

  test.each([
    [
      'a body that never ends',
      (_, response) => response.write('['),
      'there was no complete answer within 300 ms, the "timeoutMs" of this API',
      300,
    ],
    [
      'an announced size',
      (_, response) => response.writeHead(200, { 'content-length': 2 ** 30 }).write('['),
      TOO_LARGE,
    ],
    [
      'a compressed size',
      answering(200, { 'content-encoding': 'gzip' }, gzipSync(Buffer.alloc(33 * 2 ** 20))),
      TOO_LARGE,
    ],
    [
      'a loop of redirects',
      answering(302, { location: '/v1/items' }),
      'it was redirected more than 10 times',
    ],
    [
      'a redirect to a file',
      answering(302, { location: 'file:///a' }),
      'it was redirected to "file:///a", which is no web address',
    ],
  ])('%s ends the call', async (_, answer, cause, timeoutMs?) => {
    const { call } = await shop(items, answer, { timeoutMs })
    expect((await call('list')).text).toBe(`Error: GET /v1/items to the API "shop" failed: ${cause}.`)
  })

  test('a call that is given up lets go of its connection', async () => {
    let isClosed = false
    const { chat, seen } = await shop(items, (_, response) => response.on('close', () => (isClosed = true)))
    const controller = new AbortController()
    const result = chat.controls.call('shop.list', {}, { signal: controller.signal })
    await expect.poll(() => seen.length).toBe(1)
    controller.abort()
    expect((await result).isError).toBe(true)
    await expect.poll(() => isClosed).toBe(true)
  })

  test('an API that is down says that nothing was sent', async () => {
    const server = await serve()
    const { call } = await shop(items, undefined, { baseUrl: server.url })
    await server.close()
    expect((await call('add')).text).toBe(
      `Error: the API "shop" cannot be reached, so POST /items was not sent: connect ECONNREFUSED ${new URL(server.url).host}`,
    )
  })
})
