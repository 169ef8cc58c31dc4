import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http'
import type { Catalog } from '@oda/error-catalog'
import type { Scope } from '@oda/protocol'

/** May throw or reject. */
export type RouteListener = (request: IncomingMessage, response: ServerResponse) => unknown

export function answer(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { 'content-type': 'text/plain; charset=utf-8' }).end(text)
}

/** Whatever goes wrong in `listener` is recorded on the package, and answered 400 if it still can be. */
export function guarded(listener: RouteListener, scope: Scope, catalog: Catalog): RequestListener {
  return (request, response) => {
    // Node raises a write after the end here, where nobody would catch it.
    response.on('error', error => scope.report(error))
    const [path = ''] = request.url?.split('?') ?? []
    const before = response.getHeaders()
    new Promise(resolve => resolve(listener(request, response)))
      .catch((error: unknown) => {
        scope.report(error)
        if (response.writableEnded) return
        if (response.headersSent) return void response.destroy()
        for (const name of response.getHeaderNames()) if (!(name in before)) response.removeHeader(name)
        response.statusMessage = ''
        answer(response, 400, catalog.message('ROUTE_FAILED', { path }))
      })
      .catch(() => response.destroy())
  }
}
