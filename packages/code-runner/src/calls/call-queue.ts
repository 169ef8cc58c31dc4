import { AsyncResource } from 'node:async_hooks'
import { setMaxListeners } from 'node:events'
import type { CallCount } from '@oda/protocol'
import { shorten } from '../wire/shorten.js'
import type { CatalogAndJson } from '../catalog-and-json.js'
import type { Outgoing } from '../wire/frames.js'
import { admit, type ReceivedCall, encodeResult, errorFrame, resultFrame } from './answers.js'

/** While the calls that the host holds take more memory than this, it reads no new ones. */
const HELD_BYTES = 64 * 1024 * 1024
/** What holding a call takes, apart from its arguments. */
const CALL_BYTES = 512
/** Calls that answer at once would otherwise follow each other without the event loop ever turning. */
const TURN_MS = 10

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
  next: HeldCall | undefined
}

/** The calls of one run: a number of them overlap, and the rest wait in order. */
export class CallQueue {
  readonly #peer: CallPeer
  readonly #parts: CatalogAndJson
  readonly #concurrentCalls: number
  readonly #inFlight = new Set<HeldCall>()
  readonly #abort = new AbortController()
  readonly #context = { signal: this.#abort.signal }
  /** Calls arrive in the async context of whoever started the process, which for a spare was an earlier run. */
  readonly #caller = new AsyncResource('oda.run')
  #first: HeldCall | undefined
  #last: HeldCall | undefined
  #heldBytes = 0
  #turnEndsAt = performance.now() + TURN_MS
  #state: 'open' | 'yielding' | 'ended' = 'open'

  constructor(peer: CallPeer, parts: CatalogAndJson, concurrentCalls: number) {
    this.#peer = peer
    this.#parts = parts
    this.#concurrentCalls = concurrentCalls
    setMaxListeners(0, this.#abort.signal)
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
    while (this.#first && this.#state === 'open' && this.#inFlight.size < this.#concurrentCalls) {
      if (this.#peer.isCongested()) break
      const call = this.#first
      this.#first = call.next
      if (!this.#first) this.#last = undefined
      call.next = undefined
      void this.#caller.runInAsyncScope(() => this.#run(call))
      if (performance.now() > this.#turnEndsAt) this.#yield()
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
    return unfinished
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

  async #run(call: HeldCall): Promise<void> {
    const { id, path } = call.frame
    this.#inFlight.add(call)
    let answer: Outgoing
    try {
      const result = await this.#invoke(call)
      if (this.#state === 'ended') return
      const body = call.isEncoded ? (result as string) : encodeResult(call.name ?? '', result, this.#parts)
      answer = resultFrame(id, body, this.#parts)
    } catch (thrown) {
      if (this.#state === 'ended') return
      answer = errorFrame(id, call.name ?? shorten(path.join('.'), 200), thrown, this.#parts)
    }
    this.#inFlight.delete(call)
    this.#heldBytes -= call.bytes
    this.#peer.answer(answer)
    this.advance()
  }

  /** Never throws, so that a run of refused calls does not nest `advance` ever deeper. */
  #invoke(call: HeldCall): unknown {
    try {
      const entry = call.table.find(call.frame.path)
      if (entry) call.name = entry.name
      const admitted = admit(call, entry, this.#parts)
      call.isEncoded = admitted.callEncoded !== undefined
      return admitted.callEncoded?.(call.args, this.#context) ?? admitted.call(call.args, this.#context)
    } catch (error) {
      return Promise.reject(error)
    }
  }
}

function countByName(calls: readonly HeldCall[]): CallCount[] {
  const counts = new Map<string, number>()
  for (const call of calls) {
    const name = call.name ?? knownName(call)
    if (name !== undefined) counts.set(name, (counts.get(name) ?? 0) + 1)
  }
  return Array.from(counts, ([name, count]) => ({ name, count }))
}

function knownName({ table, frame }: ReceivedCall): string | undefined {
  try {
    return table.find(frame.path)?.name
  } catch {
    return undefined
  }
}
