import {
  discoverOAuthServerInfo,
  extractWWWAuthenticateParams,
  type FetchLike,
  type OAuthDiscoveryState,
} from '@modelcontextprotocol/client'
import { Refusal } from '@oda/error-catalog'
import { WRONG_TRANSPORT } from '../servers/causes.js'
import type { Account } from './account.js'

export interface Discovery extends OAuthDiscoveryState {
  /** What the server's 401 asked for. */
  readonly scope: string | undefined
}

/** Finds a server's authorization server, starting from its answer to a request without a token. */
export async function discover(account: Account, fetchFn: FetchLike): Promise<Discovery> {
  const response = await knock(account, fetchFn)
  const { resourceMetadataUrl, scope } = extractWWWAuthenticateParams(response)
  const found = await discoverOAuthServerInfo(account.url, { resourceMetadataUrl, fetchFn })
  if (!found.authorizationServerMetadata && response.status !== 401)
    throw new Refusal(account.catalog, 'LOGIN_NOT_OFFERED', { server: account.name })
  // Without the list there is no telling whether the code challenge is checked, so MCP requires a refusal.
  if (!found.authorizationServerMetadata?.code_challenge_methods_supported?.includes('S256'))
    throw new Refusal(account.catalog, 'LOGIN_PKCE_MISSING', { server: account.name })
  return { ...found, resourceMetadataUrl: resourceMetadataUrl?.href, scope }
}

/** The server's answer to a request without a token. An HTTP+SSE server may ask for one only when its stream is opened. */
async function knock({ url, server }: Account, fetchFn: FetchLike): Promise<Response> {
  const headers = new Headers(server.headers)
  headers.delete('authorization')
  headers.set('content-type', 'application/json')
  headers.set('accept', 'application/json, text/event-stream')
  const body = JSON.stringify({ jsonrpc: '2.0', id: 0, method: 'ping' })
  const posted = await fetchFn(url, { method: 'POST', headers, body, redirect: 'manual' })
  await posted.body?.cancel()
  if (!WRONG_TRANSPORT.has(posted.status)) return posted
  headers.delete('content-type')
  headers.set('accept', 'text/event-stream')
  const opened = await fetchFn(url, { headers, redirect: 'manual' })
  await opened.body?.cancel()
  return opened
}
