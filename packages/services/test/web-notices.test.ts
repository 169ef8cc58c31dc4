import { once } from 'node:events'
import { createServer } from 'node:http'
import { afterAll, expect, test } from 'vitest'
import { createWeb } from '../src/index.js'

/** Answers with the status, headers and bytes that the query names. */
async function serve() {
  const server = createServer((request, response) => {
    const query = new URLSearchParams(request.url.split('?')[1])
    const { status = 200, headers = {}, hex = '' } = JSON.parse(query.get('answer') ?? '{}')
    response.writeHead(status, headers).end(Buffer.from(hex, 'hex'))
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  afterAll(() => server.close().closeAllConnections())
  return `http://127.0.0.1:${server.address().port}`
}

const [home, other] = [await serve(), await serve()]
const web = createWeb({ limits: { bodyBytes: 8 } })
const typed = (type, hex) => ({ headers: { 'content-type': type }, hex })
const redirect = (status, location, more = {}) => ({ status, headers: { location, ...more } })
const post = { method: 'POST', body: '{}', headers: { 'content-type': 'application/json' } }

async function fetched(answer, request = {}, origin = home) {
  const notices = []
  const url = `${origin}/?${new URLSearchParams({ answer: JSON.stringify(answer) }).toString()}`
  const { body } = await web.fetch({ url, ...request, notice: text => notices.push(text) })
  return { body, notices }
}

const NOT_UTF8 =
  'The body is not UTF-8 and names no charset that is known, so it was read as Windows-1252. If it has another encoding, its non-ASCII characters are wrong.'
const DAMAGED =
  'Some bytes of the body are not valid utf-8, and were replaced with U+FFFD. Do not save the text as a copy of the original.'

test.each([
  ['in another encoding that it does not name', typed('text/plain', '93fa'), '“ú', [NOT_UTF8]],
  [
    'in an unknown charset',
    typed('text/plain; charset=cp437', '82'),
    '‚',
    [
      `The response names the charset "cp437", which is not known and was ignored. Check the body's non-ASCII characters.`,
      NOT_UTF8,
    ],
  ],
  ['that breaks its charset', typed('text/plain; charset=utf-8', '61ff62'), 'a\ufffdb', [DAMAGED]],
  ['that the server cut inside a character', typed('text/plain', 'c3a9e282'), 'é\ufffd', [DAMAGED]],
  [
    'that is binary under a text type',
    typed('text/plain', '610062'),
    'a\0b',
    [
      'The body was read as text because its type is "text/plain", but it looks binary or compressed. Do not save the text as a copy of the original.',
    ],
  ],
  [
    'past the limit',
    typed('text/plain', '61'.repeat(7) + 'c3a9'),
    'aaaaaaa',
    [
      'The body is longer than 8 bytes, and only its start was fetched. Ask for the rest with a Range header, or for less.',
    ],
  ],
])('a body %s gets a notice', async (_what, answer, body, notices) => {
  expect(await fetched(answer)).toEqual({ body, notices })
})

test.each([
  [
    'a redirect that drops the body',
    redirect(301, '/'),
    post,
    'A 301 redirect turned the POST into a GET without the body, and this is the answer to that GET. If the POST was meant for the new address, send it there.',
  ],
  [
    'a redirect that drops headers',
    redirect(307, other),
    { headers: { Authorization: 'secret', Accept: 'text/csv', 'X-Key': 'secret' } },
    `A redirect led to another origin, ${other}, which was not sent these headers: "authorization", "x-key". If you trust it with them, fetch its address directly.`,
  ],
  [
    'a redirect that sets a cookie',
    redirect(302, '/', { 'set-cookie': 'a=1' }),
    {},
    `A redirect from ${home} set cookies, which were neither sent on nor returned. If the site needs them, use a client that keeps cookies, such as curl.`,
  ],
  [
    'a redirect with a login',
    redirect(302, home.replace('//', '//me:secret@')),
    {},
    "The user name and password in a redirect's address were not sent.",
  ],
  [
    'joining cookies that have commas',
    { headers: { 'set-cookie': ['a=1; Expires=Wed, 01 Jan 2031 00:00:00 GMT', 'b=2'] } },
    {},
    'The response has several Set-Cookie headers, which were joined with ", ". A cookie has a comma of its own, so do not split them at every comma.',
  ],
  [
    'a header that is given twice',
    {},
    { headers: { Accept: 'a/b', accept: 'c/d' } },
    'The header "accept" was given twice in different case, and only the last value was sent. Give it once, with all its values.',
  ],
  [
    'a length that is not the length',
    {},
    { ...post, headers: { ...post.headers, 'Content-Length': '99' } },
    'The header "content-length" was not sent as given, because the HTTP client sets it. Leave it out.',
  ],
  [
    'a body without a type',
    {},
    { ...post, headers: {} },
    'The request has a body and no Content-Type, so it was sent as text/plain. Set that header if the body is JSON or a form.',
  ],
])('%s gets a notice', async (_what, answer, request, notice) => {
  expect((await fetched(answer, request)).notices).toEqual([notice])
})

test('a login in the address gives way to the header, with a notice', async () => {
  const { notices } = await fetched(
    {},
    { headers: { authorization: 'a' } },
    home.replace('//', '//me:secret@'),
  )
  expect(notices).toEqual([
    'The user name and password in the address were not sent, because an Authorization header was given.',
  ])
})

test.each([
  [typed('text/plain', 'c3a9efbfbd'), {}],
  [typed('text/plain; charset=shift_jis', '93fa'), {}],
  [typed('text/plain; charset=utf-16le', 'e5650030'), {}],
  [typed('text/plain; charset=cp437', '61'), {}],
  [{ headers: { 'set-cookie': ['a=1', 'b=2'] } }, {}],
  [redirect(303, other), { headers: { accept: 'text/csv' } }],
  [redirect(307, '/'), { ...post, headers: { ...post.headers, 'content-length': '2', authorization: 'a' } }],
])('an exchange that loses nothing has no notice: %j', async (answer, request) => {
  expect((await fetched(answer, request)).notices).toEqual([])
})
