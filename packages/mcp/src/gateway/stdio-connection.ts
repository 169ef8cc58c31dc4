import type { Readable, Writable } from 'node:stream'
import type { ProtocolEra, Server } from '@modelcontextprotocol/server'
import { type StdioServerHandle, serveStdio as serveWire } from '@modelcontextprotocol/server/stdio'
import type { Gateway } from './gateway.js'
import type { ServedChat } from './served-chat.js'
import type { Settings } from './settings.js'
import { StdioWire } from './stdio-wire.js'

export interface Streams {
  readonly stdin?: Readable | undefined
  readonly stdout?: Writable | undefined
}

/** The connection to the client on stdin and stdout. It answers from the moment that it is made. */
export class StdioConnection {
  /** Resolves when either side has closed it. */
  readonly ended: Promise<void>
  readonly #wire: StdioWire
  readonly #serving: StdioServerHandle
  #server: Server | undefined

  constructor(
    { stdin = process.stdin, stdout = process.stdout }: Streams,
    { catalog, log }: Pick<Settings, 'catalog' | 'log'>,
    serverFor: (era: ProtocolEra) => Server,
  ) {
    const wire = new StdioWire(stdin, stdout, catalog)
    this.#wire = wire
    this.#serving = serveWire(({ era }) => (this.#server = serverFor(era)), {
      transport: wire,
      onerror: error => log(`MCP client: ${error.message}`),
    })
    // The SDK has taken `onclose`, and tells nobody else that the connection has ended.
    const sdkClosed = wire.onclose
    this.ended = new Promise(resolve => {
      wire.onclose = (): void => {
        sdkClosed?.()
        resolve()
      }
    })
  }

  announceTools(): void {
    void this.#server?.sendToolListChanged().catch(() => {})
  }

  /** `chat` is closed when the connection ends. */
  gatewayFor(chat: ServedChat): Gateway {
    const closed = this.ended.then(() => chat.close())
    return { closed, close: () => this.close().then(() => closed) }
  }

  close(): Promise<void> {
    // The SDK's goodbye waits for a client that may no longer read, so the wire is closed without waiting for it.
    void this.#serving.close()
    setImmediate(() => void this.#wire.close())
    return this.ended
  }
}
