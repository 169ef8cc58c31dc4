import { Refusal } from '@oda/error-catalog'
import type { Json } from '@oda/lossless-json'
import type { ToolContext } from '@oda/protocol'
import type { Tell } from '@oda/services/internal'
import { basePathOf } from '../description/base-url.js'
import type { Operation } from '../description/operation.js'
import { oneLine } from '../description/prose.js'
import type { Shared } from '../tool.js'
import { isEmpty } from './credentials.js'
import { type Answer, exchange, ExchangeFailure, type Outgoing, statusOf } from './exchange.js'
import { tellOfNextPage } from './next-page.js'
import { valueOf } from './value.js'

const TIMEOUT_MS = 60_000
const MOST_MIB = 32
/** Characters of a body in an error's message. Its `data` has all. */
const QUOTED_LENGTH = 500
/** Of a web page, only this is quoted. */
const PAGE_TITLE = /<title>([^<]+)<\/title>/i

/** What `.raw` gives. */
export interface Whole {
  readonly status: number
  readonly headers: Record<string, string>
  readonly body: Json
}

export interface Calling extends Shared {
  readonly context: ToolContext
  readonly notice: (text: string) => void
  readonly tell: Tell
}

export async function call(request: Outgoing, operation: Operation, calling: Calling): Promise<Whole> {
  const { setup, credentials, context, tell } = calling
  const { catalog, config, safe, mask } = setup
  const named = ({ method, url }: Outgoing): string => safe(`${method} ${oneLine(url.pathname, 300)}`)
  const sent = { api: setup.name, request: named(request) }
  let answer: Answer
  try {
    const { timeoutMs = TIMEOUT_MS } = config
    answer = await exchange(request, { setup, credentials, context, tell, timeoutMs, mostMiB: MOST_MIB })
  } catch (error) {
    context.signal.throwIfAborted()
    if (!(error instanceof ExchangeFailure)) throw error
    throw new Refusal(catalog, error.wasSent ? 'API_FAILED' : 'API_UNREACHABLE', {
      ...sent,
      cause: error.message,
    })
  }
  const { response, isOwn, request: last } = answer
  const { status, ok } = response
  const body = valueOf(answer, ok && operation.result.isJson, calling)
  if (ok) {
    tellOfNextPage(answer, operation, calling)
    const headers = [...response.headers.keys()].map(name => [name, mask(response.headers.get(name) ?? '')])
    return { status, headers: Object.fromEntries(headers) as Record<string, string>, body }
  }
  if (!isOwn && !isEmpty(credentials)) tell('API_SECRETS_WITHHELD', { origin: last.url.origin })
  else if (status === 401) tell('API_NEEDS_CREDENTIALS', { hasSome: !isEmpty(credentials) })
  else if (status === 404) tellOfBaseUrl(operation, calling)
  const text =
    body === null
      ? ''
      : typeof body === 'string'
        ? (PAGE_TITLE.exec(body)?.[1] ?? body)
        : JSON.stringify(body)
  const quoted = oneLine(safe(text.slice(0, 8 * QUOTED_LENGTH)), QUOTED_LENGTH)
  const isSequel = last.method !== request.method
  const refusal = new Refusal(catalog, 'API_STATUS', {
    ...sent,
    sequel: isSequel ? named(last) : undefined,
    status: statusOf(response),
    body: quoted,
  })
  throw Object.assign(refusal, { data: { status, body } })
}

/** People often leave the description's prefix out of `baseUrl`, or add one that its paths have already. */
function tellOfBaseUrl({ baseUrl, path }: Operation, { setup, description, tell }: Calling): void {
  if (setup.config.baseUrl === undefined) return
  const [own, described] = [new URL(baseUrl).pathname, basePathOf(description)]
  if (own === '/' && /^\/[^{]+$/.test(described))
    tell('API_BASE_PATH_ODD', { path: described, isMissing: true })
  else if (path.startsWith(`${own}/`)) tell('API_BASE_PATH_ODD', { path: own, isMissing: false })
}
