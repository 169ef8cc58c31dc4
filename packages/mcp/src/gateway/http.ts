import { once } from 'node:events'
import type { IncomingMessage, ServerResponse } from 'node:http'
import { type NodeIncomingMessageLike, toNodeHandler } from '@modelcontextprotocol/node'
import { createMcpHandler, isLegacyRequest, type McpServerFactory } from '@modelcontextprotocol/server'
import { type Catalog, messageOf } from '@oda/error-catalog'
import { serveOnLoopback } from '@oda/loopback'
import type { Gateway, GatewayOptions } from './gateway.js'
import { mcpServer } from './mcp-server.js'
import { readRequest } from './read-request.js'
import { type ServedChat, serveChat } from './served-chat.js'
import { errorResponse, Sessions } from './sessions.js'
import { checkedAmount, MAX_REQUEST_BYTES, settingsOf } from './settings.js'

export interface HttpOptions extends GatewayOptions {
  /** Default: any free one. */
  readonly port?: number | undefined
  /** Default: a new random one. */
  readonly token?: string | undefined
  /** Past this many sessions the longest idle one is ended. Default 64. */
  readonly maxSessions?: number | undefined
  /** How long a session lasts with no request or stream open. Default 30 minutes. */
  readonly sessionIdleMs?: number | undefined
}

export interface HttpGateway extends Gateway {
  /** Has the token in it. A client may send the token as a bearer token instead. */
  readonly url: string
}

const BODY_LIMIT = { maxRequestBodySize: MAX_REQUEST_BYTES }

/** Serves Streamable HTTP on loopback. Each 2025 session has a chat; 2026 has no sessions, so its requests share one. */
export async function serveHttp(options: HttpOptions): Promise<HttpGateway> {
  const settings = settingsOf(options)
  const { catalog, log } = settings
  const { port, token, maxSessions = 64, sessionIdleMs = 30 * 60_000 } = options
  const sessions = new Sessions(settings, {
    maxSessions: checkedAmount(catalog, 'maxSessions', maxSessions),
    sessionIdleMs: checkedAmount(catalog, 'sessionIdleMs', sessionIdleMs),
  })
  const stopping = new AbortController()
  let shared: Promise<ServedChat> | undefined

  function sharedChat(): Promise<ServedChat> {
    shared ??= serveChat(settings, () => stateless.notify.toolsChanged()).catch((error: unknown) => {
      shared = undefined
      throw error
    })
    return shared
  }

  const serverFor: McpServerFactory = async ({ era }) => {
    const chat = await sharedChat()
    return mcpServer(era, chat.instructions(), chat)
  }
  const stateless = createMcpHandler(serverFor, {
    ...BODY_LIMIT,
    legacy: 'reject',
    onerror: error => log(`MCP client: ${error.message}`),
  })

  async function route(request: Request, parsedBody: unknown, response: ServerResponse): Promise<Response> {
    try {
      const legacy = await isLegacyRequest(request, parsedBody, BODY_LIMIT)
      if (stopping.signal.aborted) return errorResponse(503, catalog.message('CHAT_CLOSED', {}))
      if (legacy) return await sessions.handle(request, parsedBody, response)
      // Opened here, because the SDK would hide why it failed.
      await sharedChat()
      return await stateless.fetch(request, { parsedBody })
    } catch (error) {
      log(`MCP client: ${messageOf(error)}`)
      return errorResponse(500, messageOf(error))
    }
  }

  const server = await serveOnLoopback({
    port,
    token,
    catalog,
    handle(request, response, { pathname }) {
      const chunks: Buffer[] = []
      const fetch = async (webRequest: Request): Promise<Response> =>
        pathname === '/mcp' || pathname === '/mcp/'
          ? route(webRequest, bodyOf(chunks.splice(0), catalog), response)
          : errorResponse(404, catalog.message('GATEWAY_PATH_UNKNOWN', {}))
      return toNodeHandler({ fetch }, BODY_LIMIT)(keepingBytes(request, chunks), response)
    },
  })

  const closed = once(stopping.signal, 'abort').then(async () => {
    await Promise.all([stateless.close(), server.close()])
    await Promise.allSettled([sessions.close(), shared?.then(chat => chat.close())])
  })
  return {
    url: `${server.origin}/mcp?token=${encodeURIComponent(server.token)}`,
    closed,
    close() {
      stopping.abort()
      return closed
    },
  }
}

/** The SDK reads a body within the limit, but keeps it only as text, in which bad bytes can no longer be seen. */
function keepingBytes(request: IncomingMessage, chunks: Buffer[]): NodeIncomingMessageLike {
  const { method = 'GET', url = '/', headers } = request
  return {
    method,
    url,
    headers,
    async *[Symbol.asyncIterator]() {
      for await (const chunk of request as AsyncIterable<Buffer>) {
        chunks.push(chunk)
        yield chunk
      }
    },
  }
}

/** A body that is not JSON is left for the SDK to refuse. */
function bodyOf(chunks: readonly Buffer[], catalog: Catalog): unknown {
  try {
    return readRequest(Buffer.concat(chunks), catalog)
  } catch {
    return undefined
  }
}
