import { createHash } from 'node:crypto'
import { OAuthError, type OAuthTokens, refreshAuthorization } from '@modelcontextprotocol/client'
import { withTokenLock } from '@oda/config/internal'
import { isRefusal, Refusal } from '@oda/error-catalog'
import { type Account, boundedFetch, grantOf } from './account.js'
import type { Login } from './token-file.js'

/** Answers after which the same refresh token will never work. */
const FINAL_ERRORS = new Set(['invalid_grant', 'unauthorized_client'])

/**
 * The login that replaces the one with the access token `stale`, if there can be one.
 * The file is read again under a lock, so a token is refreshed once however many calls and processes saw it fail.
 * Each login has a lock of its own, so a slow authorization server delays no other.
 */
export async function renew(account: Account, stale: string): Promise<Login | undefined> {
  const { name, url, tokenFile, catalog, store } = account
  const id = createHash('sha256').update(`${name}\n${url}`).digest('hex').slice(0, 16)
  try {
    return await withTokenLock(`${tokenFile}.${id}.lock`, catalog, async () => {
      const login = await store.read()
      if (login?.accessToken !== stale) return login
      if (!login.refreshToken) return undefined
      const tokens = await refresh(account, login, login.refreshToken)
      const next = { ...login, ...(tokens ? grantOf(account, tokens) : { refreshToken: undefined }) }
      // A sign-in that ended meanwhile is newer than this refresh.
      await store.update(current => (current?.accessToken === stale ? next : current))
      return tokens && next
    })
  } catch (error) {
    if (isRefusal(error)) throw error
    throw new Refusal(catalog, 'LOGIN_REFRESH_FAILED', { server: name, detail: account.describe(error) })
  }
}

async function refresh(
  account: Account,
  login: Login,
  refreshToken: string,
): Promise<OAuthTokens | undefined> {
  const { oauth } = account.server
  const isConfigured = oauth?.clientId === login.client.client_id
  try {
    return await refreshAuthorization(login.issuer, {
      metadata: {
        issuer: login.issuer,
        token_endpoint: login.tokenEndpoint,
        token_endpoint_auth_methods_supported: login.authMethods,
        // The type asks for these two; a refresh reads neither.
        authorization_endpoint: login.issuer,
        response_types_supported: ['code'],
      },
      clientInformation: isConfigured ? { ...login.client, client_secret: oauth.clientSecret } : login.client,
      refreshToken,
      resource: login.resource,
      fetchFn: boundedFetch(account),
    })
  } catch (error) {
    if (error instanceof OAuthError && FINAL_ERRORS.has(error.code)) return undefined
    throw error
  }
}
