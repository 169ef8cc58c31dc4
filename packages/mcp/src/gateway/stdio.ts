import type { Readable, Writable } from 'node:stream'
import type { Gateway, GatewayOptions } from './gateway.js'
import { mcpServer } from './mcp-server.js'
import { serveChat } from './served-chat.js'
import { settingsOf } from './settings.js'
import { StdioConnection } from './stdio-connection.js'

export interface StdioOptions extends GatewayOptions {
  /** Default: this process's own. */
  readonly stdin?: Readable | undefined
  readonly stdout?: Writable | undefined
}

/** Serves one chat to the client on stdin and stdout, until it goes away. */
export async function serveStdio(options: StdioOptions): Promise<Gateway> {
  const settings = settingsOf(options)
  let connection: StdioConnection | undefined = undefined
  const chat = await serveChat(settings, () => connection?.announceTools())
  connection = new StdioConnection(options, settings, era => mcpServer(era, chat.instructions(), chat))
  return connection.gatewayFor(chat)
}
