import type { Readable, Writable } from 'node:stream'
import type { Server } from '@modelcontextprotocol/server'
import { serveStdio as serveWire } from '@modelcontextprotocol/server/stdio'
import type { Gateway, GatewayOptions } from './gateway.js'
import { mcpServer } from './mcp-server.js'
import { serveChat } from './served-chat.js'
import { settingsOf } from './settings.js'
import { StdioWire } from './stdio-wire.js'

export interface StdioOptions extends GatewayOptions {
  /** Default: this process's own. */
  readonly stdin?: Readable | undefined
  readonly stdout?: Writable | undefined
}

/** Serves one chat to the client on stdin and stdout, until it goes away. */
export async function serveStdio(options: StdioOptions): Promise<Gateway> {
  const settings = settingsOf(options)
  let server: Server | undefined
  const chat = await serveChat(settings, () => void server?.sendToolListChanged().catch(() => {}))
  const wire = new StdioWire(options.stdin ?? process.stdin, options.stdout ?? process.stdout, settings)
  const serving = serveWire(({ era }) => (server = mcpServer(era, chat.instructions(), chat)), {
    transport: wire,
    onerror: error => settings.log(`MCP client: ${error.message}`),
  })
  // The SDK has taken `onclose`, and tells nobody else that the connection has ended.
  const sdkClosed = wire.onclose
  const closed = new Promise<void>(resolve => {
    wire.onclose = (): void => {
      sdkClosed?.()
      resolve(chat.close())
    }
  })
  return {
    closed,
    close() {
      // The SDK's goodbye waits for a client that may no longer read, so the wire is closed without waiting for it.
      void serving.close()
      setImmediate(() => void wire.close())
      return closed
    },
  }
}
