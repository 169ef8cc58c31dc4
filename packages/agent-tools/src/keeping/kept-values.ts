import type { Json } from '@oda/lossless-json'

const MIB = 1024 * 1024
/** What a value costs to keep, apart from its text. */
const ENTRY_BYTES = 128
/** A result of up to this size, from a call that may have changed something, is a receipt. */
const RECEIPT_BYTES = 64 * 1024
const KEPT_MIB = { receipts: 8, others: 32 }

/** A value's JSON, or a long string as it is. */
interface Kept {
  readonly text: string
  readonly isJson: boolean
}

/** Texts by key, up to a number of bytes. The oldest go first, and none is ever cut. */
class Shelf {
  readonly #texts = new Map<string, { kept: Kept; bytes: number }>()
  /** A map's iterator also reaches what is added later. Starting a new one for each removal would be slow. */
  #oldest: Iterator<[string, { bytes: number }], undefined> | undefined
  #bytes = 0

  constructor(private readonly room: number) {}

  put(key: string, kept: Kept, bytes: number): void {
    if (bytes > this.room) return
    this.#texts.set(key, { kept, bytes })
    this.#bytes += bytes
    while (this.#bytes > this.room) {
      this.#oldest ??= this.#texts.entries()
      const { value: oldest } = this.#oldest.next()
      if (!oldest) return
      this.#texts.delete(oldest[0])
      this.#bytes -= oldest[1].bytes
    }
  }

  get(key: string): Kept | undefined {
    return this.#texts.get(key)?.kept
  }
}

/** The whole results of a chat's recent calls. Receipts have room of their own, so that no amount of reading pushes one out. */
export class KeptValues {
  readonly #receipts = new Shelf(KEPT_MIB.receipts * MIB)
  readonly #others = new Shelf(KEPT_MIB.others * MIB)

  put(runId: string, callId: string, kept: Kept, isReadOnly: boolean): void {
    const bytes = Buffer.byteLength(kept.text)
    const shelf = !isReadOnly && bytes <= RECEIPT_BYTES ? this.#receipts : this.#others
    shelf.put(`${runId} ${callId}`, kept, bytes + ENTRY_BYTES)
  }

  get(runId: string, callId: string): Json | undefined {
    const key = `${runId} ${callId}`
    const kept = this.#receipts.get(key) ?? this.#others.get(key)
    return kept?.isJson ? (JSON.parse(kept.text) as Json) : kept?.text
  }
}
