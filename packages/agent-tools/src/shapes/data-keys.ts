import type { Json } from '@oda/lossless-json'
import { isObject } from '@oda/lossless-json/internal'

/** Words joined by `_`, `-` or nothing, after an optional sigil: `next_page`, `content-type`, `$schema`, `@odata.count`. */
const NAME = /^(?:@\p{L}+\.|[$@#])?[\p{L}_][\p{L}\p{M}\d_-]{0,47}$/u
/** A table's heading, such as `First name` or `Price (USD)`. */
const HEADING = /^\p{L}[\p{L}\p{M}\d ()%#?_-]{0,47}$/u
/** Ids that could pass for names. `sha256`, `line_1` and `oauth2Url` are none. */
const IDS = [
  /\d{4}|\d\D+\d/, // U02AB7
  /[_-]\d\d+$|^[A-Z]+-\d|^[A-Z]\d\d/, // user_123, PROJ-1, C05
  /[_-][a-z]*(?:[A-Z]+[a-z]+){2}[A-Z]|(?:[A-Z]+[a-z]{1,2}){5}/, // cus_NffrFeUf, recAbCdEfGhIj
  /^[a-f\d]{12,}$|[_-][A-Za-z]{20,}$/, // a hash, a token
]

/** Whether a key, seen alone, is a value such as an id, an address, a path or a date, and not a field's name. */
export function isDataKey(key: string, value: Json, isRow: boolean): boolean {
  if (!(NAME.test(key) || (isRow && HEADING.test(key))) || IDS.some(id => id.test(key))) return true
  // As in `{ ada: { login: 'ada' } }`. An object that is tagged with its own key, `{ text: { type: 'text' } }`, is not meant.
  if (!isObject(value)) return false
  return [value.id, value.key, value.name, value.login, value.username, value.slug].includes(key)
}

/** Whether keys that could each be a name are a series, as `u1` and `u2` are, or codes, as `EUR` and `USD` are. */
export function areCodes(keys: readonly string[]): boolean {
  const stem = keys[0]?.replace(/\d+/g, '0')
  return keys.every(key => /^[A-Z]{2,5}$/.test(key)) || keys.every(key => key.replace(/\d+/g, '0') === stem)
}

/** Whether a good part of the keys are made of several words, as `merged_by` is, which a person's or a thing's name rarely is. */
export function areCompound(keys: readonly string[]): boolean {
  return keys.filter(key => /_|\p{Ll}\p{Lu}/u.test(key)).length * 4 >= keys.length
}
