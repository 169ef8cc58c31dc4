import type { Json } from './lossless-json.js'
import { reasons } from './reasons.js'
import { briefSnapshot, type Faulty } from './snapshot.js'

export type Encoded = { readonly text: string; readonly fault?: undefined } | Faulty

/** The JSON text or the fault, from one pass. It needs no catalog, so a bundle that uses only this carries none. */
export function tryEncodeJson(value: unknown): Encoded {
  const taken = briefSnapshot(value)
  return taken.fault ? taken : tryWrite(() => write(taken.data))
}

/** For a value that has been checked, whose only possible fault is its length. */
export function tryWrite(writer: () => string): Encoded {
  try {
    return { text: writer(), fault: undefined }
  } catch {
    // Escapes can make the text six times the size that was counted, and longer than a string can be.
    return { fault: { path: '', reason: reasons.large } }
  }
}

/** The text of a value that has been checked. */
export function write(value: Json): string {
  return 'toJSON' in [] ? writeByHand(value) : JSON.stringify(value)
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
