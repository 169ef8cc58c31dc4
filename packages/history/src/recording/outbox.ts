import { settlesWithin } from '@oda/util/internal'
import type { HistoryEntry } from '../entries.js'
import type { HistoryStore } from '../store.js'

/** Entries that nothing waits for are gathered for this long. */
const GATHER_MS = 250
/**
 * A write that a call waits for also holds the gathered entries, such as the ends of earlier calls. After this many such
 * writes since the last flush it leaves them for the next, which keeps a flood of calls quick.
 */
const WHOLE_WRITES = 20
/** How long work waits for a store that answers late. */
export const PATIENCE_MS = 2000
/** Entries that wait for such a store. Later ones are lost. */
const MOST_WAITING = 10_000

export interface OutboxParts {
  readonly store: HistoryStore
  /** Entries that are made only when it is time to write, since they change often. */
  takeSummaries(): HistoryEntry[]
  takeRunningCalls(): HistoryEntry[]
  onFailure(error: unknown): void
  onLate(): void
}

/** Hands one chat's entries to the store in batches, one batch at a time. Nothing here throws or rejects. */
export class Outbox {
  #urgent: HistoryEntry[] = []
  #gathered: HistoryEntry[] = []
  #timer: NodeJS.Timeout | undefined
  #writes = 0
  /** The batch that the store has not finished with. */
  #writing: Promise<void> | undefined
  #isLate = false
  #next: Promise<void> | undefined

  constructor(private readonly parts: OutboxParts) {}

  gather(entry?: HistoryEntry): void {
    if (entry && this.#hasRoom) this.#gathered.push(entry)
    this.#timer ??= setTimeout(() => void this.flush(), GATHER_MS)
  }

  /** Resolves once the entry is stored. Calls that start together share one write. */
  store(entry?: HistoryEntry): Promise<void> {
    if (entry && this.#hasRoom) this.#urgent.push(entry)
    return (this.#next ??= (this.#writing ?? Promise.resolve()).then(() => {
      this.#next = undefined
      return this.#write()
    }))
  }

  /** Stores everything. With a store that is synchronous, that is done when this returns. */
  flush(): Promise<void> | undefined {
    clearTimeout(this.#timer)
    this.#timer = undefined
    this.#writes = 0
    return this.#write()
  }

  get #hasRoom(): boolean {
    return !this.#isLate || this.#urgent.length + this.#gathered.length < MOST_WAITING
  }

  #write(): Promise<void> | undefined {
    if (this.#writing) return this.store()
    const { parts } = this
    let entries = this.#urgent
    entries.unshift(...parts.takeSummaries())
    // The store may stay late for good, and summaries are made anew at each change.
    this.#urgent = this.#isLate ? entries.slice(0, MOST_WAITING) : []
    if (this.#isLate) return undefined
    if (this.#writes++ < WHOLE_WRITES)
      entries = entries.concat(this.#gathered.splice(0), parts.takeRunningCalls())
    try {
      const appended = entries.length > 0 && parts.store.append(entries)
      if (appended) this.#writing = this.#await(appended)
    } catch (error) {
      parts.onFailure(error)
    }
    return this.#writing
  }

  async #await(appended: Promise<void>): Promise<void> {
    const settled = Promise.resolve(appended).catch((error: unknown) => this.parts.onFailure(error))
    this.#isLate = !(await settlesWithin(settled, PATIENCE_MS))
    this.#writing = undefined
    if (!this.#isLate) return
    this.parts.onLate()
    void settled.then(() => {
      this.#isLate = false
      return this.flush()
    })
  }
}
