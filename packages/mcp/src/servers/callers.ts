import { onAbort } from '@oda/util/internal'
import type { Exchange } from './exchange.js'

/** A server may ignore a cancellation. For this long, a question may still come from the call that was given up. */
const GIVEN_UP_MS = 30_000
const MOST_OPEN_QUESTIONS = 64

interface Caller {
  openQuestions: number
  /** Another chat gave up a call while this one was under way. */
  hasRival: boolean
}

/**
 * The calls under way on one connection. Chats share a server, and on stdio its question does not say which call it
 * belongs to, so this works out whether only one chat can have caused it.
 */
export class Callers {
  readonly #live = new Map<Exchange, Caller>()
  /** When each chat last gave up a call that may yet ask. */
  readonly #gaveUp = new Map<string | undefined, number>()

  /** Oldest first. */
  get all(): Exchange[] {
    return [...this.#live.keys()].filter(({ context }) => !context.signal.aborted)
  }

  async during<T>(exchange: Exchange, call: () => Promise<T>): Promise<T> {
    const caller: Caller = { openQuestions: 0, hasRival: false }
    const { chatId, signal } = exchange.context
    const giveUp = (): void => {
      for (const [{ context }, other] of this.#live) other.hasRival ||= context.chatId !== chatId
      // A call that was waiting for the person has been told "cancel", so it casts no doubt on later calls.
      if (caller.openQuestions === 0) this.#gaveUp.set(chatId, Date.now())
    }
    this.#live.set(exchange, caller)
    const stopListening = onAbort(signal, giveUp)
    try {
      return await call()
    } finally {
      stopListening()
      this.#live.delete(exchange)
      this.#forgetOld()
      exchange.end()
    }
  }

  /** Whether a question that names no call can only be for the one chat that has calls under way. */
  get areOfOneChat(): boolean {
    this.#forgetOld()
    const chats = new Set([...this.#gaveUp.keys(), ...this.all.map(({ context }) => context.chatId)])
    return chats.size === 1 && !this.all.some(exchange => this.#live.get(exchange)?.hasRival)
  }

  /** Which of one chat's `suspects` asked, at a guess: the oldest call without a question to the tool called last. */
  likeliest(suspects: readonly Exchange[]): Exchange | undefined {
    const live = this.all.filter(exchange => suspects.includes(exchange))
    const free = live.filter(exchange => this.#live.get(exchange)?.openQuestions === 0)
    return free.find(({ entry }) => entry.name === free.at(-1)?.entry.name) ?? live.at(-1)
  }

  async whileAsking<T>(exchange: Exchange, ask: () => Promise<T>): Promise<T> {
    const caller = this.#live.get(exchange) ?? { openQuestions: 0 }
    if (caller.openQuestions === MOST_OPEN_QUESTIONS)
      throw new Error(`the call already has ${MOST_OPEN_QUESTIONS} questions open`)
    caller.openQuestions++
    return ask().finally(() => caller.openQuestions--)
  }

  #forgetOld(): void {
    for (const [chatId, time] of this.#gaveUp)
      if (Date.now() - time > GIVEN_UP_MS) this.#gaveUp.delete(chatId)
  }
}
