import type { Duplex } from 'node:stream'
import type { Scope } from '@oda/protocol'
import { guarded, type RouteGate } from '@oda/services/internal'
import { onAbort } from '@oda/util/internal'
import type { Line } from './line.js'
import type { RemoteScope } from './scopes.js'
import type { Callbacks } from './workings.js'

/** The host listens and admits. Each request comes over a stream, to a server that has no port. */
export function gateOfHost(line: Line, callbacks: Callbacks, ground: number): RouteGate {
  const at = (scope: Scope): { ground: number; scope: number } => ({
    ground,
    scope: (scope as RemoteScope).id,
  })
  return {
    // The host took hold when it was asked for the service.
    hold: async () => {},
    urlOf: scope => line.askNow('routesUrl', at(scope)),
    serve(scope, listener) {
      const key = line.nextId()
      const respond = guarded(listener, scope, line.catalog)
      const server = process.getBuiltinModule('node:http').createServer((request, response) => {
        Object.assign(request.socket, LIKE_A_SOCKET)
        respond(request, response)
      })
      line.askNow('serveRoutes', { ...at(scope), key })
      callbacks.set(key, link => server.emit('connection', link as Duplex))
      onAbort(scope.signal, () => callbacks.delete(key))
    },
  }
}

/** What handlers use of a socket: they check that the caller is local, and tune it for a response that stays open. */
const LIKE_A_SOCKET = {
  remoteAddress: '127.0.0.1',
  localAddress: '127.0.0.1',
  setTimeout: itself,
  setNoDelay: itself,
  setKeepAlive: itself,
}

function itself<Self>(this: Self): Self {
  return this
}
