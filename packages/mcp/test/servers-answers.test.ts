import { Readable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { assertProperty } from '../../../test/property.js'
import { outlineOf } from '../src/messages/outline.js'
import { keepDigits } from '@oda/lossless-json/internal'
import { connect, httpServer, patiently, scripted } from './servers/support.js'

const ID = '7234567890123456789'
const answer = result => `{"jsonrpc":"2.0","id":$id,"result":${result}}`
const NULL_ERROR = '{"jsonrpc":"2.0","id":null,"error":{"code":-32700,"message":"Parse error"}}'
const quoted = paths =>
  `Numbers that JavaScript cannot hold exactly are given as strings, with all their digits, as at ${paths}. Number() rounds them, which is fine for a sum but not for an id. No tool can be sent one exactly, except as a string.`
const unreadable = cause =>
  `Error: the answer of the MCP server "s" to "say" could not be read. The call may have taken effect and was not repeated. Cause: ${cause}`

/** Like the scripted stdio server: `say` sends its text as it is, and `flood` sends more than any limit. */
function overHttp(contentType, before = '', after = '') {
  const tools = ['say', 'flood'].map(name => ({ name, annotations: { readOnlyHint: true } }))
  return httpServer(tools, ({ name, arguments: { text, status = 200, open } }, id, response) => {
    response.writeHead(status, { 'content-type': contentType }).write(before)
    if (name === 'say') return response[open ? 'write' : 'end'](text.replaceAll('$id', id) + after, 'latin1')
    const mebibyte = Buffer.alloc(2 ** 20, 'x')
    const endless = function* () {
      while (true) yield mebibyte
    }
    return pipeline(Readable.from(endless()), response).catch(() => {})
  })
}

const SERVERS = {
  stdio: () => scripted().config,
  json: () => overHttp('application/json'),
  events: () => overHttp('text/event-stream', ': hello\r\n\r\nid: 1\r\ndata: ', '\r\n\r\n'),
}

async function saying(transport) {
  const connected = await connect({ s: await SERVERS[transport]() })
  return { ...connected, say: (text, more?) => connected.chat.call('s.say', { text, ...more }) }
}

describe.each(Object.keys(SERVERS))('over %s', transport => {
  test('the digits of a number survive in the value, in raw and in the details of an error', async () => {
    const { run } = await saying(transport)
    const data = `{"rows":[{"id":${ID}},{"id":-${ID}}],"price":0.12345678901234567890123,"huge":1e999,"n":1.50}`
    const texts = [
      answer(`{"structuredContent":${data}}`),
      answer(`{"isError":true,"structuredContent":${data}}`),
      `{"jsonrpc":"2.0","id":$id,"error":{"code":-32000,"message":"no","data":${data}}}`,
    ]
    const { value, text } =
      await run(`const [good, failed, refused] = ${JSON.stringify(texts)}.map(text => ({ text }))
      const details = args => tools.s.say(args).catch(error => error.data)
      return [await tools.s.say(good), (await tools.s.say.raw(good)).structuredContent, await details(failed), await details(refused)]`)
    const exact = {
      rows: [{ id: ID }, { id: `-${ID}` }],
      price: '0.12345678901234567890123',
      huge: '1e999',
      n: 1.5,
    }
    expect(value.value).toEqual([exact, exact, exact, exact])
    expect(text.split('\n').slice(-2)).toEqual([
      `Notice from s.say (3 times): ${quoted('structuredContent.rows[0].id, structuredContent.price, structuredContent.huge')}`,
      `Notice from s.say: ${quoted('data.rows[0].id, data.price, data.huge')}`,
    ])
  })

  test('a minus zero, a repeated key and bytes that are not UTF-8 are told of', async () => {
    const { say } = await saying(transport)
    const { value, text } = await say(answer('{"structuredContent":{"a":-0.0,"b":1,"b":2,"c":"caf\u00e9"}}'))
    expect(value).toEqual({ a: 0, b: 2, c: 'caf\ufffd' })
    expect(text.split('\n').slice(1)).toEqual([
      "Notice from s.say: The server's -0 is given as 0, as at structuredContent.a.",
      'Notice from s.say: The server sent a key twice in one object, as at structuredContent.b. Only its last value is kept.',
      "Notice from s.say: The server's answer is not valid UTF-8. The bytes that could not be read are given as U+FFFD, so do not write this text back.",
    ])
    expect((await say(answer('{"content":"caf\u00c3\u00a9"}'))).text).toBe('café')
  })

  test('an answer whose id is a string, or that comes in a batch, is taken', async () => {
    const { say, log } = await saying(transport)
    expect((await say('{"jsonrpc":"2.0","id":"$id","result":{"content":"hi"}}')).text).toBe('hi')
    expect((await say(`[${answer('{"content":"hi"}')}]`)).text).toBe('hi')
    expect(log).toEqual([])
  })

  test('an answer that cannot be read is logged, and fails its own call', async () => {
    const { say, log } = await saying(transport)
    const cases = [
      [`Loading... ${answer('{}')}`, 'with other text before it on the same line'],
      ['{"result":{"id":1,"n":NaN},"jsonrpc":"2.0","id":$id}', 'with NaN in it, which is not JSON'],
      ['{"jsonrpc":"2.0","id":$id,"result":{"con', 'that is not valid JSON'],
      ['{"id":$id,"result":{}}', 'without "jsonrpc": "2.0"'],
    ]
    const results = await Promise.all(
      [...cases, [answer('{"content":"hi"}')]].map(([text]) => say(text, { open: transport === 'events' })),
    )
    const anyId = text => text.replace(/"id":\d+(?!,"n")/, '"id":$id')
    const causes = cases.map(([text, fault]) => `it sent a message ${fault}: ${text}`)
    expect(results.map(({ text }) => anyId(text))).toEqual([...causes.map(unreadable), 'hi'])
    expect(new Set(log.map(anyId))).toEqual(new Set(causes.map(cause => `[mcp:s] ${cause}`)))
  })

  test('an error with a null id fails the call that it must belong to', async () => {
    const { say } = await saying(transport)
    const [failed, other] = await Promise.all([say(NULL_ERROR), say(answer('{"content":"hi"}'))])
    expect([failed.text, other.text]).toEqual([
      transport === 'stdio'
        ? unreadable(`it sent an answer that names no request: ${NULL_ERROR}`)
        : 'Error: the MCP server "s" failed the call to "say": Parse error',
      'hi',
    ])
  })

  test('an answer is cut off at 128 MiB, and the next call works', async () => {
    const { chat, say } = await saying(transport)
    expect((await chat.call('s.flood', {})).text).toMatch(/Cause: it sent a message of more than 128 MiB$/)
    expect((await say(answer('{"content":"hi"}'))).text).toBe('hi')
  })
})

test('the details of a JSON-RPC error under an HTTP error reach the program', async () => {
  const { run } = await saying('json')
  const text = `{"jsonrpc":"2.0","id":$id,"error":{"code":-32000,"message":"no","data":{"id":${ID}}}}`
  const { value } = await run(
    `return tools.s.say(${JSON.stringify({ text, status: 422 })}).catch(e => e.data)`,
  )
  expect(value.value).toEqual({ id: ID })
})

test('a JSON body that answers something else fails the call', async () => {
  const { say } = await saying('json')
  expect((await say('')).text).toBe(unreadable('it sent no answer to the request, but: (nothing)'))
  expect((await say('{"jsonrpc":"2.0","id":0,"result":{}}')).code).toBe('SERVER_ANSWER_UNREADABLE')
})

test('an event stream that breaks off is resumed from its last id, and its answer is read exactly', async () => {
  let call
  const { url } = await httpServer(
    [{ name: 'slow', annotations: { readOnlyHint: true } }],
    (_params, id, response) => {
      call = id
      response.writeHead(200, { 'content-type': 'text/event-stream' }).end('retry: 1\nid: first\ndata:\n\n')
    },
    ({ headers }, response) => {
      if (headers['last-event-id'] !== 'first') return response.writeHead(405).end()
      const data = answer(`{"structuredContent":\ndata: [${ID}]}`).replace('$id', call)
      return response
        .writeHead(200, { 'content-type': 'text/event-stream' })
        .end(`id: last\ndata: ${data}\n\n`)
    },
  )
  expect((await (await connect({ s: { url } })).chat.call('s.slow', {})).value).toEqual([ID])
})

test('debug lines that quote a request or its answer fail nothing, and a banner is logged once', async () => {
  const { say, log } = await saying('stdio')
  const real = answer('{"content":"hi"}')
  expect((await say(`Ready\n{"level":"warn","id":$id,"error":"slow"}\n${real}`)).text).toBe('hi')
  expect(log).toEqual([
    '[mcp:s] it sent text that is no JSON-RPC message: Ready (such text is skipped, and logged only this once)',
  ])
  expect((await say(`got {"jsonrpc":"2.0","id":$id,"method":"x"}\nsending ${real}\n${real}`)).text).toBe('hi')
})

test('a run that ends while two calls wait mentions what may have been its answer', async () => {
  const { chat, log } = await saying('stdio')
  const caller = new AbortController()
  const code = `await Promise.all([tools.s.hang(), tools.s.say(${JSON.stringify({ text: NULL_ERROR })})])`
  const running = chat.call('run_code', { code }, { signal: caller.signal })
  const problem = `it sent an answer that names no request: ${NULL_ERROR}`
  await expect.poll(() => log, patiently).toEqual([`[mcp:s] ${problem}`])
  caller.abort()
  const { text } = await running
  expect(text.split('\n').at(-1)).toBe(
    `Notice from s.say: The call was given up, but the server may have answered it, so check whether it took effect. While it waited, ${problem}`,
  )
})

test('a call that is given up mentions an answer that lacks its line end', async () => {
  const { chat, log } = await saying('stdio')
  const caller = new AbortController()
  const call = chat.call('s.say', { text: 'Ready\n{"jsonrpc"', end: '' }, { signal: caller.signal })
  await expect.poll(() => log, patiently).toHaveLength(1)
  caller.abort()
  expect((await call).text).toMatch(/While it waited, it has not ended its last line: \{"jsonrpc"$/)
})

test('a handshake whose answer cannot be read fails at once, and without secrets', async () => {
  const config = { ...scripted({ junk: 'hunter2-key ' }).config, env: { API_KEY: 'hunter2-key' } }
  const [{ problem }] = await (await connect({ s: config }, { handshakeMs: 600_000 })).servers.settled()
  expect(problem).toMatch(
    /^it sent a message with other text before it on the same line: \[secret\] \{"jsonrpc"/,
  )
})

test.each([
  '9007199254740992',
  '1700000000000000000',
  '0.10000000000000001',
  '3.3333333333333333',
  '1E3',
  '1e+21',
  '5e-324',
  '0.0',
])('%s stays a number', literal => expect(keepDigits(`[${literal}]`).text).toBe(`[${literal}]`))

test.each(['9007199254740993', '1152921504606846976', '9007199254740993.0', '12345678901234.567', '1e-999'])(
  '%s is put in quotes',
  literal =>
    expect(keepDigits(`[${literal}, "\\\\", "\\"${literal}"]`).text).toBe(
      `["${literal}", "\\\\", "\\"${literal}"]`,
    ),
)

test('what JavaScript wrote is read unchanged, and its id is found at either end', () => {
  const property = fc.property(fc.jsonValue(), fc.nat(), (value, id) => {
    const result = { id: 'inner', value, more: [{ id: -1 }] }
    for (const message of [
      { jsonrpc: '2.0', id, result },
      { result, id, jsonrpc: '2.0' },
    ]) {
      const text = JSON.stringify(message)
      expect(keepDigits(text)).toEqual({ text, changes: { quoted: [], zeroed: [], repeated: [] } })
      expect(outlineOf(`Loading {1}... ${text}`)).toEqual({ kind: 'response', id, isJsonRpc: true })
    }
  })
  assertProperty(property, { seed: 4 })
})
