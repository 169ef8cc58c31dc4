import { createInterface } from 'node:readline'
import { expect, test } from 'vitest'
import { connected, NEW, OLD, PAIRS, program, serve, textOf } from './gateway/served.js'

/** Sends the gateway bytes that no client library would write. Each character is one byte. */
async function rawClient({ transport, revision }) {
  const log = []
  const served = await serve({ transport, toolMode: 'direct', log: line => log.push(line) })
  const lines = createInterface({ input: served.stdout })[Symbol.asyncIterator]()
  const headers = { 'content-type': 'application/json', accept: 'application/json, text/event-stream' }
  async function send(text) {
    const body = Buffer.from(`${text}\n`, 'latin1')
    if (transport === 'stdio') {
      served.stdin.write(body)
      return JSON.parse((await lines.next()).value)
    }
    const response = await fetch(served.gateway.url, { method: 'POST', headers, body })
    if (revision === OLD) headers['mcp-session-id'] ??= response.headers.get('mcp-session-id')
    return JSON.parse(/\{.*\}/.exec(await response.text())[0])
  }
  const params = { protocolVersion: OLD, capabilities: {}, clientInfo: { name: 'test', version: '1' } }
  const envelope = {
    'io.modelcontextprotocol/protocolVersion': NEW,
    'io.modelcontextprotocol/clientCapabilities': {},
  }
  if (revision === OLD) await send(JSON.stringify({ jsonrpc: '2.0', id: 0, method: 'initialize', params }))
  else Object.assign(headers, { 'mcp-protocol-version': NEW, 'mcp-method': 'tools/call', 'mcp-name': 'free' })
  const meta = JSON.stringify(revision === NEW ? envelope : {})
  const call = args =>
    send(
      `{"method":"tools/call","params":{"name":"free","arguments":${args},"_meta":${meta}},"jsonrpc":"2.0","id":7}`,
    )
  return { ...served, log, send, call }
}

test.each(PAIRS)(
  'arguments that parsing would change run nothing, over $transport in $revision',
  async pair => {
    const { call, effects } = await rawClient(pair)
    for (const [args, message] of [
      [
        '{"rows":[{"id":7234567890123456789}]}',
        'arguments.rows[0].id is 7234567890123456789, which a JavaScript number cannot hold exactly, so nothing ran. Send it as a string, or with fewer digits.',
      ],
      ['{"n":1,"n":2}', 'arguments.n is given twice, so nothing ran. Send each key once.'],
      ['{"n":"caf\u00e9"}', 'this request is not valid UTF-8, so nothing ran.'],
    ]) {
      expect((await call(args)).result).toMatchObject({
        isError: true,
        content: [{ text: `Error: ${message}` }],
      })
    }
    await call('{"n":0.100000000000000000001,"id":"7234567890123456789"}')
    expect(effects).toEqual(['free 0.1'])
  },
)

test('a request on stdio that is too large or unreadable is refused, and the gateway goes on', async () => {
  const { call, send, log } = await rawClient({ transport: 'stdio', revision: OLD })
  const [tooLarge, unreadable] = [
    'this message is larger than 32 MiB, so nothing ran. Send less at a time.',
    'this line is not one JSON-RPC message, so nothing ran.',
  ]
  const large = `{"id":1,"n":"${'x'.repeat(34_000_000)}"}`
  const refusal = (id, code, message) => ({ jsonrpc: '2.0', id, error: { code, message } })
  expect(await call(large)).toEqual(refusal(7, -32600, tooLarge))
  expect(await send(`{"jsonrpc":"2.0","id":"a","method":"ping","params":${large}}`)).toEqual(
    refusal('a', -32600, tooLarge),
  )
  expect(await call('{"n":NaN}')).toEqual(refusal(7, -32700, unreadable))
  expect(await send('{"id":8,"method":"ping"}')).toEqual(refusal(8, -32600, unreadable))
  expect(textOf((await call('{"n":3}')).result)).toBe('3')
  expect(log).toEqual([tooLarge, tooLarge, unreadable, unreadable].map(line => `MCP client: ${line}`))
})

test('notices survive the cut of a long result, of a run and of a direct call', async () => {
  const { oda, client } = await connected({
    transport: 'stdio',
    revision: NEW,
    toolMode: 'both',
    maxResultCharacters: 1000,
  })
  const notices = ['a', 'b'].map(letter => letter.repeat(300))
  const execute = (_args, { notice }) => {
    for (const text of notices) notice(text)
    return { rows: 'x'.repeat(5000) }
  }
  oda.addTools([{ name: 'long', description: 'Has much to say.', execute }])
  for (const request of [program('return tools.long()'), { name: 'long' }]) {
    const text = textOf(await client.callTool(request))
    expect(text.length).toBeLessThanOrEqual(1000)
    expect(text.split('\n').slice(-2)).toEqual(notices.map(notice => `Notice from long: ${notice}`))
  }
})
