import { PassThrough, type Readable, type Writable } from 'node:stream'
import { INVALID_REQUEST, PARSE_ERROR, parseJSONRPCMessage } from '@modelcontextprotocol/server'
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio'
import type { Catalog } from '@oda/error-catalog'
import { outlineOf } from '../messages/outline.js'
import { type LineReader, readLines } from '../messages/read-lines.js'
import { readRequest } from './read-request.js'
import { MAX_REQUEST_BYTES } from './settings.js'

/**
 * The SDK's transport, with the reading taken over. The SDK would round large numbers, pass over a line that is not
 * JSON without an answer, and close the connection at one that is too long.
 */
export class StdioWire extends StdioServerTransport {
  #lines: LineReader | undefined
  readonly #onError = (error: Error): void => this.onerror?.(error)
  /** The end may be read together with the last request, which gets a turn to be answered. */
  readonly #onEnd = (): void => void setImmediate(() => void this.close())

  constructor(
    private readonly stdin: Readable,
    stdout: Writable,
    private readonly catalog: Catalog,
  ) {
    super(new PassThrough(), stdout)
  }

  override async start(): Promise<void> {
    const { stdin, catalog } = this
    const started = super.start()
    const tooLong = catalog.message('GATEWAY_REQUEST_TOO_LARGE', {
      mib: MAX_REQUEST_BYTES / 2 ** 20,
    })
    this.#lines = readLines(stdin, MAX_REQUEST_BYTES, {
      line: bytes => this.#receive(bytes),
      skipped: ends => this.#refuse(ends, INVALID_REQUEST, tooLong),
    })
    stdin.on('error', this.#onError).on('end', this.#onEnd).on('close', this.#onEnd).resume()
    if (stdin.readableEnded || stdin.destroyed) this.#onEnd()
    await started
  }

  override close(): Promise<void> {
    const { stdin } = this
    this.#lines?.stop()
    stdin.off('error', this.#onError).off('end', this.#onEnd).off('close', this.#onEnd)
    // A stream that flows keeps the process alive.
    if (stdin.listenerCount('data') === 0) stdin.pause()
    return super.close()
  }

  #receive(bytes: Buffer): void {
    const { catalog } = this
    if (bytes.every(byte => byte <= 0x20)) return
    let message: ReturnType<typeof parseJSONRPCMessage>
    try {
      message = parseJSONRPCMessage(readRequest(bytes, catalog))
    } catch (error) {
      const code = error instanceof SyntaxError ? PARSE_ERROR : INVALID_REQUEST
      return this.#refuse(bytes, code, catalog.message('GATEWAY_REQUEST_UNREADABLE', {}))
    }
    this.onmessage?.(message)
  }

  /** The id of a response is the gateway's own, so an error with it would fail some other request of the client's. */
  #refuse(bytes: Buffer, code: number, message: string): void {
    const { kind, id } = outlineOf(bytes.toString())
    this.#onError(new Error(message))
    if (kind === 'response') return
    this.send({ jsonrpc: '2.0', ...(id !== undefined && { id }), error: { code, message } }).catch(
      this.#onError,
    )
  }
}
