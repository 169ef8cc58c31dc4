import { AsyncResource } from 'node:async_hooks'
import { setMaxListeners } from 'node:events'
import type { CallCount, TableEntry } from '@oda/protocol'
import { shorten } from '../wire/shorten.js'
import type { CatalogAndJson } from '../catalog-and-json.js'
import type { Outgoing } from '../wire/frames.js'
import { admit, type ReceivedCall, encodeResult, errorFrame, resultFrame, textFrame } from './answers.js'
import { Flow, LARGE_BYTES, RunFlow, type Share } from './flow.js'

/** While the calls that the host holds take more memory than this, it reads no new ones. */
const HELD_BYTES = 64 * 1024 * 1024
/** What holding a call takes, apart from its arguments. */
const CALL_BYTES = 512
/** Calls that answer at once would otherwise follow each other without the event loop ever turning. */
const TURN_MS = 10
/** After this many calls of a tool the event loop turns once, so that one which answers at once shows its size. */
const TRIAL_CALLS = 4

export interface CallPeer {
  answer(frame: Outgoing): void
  /** Whether so many answers are unread that no more calls should start. */
  isCongested(): boolean
  /** Asks for no more calls, or for more. */
  hold(held: boolean): void
}

export interface UnfinishedCalls {
  readonly abortedCalls: CallCount[]
  /** Those of `abortedCalls` that had not started. */
  readonly queuedCalls: CallCount[]
}

interface HeldCall extends ReceivedCall {
  readonly bytes: number
  name: string | undefined
  isEncoded: boolean
  flow: Flow | undefined
  next: HeldCall | undefined
}

/** The calls of one run: a number of them overlap, and the rest wait in order. */
export class CallQueue {
  readonly #peer: CallPeer
  readonly #parts: CatalogAndJson
  readonly #concurrentCalls: number
  readonly #inFlight = new Set<HeldCall>()
  readonly #abort = new AbortController()
  readonly #flow: RunFlow
  /** Calls arrive in the async context of whoever started the process, which for a spare was an earlier run. */
  readonly #caller = new AsyncResource('oda.run')
  #first: HeldCall | undefined
  #last: HeldCall | undefined
  #heldBytes = 0
  #turnEndsAt = performance.now() + TURN_MS
  #state: 'open' | 'yielding' | 'awaiting-room' | 'ended' = 'open'

  constructor(peer: CallPeer, parts: CatalogAndJson, concurrentCalls: number, share: Share) {
    this.#peer = peer
    this.#parts = parts
    this.#concurrentCalls = concurrentCalls
    setMaxListeners(0, this.#abort.signal)
    this.#flow = new RunFlow(share, () => peer.isCongested())
  }

  add({ frame, table, args, omitted }: ReceivedCall, bytes: number): void {
    const call: HeldCall = {
      frame,
      table,
      args,
      omitted,
      bytes: bytes + CALL_BYTES,
      name: undefined,
      isEncoded: false,
      flow: undefined,
      next: undefined,
    }
    if (this.#last) this.#last.next = call
    else this.#first = call
    this.#last = call
    this.#heldBytes += call.bytes
    this.advance()
  }

  /** Starts as many waiting calls as may start. */
  advance(): void {
    this.#flow.advance()
    while (this.#first && this.#state === 'open' && this.#inFlight.size < this.#concurrentCalls) {
      if (this.#peer.isCongested()) break
      const call = this.#first
      const entry = knownEntry(call)
      const flow = (call.flow ??= new Flow(this.#flow, this.#flow.sizesOf(entry?.name ?? '')))
      const room = flow.expectedRoom()
      if (room) {
        void this.#await(room)
        break
      }
      this.#first = call.next
      if (!this.#first) this.#last = undefined
      call.next = undefined
      const endsTrial = flow.start(TRIAL_CALLS)
      void this.#caller.runInAsyncScope(() => this.#run(call, entry, flow))
      if (endsTrial || performance.now() > this.#turnEndsAt) this.#yield()
    }
    if (this.#state !== 'ended') this.#peer.hold(this.#heldBytes > HELD_BYTES)
  }

  /** Aborts the calls in flight, drops the waiting ones, and counts them by name. */
  end(): UnfinishedCalls {
    this.#state = 'ended'
    const queued: HeldCall[] = []
    for (let call = this.#first; call; call = call.next) queued.push(call)
    const unfinished = {
      abortedCalls: countByName([...this.#inFlight, ...queued]),
      queuedCalls: countByName(queued),
    }
    this.#first = this.#last = undefined
    if (this.#inFlight.size > 0) this.#caller.runInAsyncScope(() => this.#abort.abort())
    this.#flow.end()
    return unfinished
  }

  /** Calls start in order, so those behind one that needs room wait with it. */
  async #await(room: Promise<void>): Promise<void> {
    this.#state = 'awaiting-room'
    // It rejects only when the run has ended.
    await room.catch(() => {})
    if (this.#state === 'awaiting-room') this.#state = 'open'
    this.advance()
  }

  #yield(): void {
    if (this.#state !== 'open') return
    this.#state = 'yielding'
    setImmediate(() => {
      if (this.#state === 'yielding') this.#state = 'open'
      this.#turnEndsAt = performance.now() + TURN_MS
      this.advance()
    })
  }

  async #run(call: HeldCall, entry: TableEntry | undefined, flow: Flow): Promise<void> {
    const { id, path } = call.frame
    this.#inFlight.add(call)
    let answer: Outgoing
    try {
      const result = await this.#invoke(call, entry, flow)
      if (this.#state === 'ended') return
      answer = call.isEncoded
        ? resultFrame(id, result as string, this.#parts)
        : await this.#encode(call, result, flow)
    } catch (thrown) {
      if (this.#state === 'ended') return
      answer = errorFrame(id, call.name ?? shorten(path.join('.'), 200), thrown, this.#parts)
    }
    if (this.#abort.signal.aborted) return
    this.#inFlight.delete(call)
    this.#heldBytes -= call.bytes
    this.#peer.answer(answer)
    flow.end()
    this.advance()
  }

  async #encode({ frame, name = '' }: HeldCall, result: unknown, flow: Flow): Promise<Outgoing> {
    const parts = this.#parts
    if (typeof result !== 'string' || result.length < LARGE_BYTES || parts.json.checkJson(result))
      return resultFrame(frame.id, await flow.encode(() => encodeResult(name, result, parts)), parts)
    await flow.roomFor(result.length)
    return textFrame(frame.id, result, parts)
  }

  /** Never throws, so that a run of refused calls does not nest `advance` ever deeper. */
  #invoke(call: HeldCall, known: TableEntry | undefined, flow: Flow): unknown {
    try {
      const entry = known ?? call.table.find(call.frame.path)
      if (entry) call.name = entry.name
      const admitted = admit(call, entry, this.#parts)
      call.isEncoded = admitted.callEncoded !== undefined
      const context = { signal: this.#abort.signal, flow }
      return admitted.callEncoded?.(call.args, context) ?? admitted.call(call.args, context)
    } catch (error) {
      return Promise.reject(error)
    }
  }
}

function countByName(calls: readonly HeldCall[]): CallCount[] {
  const counts = new Map<string, number>()
  for (const call of calls) {
    const name = call.name ?? knownEntry(call)?.name
    if (name !== undefined) counts.set(name, (counts.get(name) ?? 0) + 1)
  }
  return Array.from(counts, ([name, count]) => ({ name, count }))
}

function knownEntry({ table, frame }: ReceivedCall): TableEntry | undefined {
  try {
    return table.find(frame.path)
  } catch {
    return undefined
  }
}
