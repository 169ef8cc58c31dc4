import { randomBytes, timingSafeEqual } from 'node:crypto'
import { once } from 'node:events'
import { createServer, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { onAbort } from '@oda/util/internal'

const PATH = '/callback'

/** The loopback address to which the browser returns. */
export interface Callback {
  readonly url: string
  readonly state: string
  /** The query of the first request that carries `state` and an answer. Rejects when `signal` aborts. */
  answer(signal: AbortSignal): Promise<URLSearchParams>
  /** Shows `text` to the browser that brought the answer, and stops listening. */
  close(text: string): Promise<void>
}

export async function listenForCallback(port = 0): Promise<Callback> {
  const state = randomBytes(32).toString('base64url')
  let browser: ServerResponse | undefined
  let deliver: (query: URLSearchParams) => void
  const delivered = new Promise<URLSearchParams>(resolve => (deliver = resolve))
  const server = createServer((request, response) => {
    const url = URL.parse(request.url ?? '', 'http://127.0.0.1')
    if (request.method !== 'GET' || url?.pathname !== PATH) return void show(response, 404, 'Not found.')
    const query = url.searchParams
    if (browser || !isSame(query.get('state') ?? '', state) || !(query.get('code') || query.get('error')))
      return void show(response, 400, 'This is not the sign-in that Oda is waiting for.')
    browser = response
    deliver(query)
  })
  await once(server.listen(port, '127.0.0.1'), 'listening')
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${PATH}`,
    state,
    answer: signal =>
      new Promise((resolve, reject) => {
        onAbort(signal, () => reject(signal.reason))
        void delivered.then(resolve)
      }),
    async close(text) {
      if (browser && !browser.destroyed) await show(browser, 200, text)
      const closed = once(server.close(), 'close')
      server.closeAllConnections()
      await closed
    },
  }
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
