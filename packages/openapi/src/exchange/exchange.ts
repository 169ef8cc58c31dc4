import { STATUS_CODES } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import { messageOf } from '@oda/error-catalog'
import { isOwnServer } from '@oda/loopback/internal'
import type { ToolContext } from '@oda/protocol'
import { fetchFailure, readBody, redirectOf, type Tell } from '@oda/services/internal'
import { LONGEST_TIMER_MS, onAbort } from '@oda/util/internal'
import { isReading } from '../description/operation.js'
import type { Setup } from '../setup.js'
import { type Credentials, withCredentials, withoutQuery } from './credentials.js'

const MOST_REDIRECTS = 10
const MOST_WAITS = 5
/** A wait must leave this much of the budget for the request after it. */
const SPARE_MS = 250
/** Node's words for a failure to connect, after which nothing has been sent. */
const NOT_CONNECTED = /^(?:connect E[A-Z]+|getaddrinfo |Connect Timeout|bad port)/

export interface OutgoingBody {
  readonly content: string | Buffer | FormData
  /** A multipart form has a type of its own, with its boundary. */
  readonly contentType?: string
}

export interface Outgoing {
  readonly method: string
  readonly url: URL
  /** By names in lower case. */
  readonly headers: Readonly<Record<string, string>>
  readonly body?: OutgoingBody | undefined
}

interface Terms {
  readonly setup: Setup
  readonly credentials: Credentials
  readonly timeoutMs: number
  readonly mostMiB: number
  readonly tell: Tell
  readonly context?: ToolContext
}

export interface Answer {
  readonly response: Response
  readonly bytes: Buffer
  /** What it answers, after redirects and without the credentials. */
  readonly request: Outgoing
  /** Whether the credentials went there. */
  readonly isOwn: boolean
}

/** There is no complete answer. */
export class ExchangeFailure extends Error {
  constructor(
    message: string,
    readonly wasSent: boolean,
  ) {
    super(message)
  }
}

export function statusOf({ status }: Response): string {
  return `${status} ${STATUS_CODES[status] ?? ''}`.trim()
}

/** Sends a request and reads the answer, within the time and the size of `terms`. Only a GET or a HEAD is ever sent again. */
export async function exchange(first: Outgoing, terms: Terms): Promise<Answer> {
  const { setup, credentials, timeoutMs, mostMiB, tell, context } = terms
  const controller = new AbortController()
  const { signal } = controller
  const stopListening = [setup.closed, context?.signal].map(outer =>
    onAbort(outer, () => controller.abort(outer?.reason)),
  )
  const timer = setTimeout(
    () =>
      controller.abort(
        new Error(
          `there was no complete answer within ${timeoutMs} ms${context ? ', the "timeoutMs" of this API' : ''}`,
        ),
      ),
    Math.min(timeoutMs, LONGEST_TIMER_MS),
  )
  const deadline = performance.now() + Math.min(timeoutMs, context?.timeLeftMs?.() ?? Infinity)
  let request = first
  let isOwn = true
  let [redirects, waits] = [0, 0]
  try {
    for (;;) {
      // Once another origin has had a say, it could aim the credentials at any path.
      isOwn &&= request.url.origin === credentials.origin
      const response = await send(request, isOwn ? credentials : undefined, setup, signal)
      const waitMs = response.status === 429 ? waitAskedBy(response) : undefined
      const next = redirected(request, response, terms)
      const fits = waitMs !== undefined && performance.now() + waitMs + SPARE_MS < deadline
      if (next) {
        if (++redirects > MOST_REDIRECTS)
          throw new Error(`it was redirected more than ${MOST_REDIRECTS} times`)
        await response.body?.cancel()
        request = next
      } else if (fits && request.method === 'GET' && ++waits <= MOST_WAITS) {
        await response.body?.cancel()
        await sleep(waitMs, undefined, { signal })
        tell('API_WAITED', { seconds: Math.ceil(waitMs / 1000) })
      } else {
        if (waitMs !== undefined) tell('API_NOT_WAITED', { seconds: Math.ceil(waitMs / 1000) })
        return { response, bytes: await read(response, mostMiB, context), request, isOwn }
      }
    }
  } catch (error) {
    const cause = signal.aborted ? messageOf(signal.reason) : fetchFailure(error)
    throw new ExchangeFailure(setup.safe(cause), redirects > 0 || !NOT_CONNECTED.test(cause))
  } finally {
    clearTimeout(timer)
    for (const stop of stopListening) stop()
    // Lets go of a response that was refused before its body was read.
    controller.abort()
  }
}

function send(
  request: Outgoing,
  credentials: Credentials | undefined,
  setup: Setup,
  signal: AbortSignal,
): Promise<Response> {
  const { method, body } = request
  if (isOwnServer(request.url)) throw new Error(`${request.url.origin} is one of Oda's own servers`)
  const { url, headers } = credentials ? withCredentials(request.url, request.headers, credentials) : request
  const all = new Headers({ 'user-agent': 'oda', ...headers })
  if (body?.contentType) all.set('content-type', body.contentType)
  else if (body) all.delete('content-type')
  return setup.fetch(url, { method, headers: all, body: body?.content, redirect: 'manual', signal })
}

/** The request that follows a redirect, if one does. After any other method than GET or HEAD, only "see other" is followed. */
function redirected(
  request: Outgoing,
  response: Response,
  { credentials, tell }: Terms,
): Outgoing | undefined {
  const redirect = redirectOf(response, request.url)
  if (!redirect) return undefined
  if (!redirect.url)
    throw new Error(`it was redirected to ${JSON.stringify(redirect.location)}, which is no web address`)
  const { method, headers, body } = request
  const { status } = response
  const url = Object.assign(withoutQuery(redirect.url, credentials), { username: '', password: '', hash: '' })
  const kept = url.origin === request.url.origin ? headers : { accept: headers.accept ?? '*/*' }
  if (isReading(method) && !body) return { method, url, headers: kept }
  if (status === 303) return { method: 'GET', url, headers: kept }
  tell('API_REDIRECT_NOT_FOLLOWED', { method, location: url.href })
  return undefined
}

/** `Retry-After` is a number of seconds, or a date by the server's own clock. */
function waitAskedBy({ headers }: Response): number | undefined {
  const asked = headers.get('retry-after') ?? ''
  if (/^\d+(?:\.\d+)?$/.test(asked)) return Number(asked) * 1000
  const ms = Date.parse(asked) - (Date.parse(headers.get('date') ?? '') || Date.now())
  return Number.isNaN(ms) ? undefined : Math.max(ms, 0)
}

async function read(response: Response, mostMiB: number, context: ToolContext | undefined): Promise<Buffer> {
  const mostBytes = mostMiB * 2 ** 20
  const announced = response.body ? Number(response.headers.get('content-length')) : 0
  if (!(announced > mostBytes)) {
    await context?.reserve?.(announced)
    const { bytes, truncated } = await readBody(response, mostBytes)
    if (!truncated) return bytes
  }
  throw new Error(
    `the answer, with the status ${response.status}, is larger than the limit of ${mostMiB} MiB`,
  )
}
