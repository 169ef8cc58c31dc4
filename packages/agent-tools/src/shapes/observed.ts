import type { Json } from '@oda/lossless-json'
import { fits } from './fits.js'
import { merge, prunedUntil, type Shape, sizeOf, UNKNOWN } from './shape.js'
import { shapeOf } from './shape-of.js'

/** The most parts, such as fields, that one kept type has. A larger one loses its deepest parts. */
const KEPT_PARTS = 300

/** The type of a tool's results so far. */
export class Observed {
  shape = UNKNOWN
  calls = 0

  /** `whole` is told too, of whose results these are a part. */
  constructor(private readonly whole?: Observed) {}

  add(value: Json): void {
    this.#take(fits(value, this.shape) ? undefined : shapeOf(value))
  }

  #take(news: Shape | undefined): void {
    this.calls++
    if (news) this.shape = prunedUntil(merge(this.shape, news), form => sizeOf(form) <= KEPT_PARTS)
    if (this.whole) this.whole.#take(news)
  }
}
