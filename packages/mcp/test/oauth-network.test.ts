import { request as httpRequest } from 'node:http'
import { networkInterfaces } from 'node:os'
import { pipeline } from 'node:stream'
import { defaultCatalog } from '@oda/error-catalog'
import { createFetch } from '@oda/services/internal'
import { expect, test } from 'vitest'
import { certificate, FAR, proxy, serve, useNetworkVariables } from '../../../test/proxy.js'
import { login } from '../src/oauth/login.js'
import { setUp } from './oauth/support.js'
import { sseServer } from './servers/sse-server.js'
import { connect } from './servers/support.js'

const client = { clientId: 'fixed', clientSecret: 'fixed-client-secret' }
const hasIpv6 = Object.values(networkInterfaces())
  .flat()
  .some(({ address }) => address === '::1')

async function freePort() {
  const { port, stop } = await serve(() => {})
  stop()
  return port
}

/** A person whose browser takes every name in the redirect address for `hostname`. */
const browserAt = hostname => url =>
  void fetch(url, { redirect: 'manual' }).then(({ headers }) =>
    fetch(Object.assign(new URL(headers.get('location')), { hostname })),
  )

test.each([
  ['http://localhost:PORT/oauth/back', port => ({ redirectUri: `http://localhost:${port}/oauth/back` })],
  ['http://localhost:PORT', port => ({ redirectUri: `http://localhost:${port}` })],
  ['http://localhost:PORT/back', callbackPort => ({ redirectUri: 'http://localhost/back', callbackPort })],
  ['http://localhost:PORT/callback', callbackPort => ({ callbackPort })],
  ['http://127.0.0.1:PORT/callback', callbackPort => ({ callbackPort })],
])('a client that is registered with %s signs in', async (registered, oauthFor) => {
  const port = await freePort()
  const redirectUri = registered.replace('PORT', port)
  const remote = await setUp({ redirectUri }, { oauth: { ...client, ...oauthFor(port) } })
  await remote.signIn({ open: browserAt('127.0.0.1') })
  expect(await (await remote.connect())()).toBe('ada')
})

test.skipIf(!hasIpv6)('a browser that takes localhost for ::1 finds the sign-in', async () => {
  const { signIn, stored } = await setUp({}, { oauth: { redirectUri: 'http://localhost/callback' } })
  await signIn({ open: browserAt('[::1]') })
  expect(stored().logins).toHaveLength(1)
})

test('a redirect address on another computer is refused', async () => {
  const { signIn } = await setUp({}, { oauth: { redirectUri: `http://${FAR}/callback` } })
  await expect(signIn()).rejects.toThrow(
    'the "oauth.redirectUri" of "tracker" must be an http:// address on localhost, 127.0.0.1 or [::1].',
  )
})

test('a login and its renewal follow the proxy and CA variables', async () => {
  const [tls, through] = [certificate(), await proxy({ login: 'me:hunter2' })]
  const remote = await setUp({ tls, hostname: FAR })
  useNetworkVariables({ HTTPS_PROXY: `me:wrong-word@${through.host}`, SSL_CERT_FILE: tls.file })
  await expect(remote.signIn()).rejects.toThrow(
    `the proxy ${through.host} (from HTTPS_PROXY) refused the request with HTTP 407. Check the user and password in HTTPS_PROXY.`,
  )
  useNetworkVariables({ HTTPS_PROXY: `me:hunter2@${through.host}`, SSL_CERT_FILE: tls.file })
  await remote.signIn({ open: url => void createFetch(defaultCatalog)(url) })
  remote.expire()
  expect([await (await remote.connect())(), remote.seen.refreshes]).toEqual(['ada', 1])
})

test('an SSE server that asks for a token only on its own routes gets a login, and a renewed one', async () => {
  const sse = await sseServer()
  function front(request, response, isSignedIn) {
    const { method, headers } = request
    const path = request.url === '/mcp' ? '/sse' : request.url
    if (!/^\/(sse|messages)/.test(path)) return false
    if (!isSignedIn && !(method === 'POST' && path === '/sse')) {
      const challenge = `Bearer resource_metadata="http://${headers.host}/resource", scope="stream"`
      return response.writeHead(401, { 'www-authenticate': challenge }).end()
    }
    const onward = httpRequest(new URL(path, sse.url), { method, agent: false }, answer =>
      pipeline(answer, response.writeHead(answer.statusCode, answer.headers), () => {}),
    )
    return pipeline(request, onward, () => {})
  }
  const { url, tokenFile, expire, seen } = await setUp({ front })
  const { chat } = await connect({ s: { url } }, { tokenFile })
  expect((await chat.call('s.ping', {})).code).toBe('LOGIN_REQUIRED')
  await login('s', { url }, { tokenFile, open: browserAt('127.0.0.1') })
  expect((await chat.call('s.ping', {})).text).toBe('pöng')
  expire()
  expect((await chat.call('s.ping', {})).text).toBe('pöng')
  expect(seen).toMatchObject({ refreshes: 1, authorizations: [{ scope: 'stream' }] })
})
