import { setImmediate } from 'node:timers/promises'
import type { CallFlow } from '@oda/protocol'
import { onAbort, type Slot, Slots } from '@oda/util/internal'
import { HELD_MS, ResultRoom } from './result-room.js'

/** Smaller results need no room: 64 of them take no more than there is. */
export const LARGE_BYTES = 512 * 1024

/** The first wait may end before the event loop has come to its timers and its input. */
const wholeTurn = (): Promise<void> => setImmediate().then(() => setImmediate())

/** What a run shares with the runs of other chats, and until when. */
export interface Share {
  readonly owner: string | undefined
  readonly slot: Slot
  readonly room: ResultRoom
  readonly deadline?: number | undefined
}

/** What is known of one tool's results in one run. */
export interface Sizes {
  /** The last one's size, or half of what was expected before if that is more. */
  expected: number | undefined
  started: number
}

/** Paces the large results of one run, and lends its slot while all its calls wait for a person. */
export class RunFlow {
  readonly #share: Share
  readonly #ending = new AbortController()
  readonly #signal = this.#ending.signal
  readonly #isCongested: () => boolean
  readonly #sizes = new Map<string, Sizes>()
  readonly #asking = new Slots(1)
  /** On a slow host, the shared room passes on before results are ready. This keeps the run from piling them up. */
  readonly #ownRoom = new ResultRoom(HELD_MS.own)
  /** Give back the room of answers that the program has yet to read. */
  readonly #unread: (() => void)[] = []
  #onRead: (() => void) | undefined
  #calls = 0
  #waiting = 0

  constructor(share: Share, isCongested: () => boolean) {
    this.#share = share
    this.#isCongested = isCongested
  }

  get deadline(): number | undefined {
    return this.#share.deadline
  }

  sizesOf(name: string): Sizes {
    let sizes = this.#sizes.get(name)
    if (!sizes) this.#sizes.set(name, (sizes = { expected: undefined, started: 0 }))
    return sizes
  }

  /** A program that does not read its answers gets no more room. Rejects when the run ends. */
  take(bytes: number): Promise<() => void> {
    const { room, owner } = this.#share
    return this.#asking.run(this.#signal, async () => {
      const freeOwn = await this.#kept(this.#ownRoom.take(bytes, owner, this.#signal))
      while (this.#isCongested() && !this.#signal.aborted)
        await new Promise<void>(resolve => (this.#onRead = resolve))
      const freeShared = await this.#kept(room.take(bytes, owner, this.#signal))
      return () => {
        freeOwn()
        freeShared()
      }
    })
  }

  /** Sees to it that the room is given back when the run ends, at the latest. */
  async #kept(taking: Promise<() => void>): Promise<() => void> {
    const free = await taking
    const stopListening = onAbort(this.#signal, free)
    return () => {
      stopListening()
      free()
    }
  }

  freeOnceRead(free: () => void): void {
    this.#unread.push(free)
  }

  /** To be called whenever the program may have caught up. */
  advance(): void {
    if (this.#isCongested()) return
    while (this.#unread.length > 0) this.#unread.pop()?.()
    this.#onRead?.()
    this.#onRead = undefined
  }

  /** Takes the changes in how many calls are in flight, and in how many of them wait for a person. */
  count(calls: number, waiting: number): void {
    this.#calls += calls
    this.#waiting += waiting
    this.#share.slot.lend(this.#waiting > 0 && this.#waiting === this.#calls)
  }

  end(): void {
    this.#ending.abort()
    this.#onRead?.()
  }
}

/** One call's part in its run's flow. */
export class Flow implements CallFlow {
  readonly #run: RunFlow
  readonly #sizes: Sizes
  #free: (() => void) | undefined
  #isAnnounced = false
  #questions = 0
  #hasEnded = false

  constructor(run: RunFlow, sizes: Sizes) {
    this.#run = run
    this.#sizes = sizes
  }

  get deadline(): number | undefined {
    return this.#run.deadline
  }

  /** A promise if the tool's earlier results say that this call needs room, and it has none yet. */
  expectedRoom(): Promise<void> | undefined {
    const { expected = 0 } = this.#sizes
    return expected < LARGE_BYTES || this.#free || this.#isAnnounced ? undefined : this.#take(expected)
  }

  /** Whether this is the `nth` call of a tool that has given no result yet. */
  start(nth: number): boolean {
    this.#run.count(1, 0)
    return ++this.#sizes.started === nth && this.#sizes.expected === undefined
  }

  async reserve(bytes: number): Promise<void> {
    if (!(bytes >= LARGE_BYTES)) return
    this.#isAnnounced = true
    await this.#take(bytes)
  }

  encode(make: () => string): string | Promise<string> {
    const room = this.expectedRoom()
    return room || this.#free ? this.#encodeLarge(make, room) : this.#measured(make())
  }

  /** For a result that has arrived and whose size is plain to see. */
  async roomFor(bytes: number): Promise<void> {
    this.#learn(bytes)
    if (!this.#free) await this.#take(bytes)
  }

  waitsForPerson(answer: Promise<unknown>): void {
    const change = (by: number): void => {
      if (this.#hasEnded) return
      const waited = this.#questions > 0
      this.#questions += by
      this.#run.count(0, Number(this.#questions > 0) - Number(waited))
    }
    const answered = (): void => change(-1)
    change(1)
    answer.then(answered, answered)
  }

  end(): void {
    this.#hasEnded = true
    this.#run.count(-1, -Number(this.#questions > 0))
    if (this.#free) this.#run.freeOnceRead(this.#free)
  }

  async #take(bytes: number): Promise<void> {
    this.#free?.()
    const free = await this.#run.take(bytes)
    if (this.#hasEnded) free()
    else this.#free = free
  }

  /** Loading, encoding and sending a large result each take a while, so other work gets a turn between them. */
  async #encodeLarge(make: () => string, room: Promise<void> | undefined): Promise<string> {
    await room
    await wholeTurn()
    const text = this.#measured(make())
    await wholeTurn()
    return text
  }

  #measured(text: string): string {
    this.#learn(text.length)
    return text
  }

  /** A tool that announces its large results is not judged by them. */
  #learn(bytes: number): void {
    this.#sizes.expected = Math.max(this.#isAnnounced ? 0 : bytes, (this.#sizes.expected ?? 0) / 2)
  }
}
