import { isDeepStrictEqual } from 'node:util'
import {
  editJson,
  editSavedText,
  type Fields,
  isFields,
  type Keys,
  parseSettings,
} from '@oda/config/internal'
import { defaultCatalog } from '@oda/error-catalog'
import { decodeText } from '@oda/util/internal'
import * as z from 'zod'
import { refusal } from './refuse.js'
import { editToml, readToml } from './toml.js'

/** What a file holds, or `undefined` if it is not there. */
export type Saved = Buffer | undefined

/** Sets the value at `keys`. `undefined` removes it. */
export type Edit = readonly [keys: Keys, value: unknown]

const objectSchema = z.custom<Fields>(isFields, 'expected an object')

const isToml = (path: string): boolean => path.endsWith('.toml')

/** The settings in a file of TOML, or of JSON with comments. */
export function settingsIn(saved: Saved, path: string): Fields {
  const text = saved ? decodeText(saved) : ''
  // The copy has ordinary prototypes, so that it compares equal to values made here.
  return structuredClone(
    isToml(path) ? readToml(text, path) : parseSettings(asJson(text), objectSchema, path, defaultCatalog),
  )
}

/** A file with nothing but comments has no settings yet. */
export function asJson(text: string): string {
  if (text.replace(/\/\/.*|\/\*[^]*?\*\//g, '').trim() !== '') return text
  const lineEnd = /\r?\n/.exec(text)?.[0] ?? '\n'
  return `${text.trim() ? text.trimEnd() + lineEnd : ''}{}${lineEnd}`
}

/** The file after `edits`, in the encoding that it had. Refuses unless it then holds just the settings that it should. */
export function withEdits(saved: Saved, path: string, edits: readonly Edit[]): Saved {
  if (edits.length === 0) return saved
  const expected = edits.reduce(withValue, settingsIn(saved, path))
  const edit = isToml(path) ? editToml : editJson
  let cause: unknown
  try {
    const result = editSavedText(saved ?? Buffer.alloc(0), text =>
      edits.reduce((sofar, [keys, value]) => edit(sofar, keys, value), isToml(path) ? text : asJson(text)),
    )
    if (isDeepStrictEqual(withoutEmpty(settingsIn(result, path)), withoutEmpty(expected))) return result
  } catch (error) {
    cause = error
  }
  throw Object.assign(refusal('SETUP_EDIT_UNSAFE', { path }), { cause })
}

function withValue(settings: Fields, [[key, ...deeper], value]: Edit): Fields {
  const { [String(key)]: old, ...others } = settings
  const next = deeper.length > 0 ? withValue(fieldsOf(old), [deeper, value]) : value
  return next === undefined ? others : { ...others, [String(key)]: next }
}

/** In TOML a table that was only implied goes with its last member, so empty ones do not count. */
function withoutEmpty(value: unknown): unknown {
  if (!isFields(value) || value instanceof Date) return value
  const entries = Object.entries(value).map(([key, one]) => [key, withoutEmpty(one)] as const)
  return Object.fromEntries(entries.filter(([, one]) => !isDeepStrictEqual(one, {})))
}

export function fieldsOf(value: unknown): Fields {
  return isFields(value) ? value : {}
}

/** The strings of a list, or a single string as a list. */
export function stringsOf(value: unknown): string[] {
  return [value].flat().filter(one => typeof one === 'string')
}

export function isSame(one: Saved, other: Saved): boolean {
  return one && other ? one.equals(other) : one === other
}
