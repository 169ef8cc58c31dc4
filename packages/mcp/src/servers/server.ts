import { ProtocolError } from '@modelcontextprotocol/client'
import { Refusal } from '@oda/error-catalog'
import type { Json, JsonObject } from '@oda/lossless-json'
import type { Oda } from '@oda/runtime'
import { causeOf, isLoss, refusalIn } from './causes.js'
import { Connection } from './connection.js'
import type { ToolEntry } from './list-tools.js'
import { OfferedTools } from './offered-tools.js'
import { withData } from './results.js'
import type { ServerStatus } from './servers.js'
import type { Setup } from './setup.js'

const CLOSED = 'Oda closed the connection'

type State =
  | { readonly is: 'connecting'; readonly connection: Connection; readonly opened: Promise<Connection> }
  | { readonly is: 'connected'; readonly connection: Connection }
  | { readonly is: 'down' | 'closed'; readonly problem: string; readonly connection?: undefined }

/**
 * connecting → connected → down → connecting …, and from each to closed. Only a call leaves `down`, so a server that
 * keeps crashing is not restarted in a loop. Its tools stay on offer while it is down.
 */
export class Server {
  #state: State
  /** The connections that are not fully closed yet, each with the calls it has in flight. */
  readonly #live = new Map<Connection, Set<Promise<unknown>>>()
  readonly #tools: OfferedTools
  readonly #stopExpecting: () => void

  constructor(
    oda: Oda,
    private readonly setup: Setup,
  ) {
    this.#tools = new OfferedTools(oda, setup, (entry, args, signal) => this.#call(entry, args, signal))
    this.#stopExpecting = oda.expectTools(setup.name, async () => (await this.#connected()).upToDate())
    this.#state = this.#connecting()
  }

  async settled(): Promise<ServerStatus> {
    if (this.#state.is === 'connecting') await this.#state.opened.catch(() => {})
    await this.#state.connection?.upToDate()
    const status = { name: this.setup.name, tools: this.#tools.count }
    return 'problem' in this.#state ? { ...status, problem: this.#state.problem } : status
  }

  async close(): Promise<void> {
    this.#state = { is: 'closed', problem: CLOSED }
    this.#stopExpecting()
    this.#tools.replace([])
    await Promise.all([...this.#live.keys()].map(connection => connection.close(CLOSED)))
  }

  async #connected(): Promise<Connection> {
    if (this.#state.is === 'down') this.#state = this.#connecting()
    if (this.#state.is === 'connecting') return this.#state.opened
    if (this.#state.is === 'connected') return this.#state.connection
    throw this.#unavailable(CLOSED)
  }

  #connecting(): State {
    const connection: Connection = new Connection(this.setup, entries => {
      if (this.#state.connection === connection) this.#tools.replace(entries)
    })
    this.#live.set(connection, new Set())
    connection.ended.addEventListener('abort', () => {
      const cause = String(connection.ended.reason)
      this.#goDown(connection, cause)
      void connection.close(cause).then(() => this.#live.delete(connection))
    })
    const opened = connection.open().then(
      () => {
        if (this.#state.connection === connection) this.#state = { is: 'connected', connection }
        return connection
      },
      (error: unknown) => {
        void connection.close(causeOf(refusalIn(error) ?? error, this.setup))
        throw refusalIn(error) ?? this.#unavailable(String(connection.ended.reason))
      },
    )
    opened.catch(() => {})
    return { is: 'connecting', connection, opened }
  }

  #goDown(connection: Connection, problem: string): void {
    if (this.#state.connection !== connection) return
    this.#state = { is: 'down', problem }
    this.setup.report(problem)
  }

  async #call(entry: ToolEntry, args: JsonObject, signal: AbortSignal): Promise<JsonObject> {
    const connection = await this.#connected()
    const inFlight = this.#live.get(connection) ?? new Set()
    const call = connection.call(entry, args, signal)
    inFlight.add(call)
    try {
      return await call
    } catch (error) {
      signal.throwIfAborted()
      const { name: server, catalog, secrets } = this.setup
      const { ended } = connection
      const cause = ended.aborted ? String(ended.reason) : causeOf(error, this.setup)
      const params = { server, tool: entry.name, cause }
      const refusal = refusalIn(error)
      if (refusal) throw refusal
      if (!ended.aborted && !isLoss(error)) {
        const data = error instanceof ProtocolError ? (error.data as Json | undefined) : undefined
        throw withData(new Refusal(catalog, 'SERVER_CALL_FAILED', params), data, secrets.redact)
      }
      // Over HTTP each call has a stream of its own, and the others may still be answered.
      this.#goDown(connection, cause)
      void Promise.allSettled(inFlight).then(() => connection.close(cause))
      throw new Refusal(catalog, 'SERVER_LOST', params)
    } finally {
      inFlight.delete(call)
    }
  }

  #unavailable(cause: string): Refusal {
    return new Refusal(this.setup.catalog, 'SERVER_UNAVAILABLE', { server: this.setup.name, cause })
  }
}
