import { createHash, randomBytes, timingSafeEqual } from 'node:crypto'
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { type Catalog, defaultCatalog, messageOf, Refusal } from '@oda/error-catalog'
import { serveUpgrades, type TakeSocket } from './upgrades.js'

export interface LoopbackOptions {
  /** Default: any free one. */
  readonly port?: number | undefined
  /** Default: a new random one. */
  readonly token?: string | undefined
  /** Paths that are served without the token. They must hold nothing and do nothing. */
  readonly openPaths?: readonly string[]
  /** Who takes a request for a WebSocket, by path. It has passed the same checks, and always has the token. */
  readonly webSockets?: Readonly<Record<string, TakeSocket>>
  readonly catalog?: Catalog | undefined
  handle(request: IncomingMessage, response: ServerResponse, url: URL): void | Promise<void>
}

export interface LoopbackServer {
  /** `http://127.0.0.1:<port>`. */
  readonly origin: string
  readonly token: string
  /** Also ends the connections that are open. */
  close(): Promise<void>
}

const OWN_NAMES = ['127.0.0.1', 'localhost']
const listeningPorts = new Set<number>()

/** Whether a server of this process would answer at `url`. Under any other name, its Host check refuses. */
export function isOwnServer({ hostname, port, protocol }: URL): boolean {
  const isOwnName = OWN_NAMES.includes(hostname) || hostname.endsWith('.localhost')
  return isOwnName && listeningPorts.has(Number(port || (protocol === 'http:' ? 80 : 443)))
}

const digest = (text: string): Buffer => createHash('sha256').update(text).digest()

/** Takes as long however much of `given` is right. */
export const isSameSecret = (given: string, secret: string): boolean =>
  timingSafeEqual(digest(given), digest(secret))

/**
 * An HTTP server for this computer's user alone. The Host check stops DNS rebinding, the Origin check stops other pages,
 * and the token, as a bearer token or `?token=`, stops other local programs.
 */
export async function serveOnLoopback(options: LoopbackOptions): Promise<LoopbackServer> {
  const { catalog = defaultCatalog, token = randomBytes(24).toString('base64url'), openPaths = [] } = options

  const hasToken = ({ headers }: IncomingMessage, url: URL): boolean =>
    isSameSecret(
      /^Bearer +(.+)$/i.exec(headers.authorization ?? '')?.[1] ?? url.searchParams.get('token') ?? '',
      token,
    )

  async function serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const refuse = (status: number, text: string): void =>
      void response
        .writeHead(status, { 'content-type': 'text/plain; charset=utf-8', connection: 'close' })
        .end(text)
    if (isForeign(request)) return refuse(403, catalog.message('LOOPBACK_FOREIGN', {}))
    try {
      const url = new URL(addressOf(request))
      if (!openPaths.includes(url.pathname) && !hasToken(request, url)) {
        return refuse(401, catalog.message('LOOPBACK_NEEDS_TOKEN', {}))
      }
      await options.handle(request, response, url)
    } catch (error) {
      if (response.headersSent) response.destroy()
      else refuse(500, messageOf(error))
    }
  }

  function takerOf(request: IncomingMessage): TakeSocket | undefined {
    if (isForeign(request) || !URL.canParse(addressOf(request))) return undefined
    const url = new URL(addressOf(request))
    return hasToken(request, url) ? options.webSockets?.[url.pathname] : undefined
  }

  const server = createServer((request, response) => void serve(request, response))
  const endWebSockets = options.webSockets && serveUpgrades(server, takerOf)
  const { port, close } = await listenOnLoopback(server, options.port ?? 0, catalog)
  return {
    origin: `http://127.0.0.1:${port}`,
    token,
    close() {
      endWebSockets?.()
      return close()
    },
  }
}

const addressOf = ({ headers, url }: IncomingMessage): string => `http://${headers.host}${url}`

function isForeign({ headers: { host = '', origin }, socket }: IncomingMessage): boolean {
  const own = OWN_NAMES.map(name => new URL(`http://${name}:${socket.localPort ?? 0}`))
  return (
    !own.some(url => url.host === host.toLowerCase()) ||
    (origin !== undefined && !own.some(url => url.origin === origin))
  )
}

export interface Listening {
  readonly port: number
  /** Also ends the connections that are open. */
  readonly close: () => Promise<void>
}

/** Listens as one of this process's own servers, which must check Host itself. */
export async function listenOnLoopback(server: Server, port: number, catalog: Catalog): Promise<Listening> {
  await new Promise<void>((resolve, reject) =>
    server.on('error', reject).listen(port, '127.0.0.1', resolve),
  ).catch((error: unknown) => {
    throw new Refusal(catalog, 'LOOPBACK_PORT_UNUSABLE', { port, problem: messageOf(error) })
  })
  const bound = (server.address() as AddressInfo).port
  listeningPorts.add(bound)
  return {
    port: bound,
    close: () =>
      new Promise(resolve => {
        if (server.listening) listeningPorts.delete(bound)
        server.close(() => resolve())
        server.closeAllConnections()
      }),
  }
}
