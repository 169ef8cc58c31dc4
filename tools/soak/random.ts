import { createHash } from 'node:crypto'

/** The same seed gives the same choices. */
export class Random {
  readonly #seed: string
  #draws = 0

  constructor(seed: string) {
    this.#seed = seed
  }

  /** A whole number from 0 to `limit - 1`. */
  below(limit: number): number {
    return (
      createHash('sha256')
        .update(`${this.#seed}:${this.#draws++}`)
        .digest()
        .readUInt32BE() % limit
    )
  }

  pick<T>(choices: readonly T[]): T {
    const choice = choices[this.below(choices.length)]
    if (choice === undefined) throw new RangeError('there is nothing to pick from')
    return choice
  }
}
