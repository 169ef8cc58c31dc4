import { type Catalog, defaultCatalog, isRefusal, Refusal } from '@oda/error-catalog'
import { lookupIfListed } from '@oda/loopback/internal'
import { onAbort, proxyBehind, Slots } from '@oda/util/internal'
import { type Commons, ownCommons } from '../commons.js'
import { createFetch } from '../network/create-fetch.js'
import { fetchFailure } from '../network/fetch-failure.js'
import { type Tell, telling } from '../tell.js'
import { decodeBody, readBody } from './body.js'
import { firstHop, type Hop, nextHop, toRequest } from './hop.js'
import type { Web, WebResponse } from './web.js'

interface WebLimits {
  /** How much of a body is kept, after decompression. */
  readonly bodyBytes: number
  /** For the whole exchange, redirects and body included. */
  readonly timeoutMs: number
  readonly redirects: number
  /** How many requests are under way at once; the rest wait their turn. */
  readonly concurrency: number
}

const defaultLimits: WebLimits = {
  bodyBytes: 10 * 1024 * 1024,
  timeoutMs: 30_000,
  redirects: 10,
  concurrency: 16,
}

/** What holds for a request and all its redirects. */
interface Terms {
  readonly tell: Tell
  readonly allowHosts: readonly string[] | undefined
}

export interface WebOptions {
  readonly catalog?: Catalog
  readonly limits?: Partial<WebLimits>
}

export function createWeb(options: WebOptions = {}): Web {
  return webOn(ownCommons, options)
}

export function webOn(
  { isOwnServer }: Commons,
  { catalog = defaultCatalog, limits: given }: WebOptions,
): Web {
  const limits = { ...defaultLimits, ...given }
  const slots = new Slots(limits.concurrency)
  const fetch = createFetch(catalog)

  async function follow(first: Hop, signal: AbortSignal, { tell, allowHosts }: Terms): Promise<WebResponse> {
    let hop = first
    for (let redirects = 0; redirects <= limits.redirects; redirects++) {
      if (isOwnServer(hop.url)) throw new Refusal(catalog, 'WEB_OWN_SERVER', { origin: hop.url.origin })
      const lookup = allowHosts && (await lookupIfListed(hop.url, allowHosts))
      if (allowHosts && !lookup) throw new Refusal(catalog, 'WEB_HOST_NOT_LISTED', { url: hop.url.href })
      const response = await fetch(toRequest(hop, catalog), { signal }, lookup)
      const next = nextHop(hop, response, catalog, tell)
      if (!next) return { url: hop.url.href, redirected: redirects > 0, ...(await read(hop, response, tell)) }
      await response.body?.cancel().catch(() => {})
      hop = next
    }
    throw new Refusal(catalog, 'WEB_TOO_MANY_REDIRECTS', { url: first.url.href, limit: limits.redirects })
  }

  async function read(
    { url }: Hop,
    response: Response,
    tell: Tell,
  ): Promise<Omit<WebResponse, 'url' | 'redirected'>> {
    const { status, headers } = response
    const contentType = headers.get('content-type') ?? ''
    const raw = await readBody(response, limits.bodyBytes)
    const body = decodeBody(raw, contentType, tell)
    if (body === undefined) throw new Refusal(catalog, 'WEB_NOT_TEXT', { url: url.href, status, contentType })
    if (raw.truncated) tell('WEB_BODY_CUT', { limit: limits.bodyBytes })
    const variable = proxyBehind(url, status, process.env)
    if (variable) tell('PROXY_MAY_HAVE_ANSWERED', { variable })
    const cookies = headers.getSetCookie()
    if (cookies.length > 1 && cookies.some(cookie => cookie.includes(','))) tell('WEB_COOKIES_JOINED', {})
    const joined = [...headers.keys()].map(name => [name, headers.get(name) ?? ''] as const)
    return { status, headers: Object.fromEntries(joined), body, truncated: raw.truncated }
  }

  async function exchange(hop: Hop, signal: AbortSignal | undefined, terms: Terms): Promise<WebResponse> {
    const { timeoutMs } = limits
    const controller = new AbortController()
    const stop = (): void => controller.abort()
    const deadline = setTimeout(stop, timeoutMs)
    const stopListening = onAbort(signal, stop)
    try {
      return await follow(hop, controller.signal, terms)
    } catch (error) {
      if (controller.signal.aborted)
        throw new Refusal(catalog, 'WEB_TIMEOUT', { url: hop.url.href, timeoutMs })
      throw error
    } finally {
      clearTimeout(deadline)
      stopListening()
      // Lets go of a response that was refused before its body was read.
      stop()
    }
  }

  return {
    async fetch(request, signal) {
      const tell = telling(catalog, request.notice)
      const hop = firstHop(request, catalog, tell)
      const url = hop.url.href
      try {
        return await slots.run(signal, () => exchange(hop, signal, { tell, allowHosts: request.allowHosts }))
      } catch (error) {
        if (signal?.aborted) throw new Refusal(catalog, 'WEB_ABORTED', { url })
        if (isRefusal(error)) throw error
        throw new Refusal(catalog, 'WEB_FAILED', { url, detail: fetchFailure(error) }, { cause: error })
      }
    },
  }
}
