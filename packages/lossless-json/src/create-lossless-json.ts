import { type Catalog, defaultCatalog, Refusal } from '@oda/error-catalog'
import { checkJson } from './check-json.js'
import type { Json, LosslessJson } from './lossless-json.js'
import { snapshot } from './snapshot.js'
import { tryEncodeJson } from './try-encode-json.js'

/** The JSON layer, refusing in the words of `catalog`. */
export function createLosslessJson({ catalog = defaultCatalog }: { catalog?: Catalog } = {}): LosslessJson {
  return { checkJson, cloneJson: value => clone(value, catalog), encodeJson: value => encode(value, catalog) }
}

/** A deep copy in this realm. Throws a `JSON_NOT_LOSSLESS` refusal where `checkJson` finds a fault. */
export function cloneJson(value: unknown): Json {
  return clone(value, defaultCatalog)
}

/** The JSON text. Throws a `JSON_NOT_LOSSLESS` refusal where `checkJson` finds a fault. */
export function encodeJson(value: unknown): string {
  return encode(value, defaultCatalog)
}

function encode(value: unknown, catalog: Catalog): string {
  const encoded = tryEncodeJson(value)
  if (encoded.fault) throw new Refusal(catalog, 'JSON_NOT_LOSSLESS', encoded.fault)
  return encoded.text
}

function clone(value: unknown, catalog: Catalog): Json {
  const taken = snapshot(value)
  if (taken.fault) throw new Refusal(catalog, 'JSON_NOT_LOSSLESS', taken.fault)
  return taken.shares ? unshare(taken.data) : taken.data
}

/** As after a trip through JSON, a change to one occurrence of a shared part must not show in another. */
function unshare(value: Json): Json {
  if (typeof value !== 'object' || value === null) return value
  if (Array.isArray(value)) return value.map(unshare)
  return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, unshare(member)]))
}
