import { setTimeout as sleep } from 'node:timers/promises'
import { Client, SdkError, SdkErrorCode } from '@modelcontextprotocol/client'
import type { JsonObject } from '@oda/lossless-json'
import type { ToolContext } from '@oda/protocol'
import type { Oda } from '@oda/runtime'
import { IDENTITY } from '../identity.js'
import { LONGEST_TIMER_MS, settlesWithin } from '@oda/util/internal'
import { callTool } from './call-tool.js'
import { causeOf, isTurnedDown, neverRan } from './causes.js'
import { Exchange } from './exchange.js'
import { filterTools } from './filter-tools.js'
import { HttpLink } from './http-link.js'
import type { Link, Opening } from './link.js'
import { listTools } from './list-tools.js'
import type { Offer } from './offered-tools.js'
import { type Callable, isResourceTool, resourceTools } from './resources.js'
import { Responder } from './responder.js'
import type { Setup } from './setup.js'
import { startServer } from './stdio-link.js'
import type { CallFacts } from './waiting-requests.js'
import { Wire } from './wire.js'

/** The SDK has no way to say "no timeout". */
const FOREVER_MS = LONGEST_TIMER_MS
/** How long an HTTP server that ignores `server/discover` is given before it is taken for an older one. */
const PROBE_MS = 5000
/** How long the first listing waits for the subscription to changes. */
const SUBSCRIBE_MS = 500
/** The pauses between listings and between subscriptions, for a server that would otherwise keep us spinning. */
const RELIST_MS = 50
const RESUBSCRIBE_MS = { first: 250, longest: 30_000 }

/** One life of a server: one process, or one session. Once ended it is never used again. */
export class Connection {
  /** Aborts, with the cause in words, when the connection has ended. */
  readonly ended: AbortSignal
  readonly #end = new AbortController()
  readonly #responder: Responder
  #link: Promise<Link> | undefined
  #client: Client | undefined
  #wire: Wire | undefined
  #closed: Promise<void> | undefined
  /** Listings run one after another, and at most one waits. Absent until the first has begun. */
  #listing: Promise<void> | undefined
  #stale = false
  /** Why the last listing failed, if it did. */
  #listingProblem: string | undefined

  constructor(
    oda: Oda,
    private readonly setup: Setup,
    private readonly onTools: (offer: Offer) => void,
  ) {
    this.#responder = new Responder(oda, setup)
    this.ended = this.#end.signal
  }

