/** Characters of the heavy records of one kind, apart from the newest. */
const MOST_CHARACTERS = 48 * 1024 * 1024

/** The sizes of the records that are larger than `light`. Past their room the oldest are lightened, and none is removed. */
export class HeavyRecords {
  readonly #sizes = new Map<string, number>()
  #characters = 0

  constructor(
    private readonly light: number,
    private readonly lighten: (id: string) => void,
  ) {}

  /** Notes the size of the newest record, which stays whole however large it is. */
  note(id: string, size: number): void {
    this.forget(id)
    // One that cannot fit goes first, so that it takes no other with it.
    for (const [earlier, taken] of this.#sizes) if (taken > MOST_CHARACTERS) this.#giveWay(earlier)
    for (const earlier of this.#sizes.keys()) if (this.#characters > MOST_CHARACTERS) this.#giveWay(earlier)
    if (size <= this.light) return
    this.#sizes.set(id, size)
    this.#characters += size
  }

  forget(id: string): void {
    this.#characters -= this.#sizes.get(id) ?? 0
    this.#sizes.delete(id)
  }

  #giveWay(id: string): void {
    this.forget(id)
    this.lighten(id)
  }
}
