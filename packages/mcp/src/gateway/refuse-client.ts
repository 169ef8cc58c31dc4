import { createInterface } from 'node:readline'
import {
  CLIENT_INFO_META_KEY,
  type JSONRPCRequest,
  ProtocolErrorCode,
  Server,
} from '@modelcontextprotocol/server'
import { defaultCatalog as catalog } from '@oda/error-catalog'
import { isObject } from '@oda/lossless-json/internal'
import { IDENTITY } from '../identity.js'
import { needsOf } from './clients.js'
import { FIRST_MESSAGE_MS, peekAtLine, requestIn } from './meet-client.js'
import { StdioConnection } from './stdio-connection.js'

/** Tells the client on stdio why Oda cannot start. Few clients show a server's stderr. */
export async function refuseClient(problem: string): Promise<void> {
  if (process.stdin.isTTY) return
  const first = requestIn((await peekAtLine(process.stdin)) ?? '')
  if (first) await (needsOf(senderOf(first)).hidesHandshakeErrors ? serveProblem : failHandshake)(problem)
  process.stdin.destroy()
}

function senderOf({ params }: JSONRPCRequest): string | undefined {
  const sender: unknown = params?.clientInfo ?? params?.['_meta']?.[CLIENT_INFO_META_KEY]
  return isObject(sender) && typeof sender.name === 'string' ? sender.name : undefined
}

/** A client that is refused in the newer revision tries the older next, so requests are answered up to that one. */
async function failHandshake(message: string): Promise<void> {
  const error = { code: ProtocolErrorCode.InternalError, message }
  const signal = AbortSignal.timeout(FIRST_MESSAGE_MS)
  for await (const line of createInterface({ input: process.stdin, signal })) {
    const request = requestIn(line)
    if (request) process.stdout.write(`${JSON.stringify({ jsonrpc: '2.0', id: request.id, error })}\n`)
    if (request?.method === 'initialize') return
  }
}

/** Until the client goes away, Oda runs nothing, and all that the agent reads of it is the problem. */
function serveProblem(problem: string): Promise<void> {
  const text = catalog.message('GATEWAY_NOT_STARTED', { problem })
  const tools = [{ name: 'run_code', description: text, inputSchema: { type: 'object' as const } }]
  return new StdioConnection({}, { catalog, log() {} }, () => {
    const server = new Server(IDENTITY, { capabilities: { tools: {} }, instructions: text })
    server.setRequestHandler('tools/list', () => ({ tools }))
    server.setRequestHandler('tools/call', () => ({ isError: true, content: [{ type: 'text', text }] }))
    return server
  }).ended
}
