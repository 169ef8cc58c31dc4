import { type FetchLike, OAuthError, type OAuthTokens } from '@modelcontextprotocol/client'
import type { HttpServerConfig, Secrets } from '@oda/config'
import { createSecrets } from '@oda/config/internal'
import { type Catalog, defaultCatalog, messageOf } from '@oda/error-catalog'
import { createFetch, type Fetch, proxySecrets, RouteFailure } from '@oda/services/internal'
import { clipEnd } from '@oda/util/internal'
import { type Login, type LoginStore, loginStore } from './token-file.js'

const REQUEST_TIMEOUT_MS = 30_000
const ANSWER_MIB = 1
const DETAIL_CHARACTERS = 300

export interface AuthOptions {
  readonly tokenFile: string
  /** Is told every token, code and client secret. */
  readonly secrets?: Secrets | undefined
  readonly catalog?: Catalog | undefined
}

/** What signing in to one server and calling it have in common. */
export interface Account {
  readonly name: string
  readonly url: string
  readonly server: HttpServerConfig
  readonly tokenFile: string
  readonly catalog: Catalog
  readonly store: LoginStore
  readonly fetch: Fetch
  conceal(...secrets: (string | undefined)[]): void
  /** An error or text from another party, as one short line with no secret in it. */
  describe(problem: unknown): string
}

export function accountOf(
  name: string,
  server: HttpServerConfig,
  options: AuthOptions,
  given?: Fetch,
): Account {
  const { tokenFile, secrets = createSecrets(), catalog = defaultCatalog } = options
  const fetch = given ?? createFetch(catalog)
  const url = new URL(server.url).href
  const file = loginStore(tokenFile, name, url, catalog)
  const conceal: Account['conceal'] = (...found) => {
    for (const secret of found) if (secret) secrets.add(secret)
  }
  conceal(server.oauth?.clientSecret, ...proxySecrets(process.env))
  const read = async (): Promise<Login | undefined> => {
    const login = await file.read()
    conceal(login?.accessToken, login?.refreshToken, login?.client.client_secret)
    return login
  }
  const describe = (problem: unknown): string =>
    clipEnd(secrets.redact(textOf(problem)).replace(/[\s\p{C}]+/gu, ' '), DETAIL_CHARACTERS)
  return { name, url, server, tokenFile, catalog, store: { ...file, read }, fetch, conceal, describe }
}

function textOf(problem: unknown): string {
  // JSON.parse quotes its input, and the input may be a token response.
  if (problem instanceof SyntaxError) return 'the answer was not JSON'
  if (problem instanceof OAuthError) {
    const [message = ''] = problem.message.split(/:? ?Invalid OAuth error response/)
    return message && message !== problem.code ? `${problem.code} (${message})` : problem.code
  }
  if (problem instanceof Error && problem.cause instanceof RouteFailure) return problem.cause.message
  const cause = problem instanceof Error && problem.cause ? ` (${messageOf(problem.cause)})` : ''
  return messageOf(problem) + cause
}

/** The part of a login that a token response sets. */
export function grantOf(
  account: Account,
  { access_token, refresh_token, expires_in }: OAuthTokens,
): Pick<Login, 'accessToken' | 'refreshToken' | 'expiresAt'> {
  account.conceal(access_token, refresh_token)
  return {
    accessToken: access_token,
    refreshToken: refresh_token,
    expiresAt: expires_in ? Date.now() + expires_in * 1000 : undefined,
  }
}

/** For requests to an authorization server: bounded in time and size, and without the MCP server's headers. */
export function boundedFetch(account: Account, signal?: AbortSignal): FetchLike {
  return async (url, init) => {
    account.conceal(new Headers(init?.headers).get('authorization')?.replace(/^\w+ /, ''))
    const timeout = AbortSignal.timeout(REQUEST_TIMEOUT_MS)
    const response = await account.fetch(url, {
      ...init,
      signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
    })
    return new Response(response.body?.pipeThrough(sizeLimit()), response)
  }
}

function sizeLimit(): TransformStream<Uint8Array, Uint8Array> {
  let bytes = 0
  return new TransformStream({
    transform(chunk, controller) {
      bytes += chunk.length
      if (bytes > ANSWER_MIB * 2 ** 20) throw new Error(`the answer was larger than ${ANSWER_MIB} MiB`)
      controller.enqueue(chunk)
    },
  })
}
