import type { Json } from '@oda/lossless-json'

/** Words joined by `_`, `-` or nothing, after an optional sigil: `next_page`, `content-type`, `$schema`, `@odata.count`. */
const NAME = /^(?:@\p{L}+\.|[$@#])?[\p{L}_][\p{L}\p{M}\d_-]{0,47}$/u
/** A table's heading, such as `First name` or `Price (USD)`. */
const HEADING = /^\p{L}[\p{L}\p{M}\d ()%#?_-]{0,47}$/u
/** `U02AB7`, `PROJ-12`, `user_123`, `cus_NffrFeUfNV` and their kin, but not `sha256`, `line_1` or `oauth2Url`. */
const ID = /\d{4}|\d\D+\d|[_-]\d\d|^[A-Z]+-\d|^[A-Z]\d\d|(?:[A-Z][a-z]{0,2}){5}(?<=[_-].*[a-z].*)/

/** Whether a key, seen alone, is a value such as an id, an address, a path or a date, and not a field's name. */
export function isDataKey(key: string, value: Json, isRow: boolean): boolean {
  if (!(NAME.test(key) || (isRow && HEADING.test(key))) || ID.test(key)) return true
  // As in `{ ada: { login: 'ada' } }`. An object that is tagged with its own key, `{ text: { type: 'text' } }`, is not meant.
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return false
  return [value.id, value.key, value.name, value.login, value.username, value.slug].includes(key)
}

/** As in `u1`, `u2`, `u3`. */
export function differOnlyInDigits(keys: readonly string[]): boolean {
  const stem = keys[0]?.replace(/\d+/g, '0')
  return keys.length > 1 && keys.every(key => key.replace(/\d+/g, '0') === stem)
}
