import type { Keys } from './settings.js'

export type Fields = Readonly<Record<string, unknown>>

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

export function valueAt(root: unknown, keys: Keys): unknown {
  return keys.reduce(
    (value, key) => (isFields(value) && Object.hasOwn(value, key) ? value[key] : undefined),
    root,
  )
}

/** Makes `disabledTools`, `disabled_tools` and `disabled-tools` the same. */
export function foldKey(key: string): string {
  return key.toLowerCase().replace(/[-_]/g, '')
}

/** People write comments in JSON as keys such as `//`, `_note` and `$comment`. */
export function isComment(key: string | number | undefined): boolean {
  return /^(?:\/\/|[#$_]|comments?$)/.test(String(key))
}
