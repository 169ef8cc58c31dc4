import type { Chat } from '@oda/protocol'
import { FORMAT_VERSION as version, type HistoryEntry, type HistorySummary } from '../entries.js'

/** An item that has not ended. */
export interface Item {
  readonly summary: HistorySummary
  isOpened: boolean
}

type Opening = Pick<HistorySummary, 'id' | 'kind' | 'title' | 'startedAt'> & Partial<HistorySummary>

/** What every entry begins with. */
export const headOf = ({ summary }: Item): { version: 1; id: string } => ({ version, id: summary.id })

/** The summaries of a chat's items. One that changes often is written once for each write. */
export class Items {
  readonly #changed = new Set<Item>()

  constructor(private readonly place: Pick<HistorySummary, 'workspace' | 'label'>) {}

  open(chat: Chat, opening: Opening): Item {
    const place = { ...this.place, chatId: chat.id, mode: chat.mode, pid: process.pid }
    const counts = { callCount: 0, failedCalls: 0, allowed: 0, declined: 0 }
    const item: Item = {
      summary: { outcome: 'running', ...place, tools: [], ...counts, ...opening },
      isOpened: false,
    }
    this.#changed.add(item)
    return item
  }

  change(item: Item, news: Partial<HistorySummary>): void {
    Object.assign(item.summary, news)
    this.#changed.add(item)
  }

  takeChanged(): HistoryEntry[] {
    const entries: HistoryEntry[] = []
    for (const item of this.#changed) {
      entries.push({
        ...headOf(item),
        type: item.isOpened ? 'summary' : 'opened',
        summary: { ...item.summary },
      })
      item.isOpened = true
      this.#changed.delete(item)
    }
    return entries
  }
}
