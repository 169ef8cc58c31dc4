import { merge, prunedUntil, type Shape, sizeOf, UNKNOWN } from './shape.js'

/** The most parts, such as fields, that one kept type has. A larger one loses its deepest parts. */
const MOST_PARTS = 300

/** The type of a tool's results so far. */
export class Observed {
  shape = UNKNOWN
  calls = 0

  add(shape: Shape): void {
    this.calls++
    this.shape = prunedUntil(merge(this.shape, shape), form => sizeOf(form) <= MOST_PARTS)
  }
}
