/** How much of a schema is kept. Depth counts objects: an argument or a result is at 1, and its fields at 2. */
export interface Detail {
  /** Objects below this depth do not list their fields. */
  readonly depth: number
  /** Values below this depth have no comments. */
  readonly commentDepth: number
  readonly commentLength: number
  /** The most fields of one object, and values of one enum. */
  readonly width: number
}

export const WHOLE: Detail = { depth: Infinity, commentDepth: Infinity, commentLength: 600, width: Infinity }

const BARE = { ...WHOLE, commentDepth: 0, width: 300 }

/** From the fullest to the shortest. Comments go before types do, since a program is written against the types. */
export const DETAILS: readonly Detail[] = [
  WHOLE,
  { ...WHOLE, commentLength: 150 },
  { ...WHOLE, commentDepth: 2, commentLength: 150 },
  { ...BARE, commentDepth: 1, commentLength: 80 },
  ...[Infinity, 5, 4, 3, 2, 1].map(depth => ({ ...BARE, depth })),
  ...[100, 20].map(width => ({ ...BARE, depth: 1, width })),
]
