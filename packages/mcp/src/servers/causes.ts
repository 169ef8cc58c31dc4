import { ProtocolError, SdkError, SdkErrorCode, SdkHttpError } from '@modelcontextprotocol/client'
import { isRefusal, messageOf, type Refusal } from '@oda/error-catalog'
import { proxyBehind, RouteFailure } from '@oda/services/internal'
import { clipEnd, withoutControls } from '@oda/util/internal'
import type { Setup } from './setup.js'
import { Unanswered } from './wire.js'

const CAUSE_LENGTH = 1000
const BODY_LENGTH = 300
const INTERNAL_ERROR = -32_603
/** The specification says 404 for a session that is gone; many servers say 400. */
const SESSION_GONE = new Set([400, 404, 410])
/** What a server answers to the opening of a transport that it does not have. */
export const WRONG_TRANSPORT = new Set([400, 404, 405, 406, 415])

/** A 404 to a message that named its session. The server has not acted on the message. */
class SessionExpired extends Error {
  constructor(
    readonly method: string | undefined,
    cause: SdkHttpError,
  ) {
    super(cause.message, { cause })
  }
}

/** What to throw when sending `message` within a session has failed with `error`. */
export function failureInSession(error: unknown, message: object): unknown {
  if (!(error instanceof SdkHttpError) || error.status !== 404) return error
  return new SessionExpired('method' in message ? String(message.method) : undefined, error)
}

/** What the URL gave is not the stream of an HTTP+SSE server. */
export class NoEndpoint extends Error {}

/** An error and its causes, outermost first. */
function chainOf(error: unknown): unknown[] {
  const chain = [error]
  for (let link = error; link instanceof Error && link.cause && chain.length < 8; link = link.cause) {
    chain.push(link.cause)
  }
  return chain
}

function httpErrorIn(error: unknown): SdkHttpError | undefined {
  return chainOf(error).find(link => link instanceof SdkHttpError)
}

/** Node's own code for a failure of the network, such as `ECONNREFUSED`. */
function networkCodeIn(error: unknown): string | undefined {
  const root = chainOf(error).at(-1)
  if (root === error || root instanceof SdkError || !(root instanceof Error)) return undefined
  return 'code' in root && typeof root.code === 'string' ? root.code : undefined
}

/** A refusal of our own, such as one that asks for a login, which the SDK may have wrapped. */
export function refusalIn(error: unknown): Refusal | undefined {
  return chainOf(error).find(link => isRefusal(link))
}

/** Whether the next call needs a new connection. */
export function isLoss(error: unknown): boolean {
  return (
    error instanceof Unanswered ||
    networkCodeIn(error) !== undefined ||
    SESSION_GONE.has(httpErrorIn(error)?.status ?? 0)
  )
}

/** Whether a call met an expired session before it could run. A call whose request about its task met one has run. */
export function neverRan(error: unknown): boolean {
  return chainOf(error).some(
    link => link instanceof SessionExpired && link.method?.startsWith('tasks/') === false,
  )
}

/** Whether an opening failed as it does at a server of the other HTTP transport. Those answer a GET in all sorts of ways. */
export function isWrongTransport(error: unknown, triedSse: boolean): boolean {
  const status = httpErrorIn(error)?.status
  if (status === undefined) return error instanceof NoEndpoint
  return triedSse ? status !== 401 && status !== 403 : WRONG_TRANSPORT.has(status)
}

/** Whether the server refused the revision that was offered, so that the other one is worth trying. */
export function isTurnedDown(error: unknown): boolean {
  if (refusalIn(error) || networkCodeIn(error) === 'ECONNREFUSED') return false
  // An internal error is the server's own trouble, and a second opening would only hide its words.
  if (error instanceof ProtocolError) return error.code !== INTERNAL_ERROR
  const inProbe = [SdkErrorCode.EraNegotiationFailed, SdkErrorCode.RequestTimeout]
  return error instanceof SdkError && inProbe.includes(error.code)
}

/** Why something failed: bounded, and without secrets. Of a URL only the host is named, since a path can be a key. */
export function causeOf(error: unknown, setup: Setup): string {
  return clipEnd(withoutControls(setup.secrets.redact(describe(error, setup))), CAUSE_LENGTH)
}

function describe(error: unknown, { config, secrets, catalog }: Setup): string {
  if (!('url' in config) || !URL.canParse(config.url)) return messageOf(error)
  const url = new URL(config.url)
  const { host } = url
  const http = httpErrorIn(error)
  if (http) {
    let status = `${host} answered HTTP ${http.status} ${http.statusText ?? ''}`.trim()
    const variable = proxyBehind(url, http.status, process.env)
    if (variable) return `${status}. ${catalog.message('PROXY_MAY_HAVE_ANSWERED', { variable })}`
    if (chainOf(error).some(link => link instanceof SessionExpired))
      status += ' for a session that it had opened'
    if (http.status === 401 || http.status === 403) return `${status}; check the credentials in its config`
    const { text } = http.data
    const isReadable = typeof text === 'string' && /^\s*[^\s<]/.test(text)
    return isReadable ? `${status}: ${clipEnd(secrets.redact(text).trim(), BODY_LENGTH)}` : status
  }
  const last = chainOf(error).at(-1)
  if (last instanceof RouteFailure) return `${host} cannot be reached: ${last.message}`
  const code = networkCodeIn(error)
  if (code === 'ECONNREFUSED') return `${host} refused the connection (ECONNREFUSED)`
  const root = messageOf(last)
  return code ? `the connection to ${host} failed: ${root} (${code})` : root
}
