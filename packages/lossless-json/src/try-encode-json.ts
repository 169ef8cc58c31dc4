import type { Json } from './lossless-json.js'
import { reasons } from './reasons.js'
import { type Faulty, briefSnapshot } from './snapshot.js'

/** The JSON text or the fault, from one pass. It needs no catalog, so a bundle that uses only this carries none. */
export function tryEncodeJson(
  value: unknown,
): { readonly text: string; readonly fault?: undefined } | Faulty {
  const taken = briefSnapshot(value)
  if (taken.fault) return taken
  try {
    return { text: 'toJSON' in [] ? writeByHand(taken.data) : JSON.stringify(taken.data), fault: undefined }
  } catch {
    // Escapes can make the text six times the size that was counted, and longer than a string can be.
    return { fault: { path: '', reason: reasons.large } }
  }
}

/** For a realm whose prototypes were given a `toJSON`, which `JSON.stringify` would call on every object. */
function writeByHand(value: Json): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value)
  if (Array.isArray(value)) return `[${value.map(writeByHand).join(',')}]`
  const members = Object.entries(value).map(
    ([key, member]) => `${JSON.stringify(key)}:${writeByHand(member)}`,
  )
  return `{${members.join(',')}}`
}
