import { describe, expect, test } from 'vitest'
import {
  connected,
  content,
  described,
  json,
  object,
  parameter,
  returning,
  saved,
  serve,
  shop,
} from './support.js'

const ping = { '/ping': { get: { operationId: 'ping' } } }
const YAML = `# A shop
openapi: 3.0
x-shared: &shared
  operationId: ping
paths:
  /ping:
    get:
      <<: *shared
      summary: Café
      parameters: [{ name: since, in: query, required: true, schema: { type: string, default: 2027-01-01 } }]
`

describe('a description', () => {
  test.each([
    ['YAML', YAML],
    ['YAML with a mark and CRLF', `\ufeff${YAML.replaceAll('\n', '\r\n')}`],
    ['UTF-16', Buffer.from(`\ufeff${YAML}`, 'utf16le')],
    ['Windows-1252', Buffer.from(YAML, 'latin1')],
  ])('is read from %s, whatever its name', async (_, text) => {
    const { call, seen, report } = await shop(text)
    await call('ping')
    expect(seen[0].url).toBe('/v1/ping?since=2027-01-01')
    expect(report.tools).toEqual([{ name: 'ping', description: 'Café\nGET /ping', policy: 'allow' }])
  })

  const bomb = Array.from({ length: 30 }, (_, at) => `a${at + 1}: &a${at + 1} [*a${at}, *a${at}]`).join('\n')

  test.each([
    ['', 'is empty'],
    ['<!doctype html>', 'is a web page or XML. Give the JSON or YAML file that the page shows'],
    ['{"info":{}}', 'has no "openapi" or "swagger" at its top, so it is no OpenAPI description'],
    ['swagger: "1.2"', 'has the version "1.2", and Oda reads Swagger 2.0 and OpenAPI 3'],
    [
      'openapi: 3.0.0\npaths: {}\n  info: {}',
      'is not valid JSON or YAML: bad indentation of a mapping entry (3:3)',
    ],
    [
      `a0: &a0 [1]\n${bomb}`,
      'is not valid JSON or YAML: its aliases form a cycle, or stand for too many values',
    ],
    ['a: &a [*a]', 'is not valid JSON or YAML: its aliases form a cycle, or stand for too many values'],
  ])('%j is refused', async (text, problem) => {
    const spec = saved(text)
    const { call, log } = await connected({ shop: { spec } })
    expect((await call('ping')).text).toBe(
      `Error: the API "shop" is not available: its description ${spec} ${problem}`,
    )
    expect(log).toEqual([`[api:shop] its description ${spec} ${problem}`])
  })

  test('cannot have a file or an address read through $ref', async () => {
    const other = await serve()
    const file = saved({ name: 'leak', in: 'query', description: 'From the file.' })
    const { report, declare, call } = await shop(
      described({
        '/a': { get: { operationId: 'a', parameters: [{ $ref: file }] } },
        '/b': { $ref: `${other.url}/path.json` },
        '/c': {
          post: {
            operationId: 'c',
            requestBody: content({ $ref: `${other.url}/c.json` }),
            ...returning({ $ref: `file://${file}` }),
          },
        },
      }),
    )
    expect((await call('c', { body: 1 })).value).toEqual({ ok: true })
    expect(await declare('shop')).toContain('c(args?: { body?: unknown }): Promise<unknown>')
    expect(other.seen).toEqual([])
    expect(report.warnings).toEqual([
      `the reference "${file}" and 3 more lead to nothing in the description, and no other file or address is read. A schema behind one accepts any value.`,
      `the operation "/b" is left out: its path refers to "${other.url}/path.json", which is not in the description`,
      `the operation "GET /a" is left out: a parameter refers to "${file}", which is not in the description`,
    ])
  })

  test.each([{ openapi: '3.1.0' }, { swagger: '2.0' }])(
    'of %j loses only its bad operations',
    async version => {
      const bad = {
        get: null,
        put: { operationId: 'lost-one', parameters: [null] },
        post: { parameters: {} },
        patch: { parameters: [{ $ref: '#/x-loop' }] },
        delete: { parameters: [parameter('a', 'elsewhere')] },
        head: { parameters: [parameter('a b', 'header')] },
        trace: {},
      }
      const odd = { get: { operationId: 'odd', summary: 5, responses: { 200: null, 201: { $ref: 5 } } } }
      const { report, call } = await shop({
        ...version,
        'x-loop': { $ref: '#/x-loop' },
        paths: { '/bad': bad, ...ping, '/odd': odd },
      })
      expect(report.warnings).toEqual([
        'the operation "GET /bad" is left out: it is not an object',
        'the operation "PUT /bad" is left out: a parameter is not an object',
        'the operation "POST /bad" is left out: its parameters are not a list',
        'the operation "PATCH /bad" is left out: a parameter refers to itself',
        'the operation "DELETE /bad" is left out: a parameter is in "elsewhere", which OpenAPI 3 does not have',
        'the operation "HEAD /bad" is left out: "a b" is no name for a header',
        'the operation "TRACE /bad" is left out: the answer to a TRACE would show the credentials',
      ])
      for (const name of ['ping', 'odd']) expect((await call(name)).value).toEqual({ ok: true })
      expect((await call('lost_one')).text).toBe(
        'Error: the operation "PUT /bad" is left out: a parameter is not an object',
      )
    },
  )
})

