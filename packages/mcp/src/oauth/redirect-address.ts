import { type FetchLike, startAuthorization } from '@modelcontextprotocol/client'
import { isCallbackAddress } from '@oda/config/internal'
import { Refusal } from '@oda/error-catalog'
import type { Account } from './account.js'
import type { Discovery } from './discover.js'

const DEFAULT_ADDRESS = 'http://127.0.0.1/callback'

/**
 * Where the browser is to return. A config with only a client and a port does not say whether the client is registered
 * with `127.0.0.1` or, as Claude Code's are, with `localhost`. An authorization server answers an address that it does
 * not know with an error page (RFC 6749, 4.1.2.1), so it is asked before the person is sent there.
 */
export async function redirectAddress(
  account: Account,
  discovery: Discovery,
  fetchFn: FetchLike,
): Promise<string> {
  const { clientId, callbackPort, redirectUri, scope = discovery.scope } = account.server.oauth ?? {}
  if (redirectUri !== undefined && !isCallbackAddress(redirectUri))
    throw new Refusal(account.catalog, 'LOGIN_REDIRECT_INVALID', { server: account.name })
  if (redirectUri !== undefined || !clientId || !callbackPort) return redirectUri ?? DEFAULT_ADDRESS

  const statusFor = async (redirectUrl: string): Promise<number> => {
    const { authorizationUrl } = await startAuthorization(discovery.authorizationServerUrl, {
      metadata: discovery.authorizationServerMetadata,
      clientInformation: { client_id: clientId },
      redirectUrl,
      scope,
      state: 'redirect-check',
      resource: new URL(discovery.resourceMetadata?.resource ?? account.url),
    })
    const response = await fetchFn(authorizationUrl, { redirect: 'manual' })
    await response.body?.cancel()
    return response.status
  }
  const [usual, other] = [
    `http://127.0.0.1:${callbackPort}/callback`,
    `http://localhost:${callbackPort}/callback`,
  ]
  try {
    return (await statusFor(usual)) >= 400 && (await statusFor(other)) < 400 ? other : usual
  } catch {
    // The sign-in page may be open to the person's browser alone.
    return usual
  }
}
