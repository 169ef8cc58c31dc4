import { type AuthProvider, extractWWWAuthenticateParams, type FetchLike } from '@modelcontextprotocol/client'
import type { HttpServerConfig } from '@oda/config'
import { isRefusal, Refusal } from '@oda/error-catalog'
import type { Fetch } from '@oda/services/internal'
import { type AuthOptions, accountOf } from './account.js'
import { renew } from './renew.js'
import type { Login } from './token-file.js'

/** Options for the SDK's `StreamableHTTPClientTransport`. */
export interface ServerAuth {
  readonly fetch: FetchLike
  readonly authProvider: AuthProvider
}

/**
 * The SDK takes what `fetch` throws for a network fault, but passes on what `onUnauthorized` throws. So `fetch`
 * returns a refusal as this 401, and `onUnauthorized` throws it.
 */
export class RefusedResponse extends Response {
  constructor(readonly refusal: Refusal) {
    super(null, { status: 401 })
  }
}

/**
 * Sends a server the token that `login` stored for it, and renews that token. It never starts a sign-in.
 * The token file is read for each request, so a login made by another process counts at once.
 */
export function serverAuth(
  name: string,
  server: HttpServerConfig,
  options: AuthOptions,
  base?: Fetch,
): ServerAuth {
  const account = accountOf(name, server, options, base)
  const { catalog, store, fetch } = account
  const renewals = new Map<string, Promise<Login | undefined>>()

  function successorOf({ accessToken }: Login): Promise<Login | undefined> {
    const renewal =
      renewals.get(accessToken) ?? renew(account, accessToken).finally(() => renewals.delete(accessToken))
    renewals.set(accessToken, renewal)
    return renewal
  }

  /** The server's answer, or nothing if it did not accept the credentials. */
  async function send(
    url: string | URL,
    init: RequestInit | undefined,
    login?: Login,
  ): Promise<Response | undefined> {
    const headers = new Headers(init?.headers)
    if (login) headers.set('authorization', `Bearer ${login.accessToken}`)
    const response = await fetch(url, { ...init, headers })
    const challenge = response.status === 403 ? extractWWWAuthenticateParams(response) : {}
    const missingScope = challenge.error === 'insufficient_scope' ? challenge.scope : undefined
    if (response.status !== 401 && !missingScope) return response
    await response.body?.cancel()
    if (!missingScope) return undefined
    throw new Refusal(catalog, 'LOGIN_SCOPE_MISSING', { server: name, scope: account.describe(missingScope) })
  }

  const sendSignedIn: FetchLike = async (url, init) => {
    // A damaged token file matters only once the server asks for a token.
    const stored = await store.read().catch(() => undefined)
    const hasExpired = stored?.refreshToken !== undefined && (stored.expiresAt ?? Infinity) <= Date.now()
    const first = hasExpired ? await successorOf(stored) : stored
    let response = await send(url, init, first)
    if (!response && !hasExpired) {
      const second = await (first ? successorOf(first) : store.read())
      if (second) response = await send(url, init, second)
    }
    if (response) return response
    const usedHeader = !stored && new Headers(init?.headers).has('authorization')
    throw new Refusal(catalog, usedHeader ? 'LOGIN_HEADER_REJECTED' : 'LOGIN_REQUIRED', { server: name })
  }

  return {
    async fetch(url, init) {
      if (new URL(url).origin !== new URL(account.url).origin) return fetch(url, init)
      try {
        return await sendSignedIn(url, init)
      } catch (error) {
        if (!isRefusal(error)) throw error
        return new RefusedResponse(error)
      }
    },
    authProvider: {
      token: () => Promise.resolve(undefined),
      onUnauthorized: ({ response }) =>
        Promise.reject(
          response instanceof RefusedResponse
            ? response.refusal
            : new Refusal(catalog, 'LOGIN_REQUIRED', { server: name }),
        ),
    },
  }
}