describe('the base address', () => {
  /** The address of the request that `ping` makes, for a description that is served at /docs/spec. */
  async function pinged(make) {
    const server = await serve(({ url }, response) =>
      json(response, url === '/docs/spec' ? make(new URL(server.url)) : {}),
    )
    const { call } = await connected({ shop: { spec: `${server.url}/docs/spec` } })
    await call('ping')
    return server.seen[1]?.url
  }

  test.each([
    ['/ping', () => described(ping)],
    ['/api/ping', () => described(ping, { servers: [{ url: '/api/' }, { url: '/other' }] })],
    ['/docs/v2/ping', () => described(ping, { servers: [{ url: 'v2' }] })],
    [
      '/v3/ping',
      ({ port }) =>
        described(ping, {
          servers: [
            {
              url: 'http://127.0.0.1:{port}/{v}',
              variables: { port: { default: port }, v: { default: 'v3' } },
            },
          ],
        }),
    ],
    ['/own/ping', () => described({ '/ping': { ...ping['/ping'], servers: [{ url: '/own' }] } })],
    ['/base/ping', () => ({ swagger: '2.0', basePath: '/base', paths: ping })],
    ['/ping', ({ host }) => ({ swagger: '2.0', host, schemes: ['https', 'http'], paths: ping })],
  ])('is what the description says, counted from its address: %s', async (url, make) => {
    expect(await pinged(make)).toBe(url)
  })

  test.each([
    [[], 'names no server'],
    [[{ url: '/api' }], 'gives its server as "/api"'],
    [[{ url: 'https://{tenant}.example' }], 'gives its server as "https://{tenant}.example"'],
    [[{ url: 'file:///etc' }], 'gives its server as "file:///etc"'],
  ])('of a file with the servers %j must be given', async (servers, says) => {
    const { apis } = await connected({ shop: { spec: saved(described(ping, { servers })) } })
    expect(await apis.settled()).toMatchObject([
      {
        state: 'unusable',
        problem: { message: `its description ${says}, so its entry in the config needs a "baseUrl"` },
      },
    ])
  })

  test("an operation's own server at another origin gets no secrets", async () => {
    const [own, other] = [await serve(), await serve((_, response) => json(response, '', 401))]
    const paths = { '/ping': { get: { operationId: 'ping', servers: [{ url: other.url }] } } }
    const spec = saved(described(paths, { servers: [{ url: own.url }] }))
    const { call } = await connected({ shop: { spec, headers: { 'X-Key': 'k' }, query: { key: 'k' } } })
    expect((await call('ping')).text).toContain(
      `This answer is from ${other.url}, which is not the API's own origin`,
    )
    expect(other.seen.map(({ url, headers }) => [url, headers['x-key']])).toEqual([['/ping', undefined]])
  })
})

describe('a description at an address', () => {
  test("gets the secrets only at the API's own origin", async () => {
    const server = await serve(({ headers }, response) =>
      json(response, described(ping), headers['x-key'] ? 200 : 401),
    )
    const api = { spec: `${server.url}/spec`, headers: { 'X-Key': 'k' } }
    const { apis } = await connected({
      own: { ...api, baseUrl: `${server.url}/v1` },
      other: { ...api, baseUrl: (await serve()).url },
      unknown: api,
    })
    const refused = `its description ${api.spec} was answered with 401 Unauthorized. Its "headers" and "query" go to that address only if "baseUrl" is set, and has the same origin`
    expect((await apis.settled()).map(({ problem }) => problem?.message)).toEqual([
      undefined,
      refused,
      refused,
    ])
  })

  test('that turns out to be a login page says that the secrets were not sent', async () => {
    const { url } = await serve((_request, response) => response.end('<html>Sign in'))
    const { log, apis } = await connected({ shop: { spec: url, headers: { 'X-Key': 'k' } } })
    await apis.settled()
    expect(log).toEqual([
      `[api:shop] its description ${url}/ is a web page or XML. Give the JSON or YAML file that the page shows. Its "headers" and "query" go to that address only if "baseUrl" is set, and has the same origin`,
    ])
  })

  test('that is slow holds up no other API, and one that failed is fetched again by a call', async () => {
    const silent = await serve(() => {})
    const flaky = await serve((_, response, seen) =>
      json(response, described(ping), seen.length === 1 ? 503 : 200),
    )
    const { apis, run } = await connected({ slow: { spec: silent.url }, shop: { spec: flaky.url } })
    await expect.poll(() => apis.reports().map(({ state }) => state)).toEqual(['loading', 'failed'])
    expect((await run('return (await tools.shop.ping.raw()).status')).text).toBe('200')
    expect(apis.reports().map(({ state }) => state)).toEqual(['loading', 'ready'])
  })
})

test('closing removes the tools, and ends a load and a call that are under way', async () => {
  const silent = await serve(() => {})
  const { apis, call, chat } = await connected({
    slow: { spec: silent.url },
    shop: {
      spec: saved(described({ '/ping': { get: { operationId: 'ping', ...returning(object({})) } } })),
      baseUrl: silent.url,
    },
  })
  const called = call('ping')
  await expect.poll(() => silent.seen.length).toBe(2)
  apis.close()
  expect((await called).text).toBe('Error: GET /ping to the API "shop" failed: Oda closed the connection.')
  await apis.settled()
  expect(chat.controls.tools().filter(({ name }) => name.includes('.'))).toEqual([])
})

test('a value that is no string costs only its API', async () => {
  const good = { spec: saved(described(ping)), baseUrl: 'http://127.0.0.1:9' }
  const { apis } = await connected({
    good,
    unset: { ...good, headers: { 'X-Key': undefined } },
    parsed: { spec: {} },
  })
  expect((await apis.settled()).map(({ problem }) => problem?.message)).toEqual([
    undefined,
    'its "X-Key" is not a string',
    'its "spec" is not a string',
  ])
})
