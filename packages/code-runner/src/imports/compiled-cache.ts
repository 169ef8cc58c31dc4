import { createHash } from 'node:crypto'
import type { Compiled } from '../program/compile.js'

const MOST_BYTES = 16 * 1024 * 1024
/** What keeping one edit counts as, apart from its text. A short source can need very many. */
const EDIT_BYTES = 64
const ENTRY_BYTES = 256

/** Roughly what it takes to keep `compiled`. */
export function weightOf({ script, mappings = '', edits }: Compiled): number {
  const fixed = ENTRY_BYTES + script.length + mappings.length
  return edits.reduce((sum, { text }) => sum + EDIT_BYTES + text.length, fixed)
}

/** The files that a runner compiled most recently. They are found by their whole text, so none can be stale. */
export class CompiledCache {
  readonly #kept = new Map<string, Compiled>()
  #bytes = 0

  static keyOf(path: string, source: string): string {
    return createHash('sha256')
      .update(JSON.stringify([path, source]))
      .digest('base64')
  }

  get(key: string): Compiled | undefined {
    return this.#kept.get(key)
  }

  /** Also marks it as the most recent. */
  set(key: string, compiled: Compiled): void {
    if (!this.#kept.delete(key)) this.#bytes += weightOf(compiled)
    this.#kept.set(key, compiled)
    for (const [oldest, old] of this.#kept) {
      if (this.#bytes <= MOST_BYTES) return
      this.#kept.delete(oldest)
      this.#bytes -= weightOf(old)
    }
  }
}
