import type { JsonFault } from './lossless-json.js'
import { briefSnapshot } from './snapshot.js'

/** The first thing in `value` that JSON would change, or `undefined` for plain data. Never throws. */
export function checkJson(value: unknown): JsonFault | undefined {
  return briefSnapshot(value).fault
}
