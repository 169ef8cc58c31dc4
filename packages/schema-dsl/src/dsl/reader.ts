import { type Catalog, type Code, type ParamsOf, Refusal } from '@oda/error-catalog'
import { formatPath, type Json, type LosslessJson } from '@oda/lossless-json'
import type { SchemaPlace } from '@oda/types'
import { clipMiddle } from '@oda/util/clip/internal'
import type { Path } from '../validate/violations.js'
import { describeValue } from '../validate/words.js'

const DEEPEST_SCHEMA = 64
/** JSON Schema writes a reused part out in full each time, so a few shared objects can stand for billions. */
const MOST_REPEATED = 10_000
/** Repeated text counts as one schema for each this many characters. */
const CHARACTERS_PER_SCHEMA = 200
const LONGEST_PLACE = 300

export type Fields = ReadonlyMap<string, unknown>

/** Reads one author's schema, from any realm, without running its getters, and words the refusals. */
export class Reader {
  readonly #catalog: Catalog
  readonly #json: LosslessJson
  readonly #label: string
  readonly #root: string
  readonly #open = new Set<object>()
  readonly #seen = new Set<object>()
  /** Above zero inside a part that was read before. */
  #repeating = 0
  #repeated = 0

  constructor(catalog: Catalog, json: LosslessJson, place: SchemaPlace | undefined, defaultPath: string) {
    this.#catalog = catalog
    this.#json = json
    this.#label = place?.label ?? ''
    this.#root = place?.path ?? defaultPath
  }

  refusal<C extends Code>(code: C, path: Path, facts: Omit<ParamsOf<C>, 'place'>): Refusal<C> {
    return new Refusal(this.#catalog, code, { ...facts, place: this.#place(path) } as ParamsOf<C>)
  }

  wrongValue(path: Path, expected: string, value: unknown): Refusal {
    return this.refusal('SCHEMA_WRONG_VALUE', path, { expected, given: describeValue(value) })
  }

  /** Runs `read` one level down, inside `node`. */
  within<T>(node: object, path: Path, read: () => T): T {
    if (this.#open.has(node)) throw this.refusal('SCHEMA_CYCLE', path, {})
    if (this.#open.size > DEEPEST_SCHEMA)
      throw this.refusal('SCHEMA_TOO_DEEP', path, { limit: DEEPEST_SCHEMA })
    const again = this.#isRepeat(node) ? 1 : 0
    this.#open.add(node)
    this.#repeating += again
    this.#charge(again)
    const result = read()
    this.#repeating -= again
    this.#open.delete(node)
    return result
  }

  fields(object: object, path: Path): Fields {
    const prototype = Reflect.getPrototypeOf(object)
    // Each realm has its own `Object.prototype`, known by having no prototype and no enumerable key.
    if (prototype && (Reflect.getPrototypeOf(prototype) || Object.keys(prototype).length > 0)) {
      throw this.refusal('SCHEMA_KEYS_NOT_PLAIN', path, {})
    }
    const fields = new Map<string, unknown>()
    for (const key of Reflect.ownKeys(object)) {
      if (typeof key === 'symbol') throw this.refusal('SCHEMA_KEYS_NOT_PLAIN', path, {})
      const value = this.#own(object, key, path)
      fields.set(key, value)
      if (this.#repeating > 0) this.#chargeText(key.length + (typeof value === 'string' ? value.length : 0))
    }
    return fields
  }

  items(list: readonly unknown[], path: Path): unknown[] {
    const again = this.#isRepeat(list)
    const items: unknown[] = []
    for (let index = 0; index < list.length; index++) {
      if (!Object.hasOwn(list, index)) throw this.refusal('SCHEMA_ARRAY_SPARSE', [...path, index], {})
      const item = this.#own(list, index, path)
      items.push(item)
      if (again) this.#chargeText(4 + (typeof item === 'string' ? item.length : 0))
    }
    if (Reflect.ownKeys(list).length > items.length + 1) throw this.refusal('SCHEMA_KEYS_NOT_PLAIN', path, {})
    return items
  }

  json(value: unknown, path: Path): Json {
    const fault = this.#json.checkJson(value)
    if (fault) {
      const reason = fault.path ? `at ${fault.path}, ${fault.reason}` : fault.reason
      throw this.refusal('SCHEMA_NOT_JSON', path, { reason })
    }
    if (typeof value !== 'object' || value === null) return value as Json
    const text = this.#json.encodeJson(value)
    if (this.#isRepeat(value)) this.#chargeText(text.length)
    return JSON.parse(text) as Json
  }

  #own(holder: object, key: string | number, path: Path): unknown {
    const descriptor = Reflect.getOwnPropertyDescriptor(holder, key)
    if (descriptor?.enumerable && 'value' in descriptor) return descriptor.value
    throw this.refusal('SCHEMA_KEYS_NOT_PLAIN', path, {})
  }

  #isRepeat(part: object): boolean {
    return this.#seen.size === this.#seen.add(part).size
  }

  #chargeText(characters: number): void {
    this.#charge(characters / CHARACTERS_PER_SCHEMA)
  }

  #charge(schemas: number): void {
    this.#repeated += schemas
    if (this.#repeated > MOST_REPEATED) throw this.refusal('SCHEMA_TOO_LARGE', [], { limit: MOST_REPEATED })
  }

  #place(path: Path): string {
    const rest = formatPath(path)
    const whole = `${this.#root}${this.#root && rest && !rest.startsWith('[') ? '.' : ''}${rest}`
    // The end of a path names the key at fault, so a long one loses its middle.
    const shown = clipMiddle(whole, LONGEST_PLACE, () => '…')
    return [this.#label, shown].filter(Boolean).join(' ')
  }
}
