import { randomBytes, timingSafeEqual } from 'node:crypto'
import { once } from 'node:events'
import { createServer, type RequestListener, type Server, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { onAbort } from '@oda/util/internal'

/** What listening on `::1` fails with on a computer that has no IPv6. */
const NO_IPV6 = ['EADDRNOTAVAIL', 'EAFNOSUPPORT', 'EPROTONOSUPPORT']

/** The loopback address to which the browser returns. */
export interface Callback {
  readonly url: string
  readonly state: string
  /** The query of the first request that carries `state` and an answer. Rejects when `signal` aborts. */
  answer(signal: AbortSignal): Promise<URLSearchParams>
  /** Shows `text` to the browser that brought the answer, and stops listening. */
  close(text: string): Promise<void>
}

/** Listens at `address`. If that has no port, it gets `port`, or a free one. */
export async function listenForCallback(address: string, port = 0): Promise<Callback> {
  const wanted = new URL(address)
  const state = randomBytes(32).toString('base64url')
  let browser: ServerResponse | undefined
  let deliver: (query: URLSearchParams) => void
  const delivered = new Promise<URLSearchParams>(resolve => (deliver = resolve))
  const respond: RequestListener = (request, response) => {
    const url = URL.parse(request.url ?? '', 'http://127.0.0.1')
    if (request.method !== 'GET' || url?.pathname !== wanted.pathname)
      return void show(response, 404, 'Not found.')
    const query = url.searchParams
    if (browser || !isSame(query.get('state') ?? '', state) || !(query.get('code') || query.get('error')))
      return void show(response, 400, 'This is not the sign-in that Oda is waiting for.')
    browser = response
    deliver(query)
  }
  const servers = await listenOn(wanted.hostname, Number(wanted.port || port), respond)
  return {
    // An authorization server compares the text, so a whole address stays as it was written.
    url: wanted.port ? address : Object.assign(new URL(wanted), { port: String(portOf(servers[0])) }).href,
    state,
    answer: signal =>
      new Promise((resolve, reject) => {
        onAbort(signal, () => reject(signal.reason))
        void delivered.then(resolve)
      }),
    async close(text) {
      if (browser && !browser.destroyed) await show(browser, 200, text)
      await Promise.all(servers.map(stop))
    },
  }
}

/** A browser may take `localhost` for either loopback address, so both are held, and no other program gets the code. */
async function listenOn(
  hostname: string,
  port: number,
  respond: RequestListener,
): Promise<[Server, ...Server[]]> {
  const first = createServer(respond)
  await once(first.listen(port, hostname === '[::1]' ? '::1' : '127.0.0.1'), 'listening')
  if (hostname !== 'localhost') return [first]
  const second = createServer(respond)
  try {
    await once(second.listen(portOf(first), '::1'), 'listening')
    return [first, second]
  } catch (error) {
    if (NO_IPV6.includes((error as NodeJS.ErrnoException).code ?? '')) return [first]
    await stop(first)
    throw error
  }
}

const portOf = (server: Server): number => (server.address() as AddressInfo).port

async function stop(server: Server): Promise<void> {
  const closed = once(server.close(), 'close')
  server.closeAllConnections()
  await closed
}

function isSame(given: string, expected: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(expected)]
  return a.length === b.length && timingSafeEqual(a, b)
}

/** Plain text, so that nothing an authorization server says can become markup. */
function show(response: ServerResponse, status: number, text: string): Promise<void> {
  response.writeHead(status, {
    'content-type': 'text/plain; charset=utf-8',
    'x-content-type-options': 'nosniff',
    'cache-control': 'no-store',
    connection: 'close',
  })
  return new Promise(resolve => response.once('close', resolve).end(`${text}\n`))
}
