import { Refusal } from '@oda/error-catalog'
import type { JsonObject } from '@oda/lossless-json'
import { argumentNotices } from '@oda/lossless-json/internal'
import type { ToolContext } from '@oda/protocol'
import type { Oda } from '@oda/runtime'
import { onAbort } from '@oda/util/internal'
import { refuseIfFiltered } from './filter-tools.js'
import { causeOf, isLoss, neverRan, refusalIn } from './causes.js'
import { Connection } from './connection.js'
import { Health } from './health.js'
import { readingNotices, tell, unusableNotices } from './notices.js'
import { OfferedTools } from './offered-tools.js'
import type { Callable } from './resources.js'
import { withData } from './results.js'
import type { ServerReport, ServerStatus } from './servers.js'
import type { Setup } from './setup.js'
import { CallOrder } from './call-order.js'
import { type CallFacts, Unreadable } from './waiting-requests.js'

const CLOSED = 'Oda closed the connection'

type State =
  | { readonly is: 'connecting'; readonly connection: Connection; readonly opened: Promise<Connection> }
  | { readonly is: 'connected'; readonly connection: Connection }
  | { readonly is: 'down' | 'closed'; readonly problem: string; readonly connection?: undefined }

/**
 * connecting → connected → down → connecting …, and from each to closed. Only a call or the person leaves `down`, so a
 * server that keeps crashing is not restarted in a loop. Its tools stay on offer while it is down.
 */
export class Server {
  readonly name: string
  #state: State
  readonly #health: Health
  /** The connections that are not fully closed yet, each with the calls it has in flight. */
  readonly #live = new Map<Connection, Set<Promise<unknown>>>()
  readonly #tools: OfferedTools
  readonly #stopExpecting: () => void

  constructor(
    private readonly oda: Oda,
    private readonly setup: Setup,
    private readonly onChange: () => void,
  ) {
    this.name = setup.name
    this.#health = new Health(setup, onChange)
    const order = new CallOrder(setup.config)
    this.#tools = new OfferedTools(oda, this.#health.setup, (entry, args, context) =>
      order.take(entry, context, () => this.#call(entry, args, context)),
    )
    const ready = async (): Promise<void> => {
      const cause = await (await this.#connected()).refresh()
      if (cause !== undefined)
        throw new Refusal(setup.catalog, 'SERVER_TOOLS_OUTDATED', { server: setup.name, cause })
    }
    this.#stopExpecting = oda.expectTools(setup.name, ready, called => refuseIfFiltered(called, setup))
    this.#state = this.#connecting()
  }

  async settled(): Promise<ServerStatus> {
    if (this.#state.is === 'connecting') await this.#state.opened.catch(() => {})
    await this.#state.connection?.upToDate()
    const status = { name: this.setup.name, tools: this.#tools.count }
    return 'problem' in this.#state ? { ...status, problem: this.#state.problem } : status
  }

  report(): ServerReport {
    return { name: this.name, ...this.#health.report(), tools: this.#tools.report() }
  }

  reconnect(): void {
    if (this.#state.is === 'down') this.#state = this.#connecting()
  }

  async close(): Promise<void> {
    this.#state = { is: 'closed', problem: CLOSED }
    this.#stopExpecting()
    this.#tools.replace({ entries: [], resourceTools: [] })
    await Promise.all([...this.#live.keys()].map(connection => connection.close(CLOSED)))
  }

  async #connected(): Promise<Connection> {
    this.reconnect()
    if (this.#state.is === 'connecting') return this.#state.opened
    if (this.#state.is === 'connected') return this.#state.connection
    throw this.#unavailable(CLOSED)
  }

  #connecting(): State {
    this.#health.connecting()
    const connection: Connection = new Connection(this.oda, this.#health.setup, offer => {
      if (this.#state.connection !== connection) return
      this.#tools.replace(offer)
      this.onChange()
    })
    this.#live.set(connection, new Set())
    onAbort(connection.ended, () => {
      const cause = String(connection.ended.reason)
      this.#goDown(connection, cause)
      void connection.close(cause).then(() => this.#live.delete(connection))
    })
    const opened = connection.open().then(
      () => {
        if (this.#state.connection !== connection) return connection
        this.#state = { is: 'connected', connection }
        this.#health.connected()
        return connection
      },
      (error: unknown) => {
        if (this.#state.connection === connection) this.#health.refused(error)
        void connection.close(causeOf(refusalIn(error) ?? error, this.setup))
        throw refusalIn(error) ?? this.#unavailable(String(connection.ended.reason))
      },
    )
    opened.catch(() => {})
    return { is: 'connecting', connection, opened }
  }

  /** Sends no more calls this way. Over HTTP those in flight may still be answered, so it closes after them. */
  #retire(connection: Connection, cause: string, { isQuiet = false } = {}): void {
    this.#goDown(connection, cause, isQuiet)
    const inFlight = this.#live.get(connection) ?? new Set<Promise<unknown>>()
    void Promise.allSettled(inFlight).then(() => connection.close(cause))
  }

  #goDown(connection: Connection, problem: string, isQuiet = false): void {
    if (this.#state.connection !== connection) return
    this.#state = { is: 'down', problem }
    this.#health.down(isQuiet ? undefined : problem)
    if (!isQuiet) this.setup.report(problem)
  }

  async #call(
    entry: Callable,
    args: JsonObject,
    context: ToolContext,
    isRepeat = false,
  ): Promise<JsonObject> {
    const { name: server, catalog, secrets } = this.setup
    const { signal } = context
    const connection = await this.#connected()
    const facts: CallFacts = {}
    if (!isRepeat) tell(context, argumentNotices(args, catalog))
    // Told at the abort itself, because the result of a run that has timed out does not wait for its calls.
    const stopListening = onAbort(signal, () => {
      const problem = connection.unread(facts)
      if (problem) context.notice?.(catalog.message('SERVER_ANSWER_MISSING', { problem }))
    })
    const inFlight = this.#live.get(connection) ?? new Set()
    const call = connection.call(entry, args, context, facts)
    inFlight.add(call)
    try {
      const result = await call
      if (this.#state.connection === connection) this.#health.connected()
      return result
    } catch (error) {
      signal.throwIfAborted()
      const { ended } = connection
      const cause = ended.aborted ? String(ended.reason) : causeOf(error, this.setup)
      const params = { server, tool: entry.name, cause }
      const refusal = refusalIn(error)
      if (this.#state.connection === connection) this.#health.refused(error)
      if (refusal) throw refusal
      if (neverRan(error)) {
        this.#retire(connection, cause, { isQuiet: !isRepeat })
        if (!isRepeat) return this.#call(entry, args, context, true)
        throw withData(new Refusal(catalog, 'SERVER_SESSION_EXPIRED', params), facts.details, secrets.redact)
      }
      if (error instanceof Unreadable) throw new Refusal(catalog, 'SERVER_ANSWER_UNREADABLE', params)
      tell(context, unusableNotices(facts.details, this.setup))
      if (!ended.aborted && !isLoss(error)) {
        throw withData(new Refusal(catalog, 'SERVER_CALL_FAILED', params), facts.details, secrets.redact)
      }
      this.#retire(connection, cause)
      throw withData(new Refusal(catalog, 'SERVER_LOST', params), facts.details, secrets.redact)
    } finally {
      inFlight.delete(call)
      stopListening()
      tell(context, readingNotices(facts, this.setup))
    }
  }

  #unavailable(cause: string): Refusal {
    return new Refusal(this.setup.catalog, 'SERVER_UNAVAILABLE', { server: this.setup.name, cause })
  }
}
