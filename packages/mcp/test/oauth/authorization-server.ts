import { createHash, randomUUID } from 'node:crypto'
import { text } from 'node:stream/consumers'
import { serve } from '../../../../test/proxy.js'

/** An MCP server with one tool, and its authorization server, which checks PKCE and rotates refresh tokens. */
export async function protectedServer(settings = {}) {
  const clients = new Map([['fixed', { client_secret: 'fixed-client-secret' }]])
  const [codes, accessTokens, refreshTokens] = [new Map(), new Set(), new Set()]
  const seen = { registrations: 0, refreshes: 0, authorizations: [], issued: [], requests: [] }
  const issue = () => seen.issued[seen.issued.push(randomUUID()) - 1]
  const issuer = () => origin + (settings.issuerPath ?? '')

  function token({ form, headers }) {
    const basic = headers.authorization && atob(headers.authorization.slice(6)).split(':')
    const [id, secret] = basic || [form.get('client_id'), form.get('client_secret') ?? undefined]
    if (!clients.has(id) || clients.get(id).client_secret !== secret)
      return [401, { error: 'invalid_client', error_description: `wrong secret ${secret}` }]
    if (form.get('resource') !== url) return [400, { error: 'invalid_target' }]
    const refreshToken = form.get('refresh_token')
    if (refreshToken) seen.refreshes++
    if (settings.tokenError)
      return [
        400,
        { error: settings.tokenError, error_description: `for ${refreshToken ?? form.get('code')}` },
      ]
    const challenge = createHash('sha256')
      .update(form.get('code_verifier') ?? '')
      .digest('base64url')
    const isGood = refreshToken
      ? refreshTokens.delete(refreshToken)
      : codes.get(form.get('code')) === challenge
    if (!isGood) return [400, { error: 'invalid_grant' }]
    const [access_token, refresh_token] = [issue(), issue()]
    accessTokens.add(access_token)
    refreshTokens.add(refresh_token)
    return [200, { access_token, refresh_token, token_type: 'Bearer', expires_in: 3600 }]
  }

  async function mcp({ method, headers, body }) {
    seen.requests.push(headers.authorization)
    if (!settings.open && !accessTokens.has(headers.authorization?.slice(7))) {
      await settings.beforeRejecting?.()
      return [401, {}, { 'www-authenticate': `Bearer resource_metadata="${origin}/resource", scope="read"` }]
    }
    if (settings.needsScope)
      return [403, {}, { 'www-authenticate': 'Bearer error="insufficient_scope", scope="write"' }]
    if (method !== 'POST') return [405, {}]
    const { id, method: asked } = JSON.parse(body)
    if (id === undefined) return [202, {}]
    const result = {
      initialize: {
        protocolVersion: '2025-11-25',
        capabilities: { tools: {} },
        serverInfo: { name: 'tracker', version: '1' },
      },
      'tools/list': {
        tools: [{ name: 'whoami', inputSchema: { type: 'object' }, annotations: { readOnlyHint: true } }],
      },
      'tools/call': { content: [{ type: 'text', text: 'ada' }] },
    }[asked]
    return [
      200,
      { jsonrpc: '2.0', id, ...(result ? { result } : { error: { code: -32601, message: 'unknown' } }) },
    ]
  }

  const metadata = () => [
    200,
    {
      issuer: issuer(),
      authorization_endpoint: `${origin}/authorize`,
      token_endpoint: `${origin}/token`,
      registration_endpoint: `${origin}/register`,
      response_types_supported: ['code'],
      code_challenge_methods_supported: ['S256'],
      token_endpoint_auth_methods_supported: ['none', 'client_secret_basic'],
      ...settings.metadata,
    },
  ]
  const routes = {
    '/mcp': mcp,
    '/token': token,
    '/resource': () => [200, { resource: url, authorization_servers: [issuer()], ...settings.resource }],
    '/.well-known/oauth-authorization-server': metadata,
    '/.well-known/oauth-authorization-server/other': metadata,
    '/register': ({ body }) => {
      const client = { ...JSON.parse(body), client_id: `client-${++seen.registrations}` }
      if (client.token_endpoint_auth_method !== 'none') client.client_secret = issue()
      clients.set(client.client_id, client)
      return [201, client]
    },
    '/authorize': ({ query }) => {
      if (settings.redirectUri && query.get('redirect_uri') !== settings.redirectUri) return [400, {}]
      seen.authorizations.push(Object.fromEntries(query))
      const code = issue()
      codes.set(code, query.get('code_challenge'))
      const answer = new URLSearchParams({
        state: query.get('state'),
        ...(settings.denial ?? { code }),
        iss: settings.iss ?? issuer(),
      })
      return [302, {}, { location: `${query.get('redirect_uri')}?${answer}` }]
    },
  }
  async function respond(request, response) {
    const { pathname, searchParams: query } = new URL(request.url, origin)
    const { method, headers } = request
    if (settings.front?.(request, response, accessTokens.has(headers.authorization?.slice(7)))) return
    const body = await text(request)
    const route =
      (settings.open && pathname !== '/mcp') || pathname === settings.missing ? undefined : routes[pathname]
    const [status, json, more] = (await route?.({
      method,
      headers,
      body,
      query,
      form: new URLSearchParams(body),
    })) ?? [404, {}]
    response.writeHead(status, { 'content-type': 'application/json', ...more }).end(JSON.stringify(json))
  }
  const { port } = await serve((request, response) => void respond(request, response), settings.tls)
  const origin = `${settings.tls ? 'https' : 'http'}://${settings.hostname ?? '127.0.0.1'}:${port}`
  const url = `${origin}/mcp`
  return { url, settings, seen, expire: () => accessTokens.clear(), revoke: () => refreshTokens.clear() }
}
