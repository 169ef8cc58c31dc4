import { unescape } from 'node:querystring'
import type { Json, JsonObject } from '@oda/lossless-json'
import { isObject } from '@oda/lossless-json/internal'

const LONGEST_CHAIN = 32
/** Keys under which a `$ref` is a sample, or matters to no tool. */
const UNREAD_KEY = /^(?:examples?|x-.*|webhooks|callbacks|links)$/

export const listAt = (value: Json | undefined): Json[] => (Array.isArray(value) ? value : [])
export const objectAt = (value: Json | undefined): JsonObject => (isObject(value) ? value : {})

/** A description as it was written. References are followed on demand, and only within it. */
export class Description {
  readonly #targets = new Map<string, Json | undefined>()

  constructor(
    readonly root: JsonObject,
    /** Where it was fetched from, after redirects. A file has none. */
    readonly address: URL | undefined,
  ) {}

  get isSwagger(): boolean {
    return this.root.openapi === undefined
  }

  targetOf(reference: string): Json | undefined {
    if (!this.#targets.has(reference)) this.#targets.set(reference, this.#find(reference))
    return this.#targets.get(reference)
  }

  /** The object that `value` is or refers to. Keys beside a reference win. `what` names it in errors. */
  follow(value: Json | undefined, what: string): JsonObject {
    let found = value
    for (let steps = 0; steps < LONGEST_CHAIN; steps++) {
      if (!isObject(found)) throw new Error(`${what} is not an object`)
      if (typeof found.$ref !== 'string') return found
      const { $ref, ...beside } = found
      const target = this.targetOf($ref)
      if (target === undefined)
        throw new Error(`${what} refers to ${JSON.stringify($ref)}, which is not in the description`)
      found = isObject(target) ? { ...target, ...beside } : target
    }
    throw new Error(`${what} refers to itself`)
  }

  /** `schemas`, and those that apply to the same value through `$ref` and `lists`, the nearest first. */
  applied(schemas: readonly (Json | undefined)[], lists = ['allOf', 'anyOf', 'oneOf']): JsonObject[] {
    const reached = new Set(schemas.filter(isObject))
    for (const schema of reached) {
      const target = typeof schema.$ref === 'string' ? this.targetOf(schema.$ref) : undefined
      for (const next of [target, ...lists.flatMap(list => listAt(schema[list]))])
        if (isObject(next)) reached.add(next)
    }
    return [...reached]
  }

  /** The references that lead to another file or address, or to nothing. */
  brokenReferences(): string[] {
    const broken = new Set<string>()
    const open: object[] = [this.root]
    for (let part = open.pop(); part; part = open.pop()) {
      for (const [key, value] of Object.entries(part) as [string, Json][]) {
        if (key === '$ref' && typeof value === 'string' && this.targetOf(value) === undefined)
          broken.add(value)
        else if (typeof value === 'object' && value !== null && !UNREAD_KEY.test(key)) open.push(value)
      }
    }
    return [...broken].sort()
  }

  #find(reference: string): Json | undefined {
    if (!reference.startsWith('#/')) return undefined
    let found: Json | undefined = this.root
    for (const token of reference.slice(2).split('/')) {
      const key = unescape(token).replaceAll('~1', '/').replaceAll('~0', '~')
      if (Array.isArray(found)) found = found[Number(key)]
      else found = isObject(found) && Object.hasOwn(found, key) ? found[key] : undefined
    }
    return found
  }
}
