import { createRequire } from 'node:module'
import { expect, onTestFinished, test } from 'vitest'
import { certificate, FAR, proxy, useNetworkVariables } from '../../../test/proxy.js'
import { sseServer } from './servers/sse-server.js'
import { connect, httpServer, listen, sessionServer } from './servers/support.js'

const readOnly = name => ({ name, annotations: { readOnlyHint: true } })

test('a call that ran in an expired session is not sent again, and still gets its answer', async () => {
  const { url, state } = await sessionServer()
  const { chat, log } = await connect({ s: { url } })
  const held = chat.call('s.hang', {})
  await expect.poll(() => state.calls).toEqual(['hang'])
  state.sessions.clear()
  expect((await chat.call('s.ping', {})).text).toBe('pong')
  state.held[0]()
  expect([(await held).text, state.calls, log]).toEqual(['pong', ['hang', 'ping'], []])
})

test('a 404 is tried once more in a new session, and not at all without a session', async () => {
  const { url, host, state } = await sessionServer()
  let refused = 0
  // The handshake and the listing ask twice for each session. The third to ask is the call.
  const asked = new Map()
  state.sessions.has = id => asked.set(id, (asked.get(id) ?? 0) + 1).get(id) < 3 || !++refused
  let plainCalls = 0
  const plain = await httpServer([readOnly('ping')], (_params, _id, response) => {
    plainCalls++
    response.writeHead(404).end()
  })
  const { chat } = await connect({ s: { url }, plain })
  expect((await chat.call('s.ping', {})).text).toBe(
    `Error: the MCP server "s" turned away the call to "ping" in its old session and again in a new one, so the call did not run. Cause: ${host} answered HTTP 404 Not Found for a session that it had opened`,
  )
  expect((await chat.call('plain.ping', {})).code).toBe('SERVER_LOST')
  expect([state.opened, refused, plainCalls]).toEqual([2, 2, 1])
})

test("calls and streams outlast the silence at which the host's fetch gives up", async () => {
  useNetworkVariables()
  const mute = await listen(({ url }, response) => url.endsWith('body') && response.write('.'))
  const giveUp = path =>
    fetch(mute.url + path)
      .then(response => response.text())
      .catch(error => error.cause.code)
  // Loads Node's own dispatcher, which is put back afterwards.
  Response.error()
  const undici = createRequire(new URL('../../services/', import.meta.url))('undici')
  const usual = undici.getGlobalDispatcher()
  onTestFinished(() => undici.setGlobalDispatcher(usual))
  undici.setGlobalDispatcher(new undici.Agent({ headersTimeout: 1, bodyTimeout: 1 }))

  const [json, sse] = [await sessionServer(), await sseServer()]
  const { chat } = await connect({ json: { url: json.url }, sse: { url: sse.url } })
  const calls = [chat.call('json.hang', {}), chat.call('sse.hang', {})]
  const held = () => [...json.state.held, ...sse.state.held]
  await expect.poll(held).toHaveLength(2)
  expect(await Promise.all([giveUp(''), giveUp('/body')])).toEqual([
    'UND_ERR_HEADERS_TIMEOUT',
    'UND_ERR_BODY_TIMEOUT',
  ])
  for (const answer of held()) answer()
  expect((await Promise.all(calls)).map(result => result.text)).toEqual(['pong', 'pöng'])
})

test('servers are reached through the proxy, and one on loopback directly', async () => {
  const tls = certificate()
  const through = await proxy({ login: 'me:hunter2' })
  const [plain, secure, near] = [await sessionServer(), await sseServer({ tls }), await sessionServer()]
  const address = `http://me:hunter2@${through.host}`
  useNetworkVariables({ http_proxy: address, HTTPS_PROXY: address, REQUESTS_CA_BUNDLE: tls.file })
  const { servers, chat } = await connect({
    plain: { url: plain.url.replace('127.0.0.1', FAR) },
    secure: { url: `https://${FAR}:${secure.port}/sse` },
    near: { url: near.url },
    tunnel: { url: 'https://blocked.oda.test/mcp' },
    forward: { url: 'http://blocked.oda.test/mcp' },
  })
  const results = await Promise.all(['plain', 'secure', 'near'].map(name => chat.call(`${name}.ping`, {})))
  expect(results.map(result => result.text)).toEqual(['pong', 'pöng', 'pong'])
  expect(through.seen.join()).not.toContain('127.0.0.1')
  expect((await servers.settled()).slice(3).map(({ problem }) => problem)).toEqual([
    `blocked.oda.test cannot be reached: the proxy ${through.host} (from HTTPS_PROXY) refused the request with HTTP 403. A host that needs no proxy belongs in NO_PROXY.`,
    'blocked.oda.test answered HTTP 403. This answer may be from the proxy in http_proxy, not from the server.',
  ])
})

test('a server whose certificate is not trusted is reported with the variables to set', async () => {
  const { port } = await sseServer({ tls: certificate() })
  useNetworkVariables()
  const { servers } = await connect({ s: { url: `https://127.0.0.1:${port}/sse` } })
  expect((await servers.settled())[0].problem).toBe(
    `127.0.0.1:${port} cannot be reached: the certificate is not trusted (self-signed certificate). Name its authority's PEM file in NODE_EXTRA_CA_CERTS or SSL_CERT_FILE.`,
  )
})

test("a stdio server gets the variables unless it has its own, and the proxy's password is never shown", async () => {
  const names = ['HTTPS_PROXY', 'no_proxy', 'SSL_CERT_FILE', 'http_proxy', 'HTTP_PROXY']
  useNetworkVariables({
    HTTPS_PROXY: 'http://me:hunter2@127.0.0.1:1',
    no_proxy: 'a.test',
    SSL_CERT_FILE: '/ca.pem',
    http_proxy: 'inherited',
  })
  const script = `console.error(${JSON.stringify(names)}.map(name => process.env[name] ?? '-').join(' '))`
  const { servers } = await connect({
    s: { command: process.execPath, args: ['-e', script], env: { HTTP_PROXY: 'own' } },
  })
  expect((await servers.settled())[0].problem).toBe(
    'it exited with code 0. Its stderr ended with:\nhttp://[secret]@127.0.0.1:1 a.test /ca.pem - own',
  )
})
