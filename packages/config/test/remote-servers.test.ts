import { expect, test } from 'vitest'
import { saved } from './support.js'

const remote = more => saved({ mcpServers: { a: { url: 'http://127.0.0.1:1/sse', ...more } } })

test.each([
  [{ type: 'sse' }, 'sse'],
  [{ transport: 'SSE' }, 'sse'],
  [{ transportType: 'sse' }, 'sse'],
  [{ transport: { type: 'sse' } }, 'sse'],
  [{ type: 'streamable-http' }, undefined],
])('%j gives the type %s', async (more, type) => {
  const { servers, warnings } = await remote(more).load()
  expect([servers.a.type, warnings]).toEqual([type, []])
})

test.each(['http://localhost:7777/oauth/callback', 'http://127.0.0.1/back', 'http://[::1]:7777'])(
  'the redirect address %s is kept as written',
  async redirectUri => {
    const { servers, warnings } = await remote({ oauth: { redirectUri, callbackPort: 7777 } }).load()
    expect([servers.a.oauth.redirectUri, warnings]).toEqual([redirectUri, []])
  },
)

test.each(['https://localhost/back', 'http://localhost.test/back', 'http://localhost:99999/', 7])(
  'the redirect address %s is ignored with a warning, and the server stays',
  async redirectUri => {
    const { servers, warnings } = await remote({ oauth: { clientId: 'c', redirectUri } }).load()
    expect(servers.a.oauth).toEqual({ clientId: 'c' })
    expect(warnings).toEqual([expect.stringContaining('oauth.redirectUri: this is ignored, because a login')])
  },
)

test('a callbackPort that the redirect address contradicts gets a warning', async () => {
  expect(await remote({ oauth: { redirectUri: 'http://localhost:1/', callbackPort: 2 } }).warnings()).toEqual(
    [expect.stringContaining('"callbackPort" is ignored, because "redirectUri" is given too.')],
  )
})