  /** Resolves once the tools have been handed over. */
  async open(): Promise<void> {
    const { config, handshakeMs } = this.setup
    this.#link =
      'command' in config
        ? startServer(config, this.setup)
        : Promise.resolve(new HttpLink(config, this.setup))
    const link = await this.#link
    void link.lost.then(cause => this.close(cause + link.lastWords()))
    const handshake = this.#shakeHands(link)
    if (!(await settlesWithin(handshake, handshakeMs))) {
      void this.close(this.#timedOut('answer the handshake') + link.lastWords())
    }
    this.ended.throwIfAborted()
    const client = await handshake
    client.setNotificationHandler('notifications/tools/list_changed', () => this.#relist(client))
    if (client.getProtocolEra() === 'modern' && client.getServerCapabilities()?.tools?.listChanged) {
      await settlesWithin(
        new Promise<void>(subscribed => void this.#subscribe(client, subscribed)),
        SUBSCRIBE_MS,
      )
    }
    const first = this.#list(client)
    this.#listing = first.catch(() => {})
    await first
    this.ended.throwIfAborted()
  }

  /** Resolves when the changes announced so far have been handed over. */
  async upToDate(): Promise<void> {
    await this.#listing
  }

  /** Like `upToDate`, but tries a failed listing once more. Resolves with the cause if the tools are still out of date. */
  async refresh(): Promise<string | undefined> {
    if (this.#client && this.#listingProblem !== undefined) this.#relist(this.#client)
    await this.#listing
    return this.#listingProblem
  }

  async call(entry: Callable, args: JsonObject, context: ToolContext, facts: CallFacts): Promise<JsonObject> {
    if (!this.#client) throw new Error('it is not connected')
    const responder = this.#responder
    const exchange = new Exchange(this.#client, entry, context, facts, (...request) =>
      responder.embedded(...request),
    )
    return responder.callers.during(exchange, () =>
      isResourceTool(entry)
        ? entry.perform(exchange, args, this.setup)
        : callTool(exchange, entry, args, responder.capabilities),
    )
  }

  /** What the server sent that may have been a missing answer. */
  unread(facts?: CallFacts): string | undefined {
    return this.#wire?.unread(facts)
  }

  /** Calls in flight fail with `cause`. Never rejects. */
  close(cause: string): Promise<void> {
    // Deferred, so that `#closed` is set before a listener of `ended` can call this again.
    this.#closed ??= Promise.resolve().then(() => this.#release())
    this.#end.abort(cause)
    return this.#closed
  }

  async #release(): Promise<void> {
    const link = await this.#link?.catch(() => undefined)
    // A session's goodbye needs its transport; a process's callers need not wait for it to end.
    if ('url' in this.setup.config) await link?.close()
    await this.#client?.close()
    if ('command' in this.setup.config) await link?.close()
  }

  async #shakeHands(link: Link): Promise<Client> {
    let failure: unknown
    for (const opening of link.openings) {
      this.ended.throwIfAborted()
      const client = (this.#client = this.#newClient(opening))
      try {
        await client.connect((this.#wire = new Wire(link, this.setup)), { timeout: FOREVER_MS })
        return client
      } catch (error) {
        failure = error
        if (!isTurnedDown(error)) break
      }
    }
    if (!link.fallBack) throw failure
    link.fallBack(failure)
    return this.#shakeHands(link)
  }

  #newClient(mode: Opening): Client {
    const timeoutMs = Math.min(PROBE_MS, this.setup.handshakeMs / 2)
    const { capabilities } = this.#responder
    const client = new Client(IDENTITY, { capabilities, versionNegotiation: { mode, probe: { timeoutMs } } })
    // The SDK's own handler for questions would drop the keywords of a form that it does not know.
    client.fallbackRequestHandler = (request, { mcpReq }) => this.#responder.pushed(request, mcpReq.signal)
    return client
  }

  async #list(client: Client): Promise<void> {
    const entries = await listTools(client, this.setup).catch((error: unknown) => {
      const isTimeout = error instanceof SdkError && error.code === SdkErrorCode.RequestTimeout
      throw isTimeout ? new Error(this.#timedOut('list its tools')) : error
    })
    this.#listingProblem = undefined
    if (this.ended.aborted) return
    const added = client.getServerCapabilities()?.resources ? resourceTools(entries) : []
    this.onTools({ ...filterTools(entries, added, this.setup), instructions: client.getInstructions() })
  }

  #timedOut(task: string): string {
    const unread = this.unread()
    return `it did not ${task} within ${this.setup.handshakeMs} ms${unread ? `; ${unread}` : ''}`
  }

  #relist(client: Client): void {
    if (!this.#listing || this.#stale) return
    this.#stale = true
    this.#listing = this.#listing
      .then(async () => {
        await sleep(RELIST_MS, undefined, { signal: this.ended })
        this.#stale = false
        await this.#list(client)
      })
      .catch((error: unknown) => {
        if (this.ended.aborted) return
        this.#listingProblem = causeOf(error, this.setup)
        if (neverRan(error)) return void this.close(this.#listingProblem)
        this.setup.report(`its tools could not be listed again: ${this.#listingProblem}`)
      })
  }

  /** In 2026-07-28 changes come only on a subscription, and those made while there was none are not told. */
  async #subscribe(client: Client, subscribed: () => void): Promise<void> {
    for (
      let pause = RESUBSCRIBE_MS.first;
      !this.ended.aborted;
      pause = Math.min(pause * 2, RESUBSCRIBE_MS.longest)
    ) {
      const subscription = await client.listen({ toolsListChanged: true }).catch((error: unknown) => {
        if (this.ended.aborted || pause > RESUBSCRIBE_MS.first) return
        this.setup.report(`changes to its tools cannot be followed for now: ${causeOf(error, this.setup)}`)
      })
      if (subscription) this.#relist(client)
      subscribed()
      const since = Date.now()
      await subscription?.closed
      if (Date.now() - since > pause) pause = RESUBSCRIBE_MS.first
      await sleep(pause, undefined, { signal: this.ended, ref: false }).catch(() => {})
    }
  }
}
