import type { Readable } from 'node:stream'
import {
  isInitializeRequest,
  isJSONRPCRequest,
  type JSONRPCRequest,
  type Server,
} from '@modelcontextprotocol/server'
import { defaultCatalog, messageOf } from '@oda/error-catalog'
import { settlesWithin } from '@oda/util/internal'
import * as z from 'zod'
import type { Gateway } from './gateway.js'
import { type Introduction, instructionsFor } from './instructions.js'
import { mcpServer } from './mcp-server.js'
import { type ServedChat, serveChat } from './served-chat.js'
import { MAX_REQUEST_BYTES, type ServingOptions, settingsOf } from './settings.js'
import { serveStdio } from './stdio.js'
import { StdioConnection, type Streams } from './stdio-connection.js'

/** A client writes its first message as soon as it has started its server. */
export const FIRST_MESSAGE_MS = 2_000
const ROOTS_MS = 5_000

/** The SDK's own schema would refuse the whole list for one root that is not a `file:` address. */
const rootsSchema = z.object({ roots: z.array(z.object({ uri: z.string() })) })

export interface MeetingOptions extends Introduction, Streams {
  readonly log: (line: string) => void
  /** How long the client has to give its roots. */
  readonly rootsMs?: number
}

/** A client on stdio, for which no chat has been opened yet. */
export interface WaitingClient {
  /** The addresses of its roots, if it gave a list. The log says why a client that was asked gave none. */
  readonly roots: readonly string[] | undefined
  serve(options: ServingOptions): Promise<Gateway>
  /** Ends the connection, whether or not it was served. */
  close(): Promise<void>
}

/**
 * Learns a client's roots before its chat opens, so that they can decide the workspace. Only revision 2025-11-25 lets a
 * server ask, and only after the handshake. So such a client's handshake is answered here, and its requests wait.
 */
export async function meetClient(options: MeetingOptions): Promise<WaitingClient> {
  const { stdin = process.stdin, stdout, log, rootsMs = ROOTS_MS } = options
  const catalog = defaultCatalog
  const logNoRoots = (problem: string): void => log(catalog.message('GATEWAY_ROOTS_UNUSED', { problem }))

  const first = await peekAtLine(stdin)
  if (first === undefined) logNoRoots(`it sent nothing in ${FIRST_MESSAGE_MS / 1000} s`)
  if (!mayDeclareRoots(first ?? '')) {
    return {
      roots: undefined,
      serve: serving => serveStdio({ ...serving, stdin, stdout }),
      close: async () => {},
    }
  }

  let opened: (chat: ServedChat) => void
  const chat = new Promise<ServedChat>(resolve => (opened = resolve))
  let initialized: (server: Server) => void
  const handshake = new Promise<Server>(resolve => (initialized = resolve))
  const connection = new StdioConnection(options, { catalog, log }, era => {
    const server = mcpServer(era, instructionsFor(options), chat)
    server.oninitialized = (): void => initialized(server)
    server.setNotificationHandler('notifications/roots/list_changed', () =>
      log(catalog.message('GATEWAY_ROOTS_CHANGED', {})),
    )
    return server
  })

  async function listRoots(): Promise<string[] | undefined> {
    const server = await Promise.race([handshake, connection.ended])
    if (!server?.getClientCapabilities()?.roots) return undefined
    const { roots } = await server.request({ method: 'roots/list' }, rootsSchema)
    return roots.map(({ uri }) => uri)
  }

  const listing = listRoots()
  let roots: string[] | undefined
  try {
    if (await settlesWithin(listing, rootsMs)) roots = await listing
    else logNoRoots(`it gave no answer in ${rootsMs / 1000} s`)
  } catch (error) {
    logNoRoots(`asking for them failed: ${JSON.stringify(messageOf(error))}`)
  }
  return {
    roots,
    async serve(serving) {
      const served = await serveChat(settingsOf(serving), () => connection.announceTools())
      opened(served)
      return connection.gatewayFor(served)
    },
    close: () => connection.close(),
  }
}

/** Whether a first message is a handshake with roots, or a ping, which may come before one. */
function mayDeclareRoots(line: string): boolean {
  const request = requestIn(line)
  if (request?.method === 'ping') return true
  return isInitializeRequest(request) && request.params.capabilities.roots !== undefined
}

export function requestIn(line: string): JSONRPCRequest | undefined {
  try {
    const message: unknown = JSON.parse(line)
    return isJSONRPCRequest(message) ? message : undefined
  } catch {
    return undefined
  }
}

/** The first line, which stays in the stream to be read again. Empty if the stream ends first, and absent if it is late. */
export async function peekAtLine(stream: Readable): Promise<string | undefined> {
  const chunks: Buffer[] = []
  let bytes = 0
  let stopped: (line: string) => void
  const line = new Promise<string>(resolve => (stopped = resolve))
  const onEnd = (): void => stopped('')
  const putBack = (): string => {
    stream.pause().off('data', onData).off('end', onEnd).off('error', onEnd)
    const read = Buffer.concat(chunks.splice(0))
    if (!stream.readableEnded) stream.unshift(read)
    return read.subarray(0, read.indexOf('\n') + 1).toString()
  }
  const onData = (chunk: Buffer): void => {
    chunks.push(chunk)
    bytes += chunk.length
    // At once, because nothing can be put back after the stream has ended.
    if (chunk.includes('\n') || bytes > MAX_REQUEST_BYTES) stopped(putBack())
  }
  stream.on('data', onData).on('end', onEnd).on('error', onEnd)
  const isInTime = await settlesWithin(line, FIRST_MESSAGE_MS)
  putBack()
  return isInTime ? line : undefined
}
