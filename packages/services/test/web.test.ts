import { once } from 'node:events'
import { createServer, type RequestListener } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'
import { gzipSync } from 'node:zlib'
import { expect, onTestFinished, test } from 'vitest'
import { createWeb } from '../src/index.js'
import { codeOf, savedAs } from './sandbox.js'

const web = createWeb()

async function serve(listener: RequestListener) {
  const server = createServer(listener).listen(0, '127.0.0.1')
  await once(server, 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`
}

/** Redirects if the query says so, and otherwise answers with the request. */
const echo: RequestListener = (request, response) => {
  const query = new URLSearchParams(request.url?.split('?')[1])
  const location = query.get('to')
  void text(request).then(body => {
    if (location) response.writeHead(Number(query.get('status') ?? 302), { location }).end()
    else response.end(JSON.stringify({ method: request.method, headers: request.headers, body }))
  })
}

const echoed = async (request: Parameters<typeof web.fetch>[0]) => JSON.parse((await web.fetch(request)).body)

test('any status is a response, with its headers and body', async () => {
  const url = await serve((_, response) =>
    response.writeHead(404, { 'Set-Cookie': ['a=1', 'b=2'] }).end('gone'),
  )
  const expected = {
    url,
    status: 404,
    headers: { 'set-cookie': 'a=1, b=2' },
    truncated: false,
    redirected: false,
  }
  expect(await web.fetch({ url })).toMatchObject({ ...expected, body: 'gone' })
  expect(await web.fetch({ url, method: 'head' })).toMatchObject({ ...expected, body: '' })
})

test.each([
  [302, 'post', 'GET', ''],
  [303, 'PUT', 'GET', ''],
  [301, 'patch', 'PATCH', 'é'],
  [307, 'POST', 'POST', 'é'],
])('after a %i, %s goes on as %s', async (status, given, method, body) => {
  const url = `${await serve(echo)}?to=/next&status=${status}`
  const headers = { 'Content-Length': '99' }
  expect(await echoed({ url, method: given, headers, body: 'é' })).toMatchObject({ method, body })
})

test('credentials follow a redirect within the origin and no further', async () => {
  const [home, other] = [await serve(echo), await serve(echo)]
  const headers = { Cookie: 'secret', 'X-Api-Key': 'secret', Accept: 'text/csv' }
  const login = home.replace('//', '//me:p%40ss@')
  expect((await echoed({ url: `${login}?to=/next`, headers })).headers).toMatchObject({
    cookie: 'secret',
    'x-api-key': 'secret',
    authorization: `Basic ${btoa('me:p@ss')}`,
  })
  const abroad = (await echoed({ url: `${login}?to=${other}`, headers })).headers
  expect(abroad.accept).toBe('text/csv')
  expect(JSON.stringify(abroad)).not.toMatch(/secret|Basic/)
})

test('only HTTP is fetched, also after a redirect, and redirects are bounded', async () => {
  for (const url of ['data:,a', 'file:///absent', 'no address'])
    expect(await codeOf(web.fetch({ url }))).toBe('WEB_INVALID_URL')
  const url = `${await serve(echo)}?to=data:,a`
  await expect(web.fetch({ url })).rejects.toThrow(
    `"data:,a", to which "${url}" redirects, is not an HTTP or HTTPS URL. Only full http:// and https:// addresses are fetched.`,
  )
  let requests = 0
  const loop = await serve((_, response) => response.writeHead(302, { location: `/${++requests}` }).end())
  expect([await codeOf(web.fetch({ url: loop })), requests]).toEqual(['WEB_TOO_MANY_REDIRECTS', 11])
})

test('a request that would say more than it seems to is not sent', async () => {
  let requests = 0
  const url = await serve((_, response) => response.end(String(++requests)))
  const bad: Record<string, string>[] = [
    { a: 'b\r\nc: d' },
    { 'a\nb': 'c' },
    { a: 'b\n' },
    { Host: 'x' },
    { a: '€' },
  ]
  for (const headers of bad) expect(await codeOf(web.fetch({ url, headers }))).toBe('WEB_INVALID_HEADER')
  expect(await codeOf(web.fetch({ url, method: 'GET / HTTP/1.1\r\n' }))).toBe('WEB_INVALID_REQUEST')
  expect(await codeOf(web.fetch({ url, body: 'with GET' }))).toBe('WEB_INVALID_REQUEST')
  expect(requests).toBe(0)
})

test.each([
  ['text/plain; charset=ISO-8859-1', Buffer.from('caf\xe9 \x80', 'latin1'), 'café €'],
  ['text/plain; charset="shift_jis"', Buffer.from('93fa967b', 'hex'), '日本'],
  ['text/html', Buffer.from('<meta charset=koi8-r>\xc4\xc1', 'latin1'), '<meta charset=koi8-r>да'],
  ['text/plain; charset=utf-8', savedAs['UTF-16 BE']('é'), 'é'],
  ['application/json; charset=unheard-of', savedAs['UTF-8 with a BOM']('"é"'), '"é"'],
  ['text/plain', Buffer.from('caf\xe9', 'latin1'), 'café'],
])('a body of the type %s is decoded', async (type, bytes, expected) => {
  const url = await serve((_, response) => response.writeHead(200, { 'content-type': type }).end(bytes))
  expect((await web.fetch({ url })).body).toBe(expected)
})

test('a binary body is refused', async () => {
  const url = await serve((_, response) =>
    response.writeHead(200, { 'content-type': 'image/png' }).end(Buffer.alloc(9)),
  )
  await expect(web.fetch({ url })).rejects.toThrow(
    `"${url}" answered with status 200 and a binary body ("image/png"). Only text can be fetched.`,
  )
})

test('an endless or highly compressed body is cut between characters, and says so', async () => {
  const small = createWeb({ limits: { bodyBytes: 5 } })
  const endless = await serve((_, response) => void response.write('é'.repeat(100)))
  const member = gzipSync('é'.repeat(5_000_000))
  const bomb = await serve((_, response) =>
    response.writeHead(200, { 'content-encoding': 'gzip' }).end(Buffer.concat(Array(200).fill(member))),
  )
  for (const url of [endless, bomb])
    expect(await small.fetch({ url })).toMatchObject({ body: 'éé', truncated: true })
})

test('a body that stalls times out, and an abort closes the connection', async () => {
  const stalled = await serve((_, response) => void response.write('a'))
  await expect(createWeb({ limits: { timeoutMs: 200 } }).fetch({ url: stalled })).rejects.toThrow(
    `Fetching "${stalled}" timed out after 200 ms.`,
  )
  const controller = new AbortController()
  let closed = false
  const url = await serve(request => {
    request.socket.on('close', () => {
      closed = true
    })
    controller.abort()
  })
  expect(await codeOf(web.fetch({ url }, controller.signal))).toBe('WEB_ABORTED')
  await expect.poll(() => closed).toBe(true)
})

test('a broken exchange names its cause', async () => {
  const url = await serve((_, response) => {
    response.writeHead(200, { 'content-length': 100 }).write('short', () => response.socket?.end())
  })
  await expect(web.fetch({ url })).rejects.toThrow(`Fetching "${url}" failed: other side closed`)
})
