import {
  auth,
  type FetchLike,
  type OAuthClientProvider,
  type StoredOAuthClientInformation,
  validateAuthorizationResponseIssuer,
} from '@modelcontextprotocol/client'
import type { HttpServerConfig } from '@oda/config'
import { isRefusal, Refusal } from '@oda/error-catalog'
import { type Account, type AuthOptions, accountOf, boundedFetch, grantOf } from './account.js'
import { type Callback, listenForCallback } from './callback.js'
import { type Discovery, discover } from './discover.js'
import { redirectAddress } from './redirect-address.js'

const DEFAULT_TIMEOUT_MS = 300_000

export interface LoginOptions extends AuthOptions {
  /** Takes the person to `url`, which is always http or https. */
  readonly open: (url: string) => void
  readonly signal?: AbortSignal | undefined
  /** For the whole sign-in. Default: five minutes. */
  readonly timeoutMs?: number | undefined
}

/** Signs in to a server through the person's browser, and stores the tokens. A failure leaves an earlier login in place. */
export async function login(name: string, server: HttpServerConfig, options: LoginOptions): Promise<void> {
  const account = accountOf(name, server, options)
  const { timeoutMs = DEFAULT_TIMEOUT_MS } = options
  const timeout = AbortSignal.timeout(timeoutMs)
  const signal = options.signal ? AbortSignal.any([options.signal, timeout]) : timeout

  function refusalFor(error: unknown): Refusal {
    const { catalog } = account
    if (isRefusal(error)) return error
    if (timeout.aborted)
      return new Refusal(catalog, 'LOGIN_TIMEOUT', { server: name, seconds: timeoutMs / 1000 })
    if (signal.aborted) return new Refusal(catalog, 'LOGIN_CANCELLED', { server: name })
    return new Refusal(catalog, 'LOGIN_FAILED', { server: name, detail: account.describe(error) })
  }

  let callback: Callback | undefined
  try {
    const fetchFn = boundedFetch(account, signal)
    const discovery = await prepare(account, fetchFn)
    const address = await redirectAddress(account, discovery, fetchFn)
    callback = await listenForCallback(address, server.oauth?.callbackPort)
    await authorize(account, discovery, callback, options.open, signal)
  } catch (error) {
    const refusal = refusalFor(error)
    await callback?.close(`Oda: ${refusal.message}`)
    throw refusal
  }
  await callback.close(`Oda is signed in to ${name}. You can close this page.`)
}

/** Finds the authorization server, and refuses one that the configured client cannot be used with. */
async function prepare(account: Account, fetchFn: FetchLike): Promise<Discovery> {
  const { name: server, catalog } = account
  const earlier = await account.store.read()
  const found = await discover(account, fetchFn)
  const discovery = account.server.oauth?.scope === undefined ? found : withoutOfferedScopes(found)
  const metadata = discovery.authorizationServerMetadata
  const { clientId, clientSecret } = account.server.oauth ?? {}
  if (!clientId && metadata && !metadata.registration_endpoint)
    throw new Refusal(catalog, 'LOGIN_CLIENT_REQUIRED', { server })
  if (
    clientSecret &&
    earlier &&
    earlier.client.client_id === clientId &&
    earlier.issuer !== issuerOf(discovery)
  ) {
    const [was, now] = [account.describe(earlier.issuer), account.describe(issuerOf(discovery))]
    throw new Refusal(catalog, 'LOGIN_ISSUER_CHANGED', { server, was, now, path: account.tokenFile })
  }
  return discovery
}

async function authorize(
  account: Account,
  discovery: Discovery,
  callback: Callback,
  open: LoginOptions['open'],
  signal: AbortSignal,
): Promise<void> {
  const { name: server, catalog } = account
  const { scope = discovery.scope } = account.server.oauth ?? {}
  const metadata = discovery.authorizationServerMetadata
  const provider = providerFor(account, discovery, callback, open)
  const request = { serverUrl: account.url, scope, fetchFn: boundedFetch(account, signal) }
  await auth(provider, request)
  const answer = await callback.answer(signal)
  const [code, iss] = [answer.get('code') || undefined, answer.get('iss') ?? undefined]
  account.conceal(code)
  if (code) {
    await auth(provider, { ...request, authorizationCode: code, iss })
    return
  }
  validateAuthorizationResponseIssuer({ iss, expectedIssuer: metadata?.issuer, issParameterSupported: false })
  const reason = [answer.get('error'), answer.get('error_description')].filter(Boolean).join(': ')
  throw new Refusal(catalog, 'LOGIN_DENIED', { server, detail: account.describe(reason) })
}

/** The SDK adds `offline_access` where it is offered, and takes an empty scope to mean all that are offered. */
function withoutOfferedScopes(discovery: Discovery): Discovery {
  const { resourceMetadata: resource, authorizationServerMetadata: server } = discovery
  return {
    ...discovery,
    resourceMetadata: resource && { ...resource, scopes_supported: undefined },
    authorizationServerMetadata: server && { ...server, scopes_supported: undefined },
  }
}

function issuerOf(discovery: Discovery): string {
  return discovery.authorizationServerMetadata?.issuer ?? discovery.authorizationServerUrl
}

/** The state of one sign-in, as the SDK wants it. Nothing reaches the file before the tokens do. */
function providerFor(
  account: Account,
  discovery: Discovery,
  callback: Callback,
  open: LoginOptions['open'],
): OAuthClientProvider {
  const { name: server, url, catalog } = account
  const { clientId, clientSecret } = account.server.oauth ?? {}
  const metadata = discovery.authorizationServerMetadata
  const issuer = issuerOf(discovery)
  let client: (StoredOAuthClientInformation & { token_endpoint_auth_method?: string }) | undefined = clientId
    ? { client_id: clientId, client_secret: clientSecret, issuer }
    : undefined
  let verifier = ''
  let resource: string | undefined
  return {
    redirectUrl: callback.url,
    clientMetadata: {
      client_name: 'Oda',
      redirect_uris: [callback.url],
      grant_types: ['authorization_code', 'refresh_token'],
      response_types: ['code'],
      token_endpoint_auth_method: ['none', 'client_secret_basic', 'client_secret_post'].find(
        method => metadata?.token_endpoint_auth_methods_supported?.includes(method) ?? true,
      ),
    },
    // The SDK's warnings quote the authorization server, which may quote a secret.
    sdkLogger: { warn: () => {} },
    state: () => callback.state,
    discoveryState: () => discovery,
    saveResourceUrl: selected => void (resource = selected),
    clientInformation: () => client,
    saveClientInformation(registered) {
      account.conceal(registered.client_secret)
      client = registered
    },
    codeVerifier: () => verifier,
    saveCodeVerifier(made) {
      account.conceal(made)
      verifier = made
    },
    redirectToAuthorization({ protocol, href }) {
      if (protocol !== 'http:' && protocol !== 'https:')
        throw new Refusal(catalog, 'LOGIN_URL_REFUSED', { server, scheme: protocol })
      open(href)
    },
    tokens: () => undefined,
    async saveTokens(tokens) {
      const grant = grantOf(account, tokens)
      const { client_id = '', client_secret, token_endpoint_auth_method } = client ?? {}
      await account.store.update(() => ({
        server,
        url,
        issuer,
        tokenEndpoint: metadata?.token_endpoint ?? new URL('/token', discovery.authorizationServerUrl).href,
        authMethods: metadata?.token_endpoint_auth_methods_supported,
        resource,
        client: clientId ? { client_id } : { client_id, client_secret, token_endpoint_auth_method },
        ...grant,
      }))
    },
  }
}
