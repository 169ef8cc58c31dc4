/** Plain data: what comes back from JSON exactly as it went in. */
export type Json = null | boolean | number | string | Json[] | JsonObject
export type JsonObject = { [key: string]: Json }

/** The first thing found that JSON would change. */
export interface JsonFault {
  /** Where it is, as in `rows[0].id`. Empty for the value itself. */
  readonly path: string
  /** What it is, in words. */
  readonly reason: string
}

export interface LosslessJson {
  checkJson(value: unknown): JsonFault | undefined
  /** A deep copy in this realm. Throws a refusal where `checkJson` finds a fault. */
  cloneJson(value: unknown): Json
  /** The JSON text. Throws a refusal where `checkJson` finds a fault. */
  encodeJson(value: unknown): string
}
