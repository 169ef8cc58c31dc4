import { createInterface } from 'node:readline'
import { ProtocolErrorCode } from '@modelcontextprotocol/server'
import { FIRST_MESSAGE_MS, requestIn } from './meet-client.js'

/**
 * Tells the client on stdio why Oda cannot start. Few clients show a server's stderr, but they do show the error of a
 * handshake. One that is refused in the newer revision tries the older next, so requests are answered up to that one.
 */
export async function refuseClient(message: string): Promise<void> {
  const { stdin, stdout } = process
  if (stdin.isTTY) return
  const error = { code: ProtocolErrorCode.InternalError, message }
  for await (const line of createInterface({ input: stdin, signal: AbortSignal.timeout(FIRST_MESSAGE_MS) })) {
    const request = requestIn(line)
    if (request) stdout.write(`${JSON.stringify({ jsonrpc: '2.0', id: request.id, error })}\n`)
    if (request?.method === 'initialize') break
  }
  stdin.destroy()
}
