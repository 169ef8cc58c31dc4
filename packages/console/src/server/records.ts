import { type Catalog, Refusal } from '@oda/error-catalog'
import { type HistoryItem, type HistoryStore, readItem } from '@oda/history'
import { ITEM_ID } from '@oda/history/internal'
import type { CallRecord, RunRecord } from '@oda/protocol'
import type { Chats } from './chats.js'

/** A card that opens asks for several parts of its item, which is read once for all of them. */
const HELD_MS = 1000

/** Finds what a card shows: in a chat on the page, or else on record, where the item's id stands for the chat's. */
export class Records {
  readonly #held = new Map<string, Promise<HistoryItem | undefined>>()

  constructor(
    private readonly chats: Chats,
    private readonly history: HistoryStore | undefined,
    private readonly catalog: Catalog,
  ) {}

  async run(chatId: string, runId: string): Promise<RunRecord> {
    if (!this.#isOnRecord(chatId)) return this.chats.get(chatId).run(runId)
    const { run, calls = [], callCount = 0 } = (await this.item(chatId)) ?? {}
    if (!run) throw new Refusal(this.catalog, 'HISTORY_ITEM_UNKNOWN', { id: chatId })
    return { ...run, calls, callCount }
  }

  async directCall(chatId: string, callId: string): Promise<CallRecord | undefined> {
    if (this.#isOnRecord(chatId)) return (await this.item(chatId))?.calls[0]
    return this.chats
      .get(chatId)
      .chat.controls.history()
      .calls.find(call => call.callId === callId)
  }

  async item(id: string): Promise<HistoryItem | undefined> {
    const held = this.#held.get(id)
    if (held || !this.history) return held
    const reading = readItem(this.history, id)
    this.#held.set(id, reading)
    const item = await reading.finally(() => this.#held.delete(id))
    if (item?.durationMs === undefined) return item
    this.#held.set(id, reading)
    setTimeout(() => this.#held.delete(id), HELD_MS).unref()
    return item
  }

  #isOnRecord(chatId: string): boolean {
    return ITEM_ID.test(chatId) && !this.chats.has(chatId)
  }
}
