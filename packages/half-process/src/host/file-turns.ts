import type { Commons } from '@oda/services/internal'

/** A half may block in the middle of a write, and other chats wait for the same file. */
const LEASE_MS = 1000

/** The turns that a child has to change files. Each lapses unless it is taken again, as it is just before the rename. */
export class FileTurns {
  readonly #held = new Map<number, { readonly lapse: NodeJS.Timeout; readonly release: () => void }>()

  take(commons: Commons, path: string, key: number, signal: AbortSignal): Promise<void> {
    return new Promise((taken, failed) => {
      if (this.#held.get(key)?.lapse.refresh()) return taken()
      const hold = (release: () => void): void => {
        this.#held.set(key, { lapse: setTimeout(() => this.end(key), LEASE_MS), release })
        taken()
      }
      commons.inTurn(path, signal, () => new Promise<void>(hold)).catch(failed)
    })
  }

  end(key: number): void {
    const held = this.#held.get(key)
    this.#held.delete(key)
    clearTimeout(held?.lapse)
    held?.release()
  }
}
