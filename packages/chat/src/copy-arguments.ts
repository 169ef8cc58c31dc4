import { types } from 'node:util'
import type { Json, LosslessJson } from '@oda/lossless-json'
import type { JsonSchema } from '@oda/protocol'
import { declaresOptional, type Path } from './optional-argument.js'

/** Deeper than any schema goes, and well within the call stack. */
const DEEPEST = 200

/**
 * A copy of a direct call's arguments, so that what was approved is what runs. An `undefined` is left out at the top,
 * as it is on any wire, and below that where it is optional. With no schema at hand yet, validation decides later.
 */
export function copyArguments(given: unknown, schema: JsonSchema | undefined, json: LosslessJson): Json {
  const args =
    Object.getPrototypeOf(given) === Object.prototype
      ? Object.fromEntries(Object.entries(given as object).filter(([, value]) => value !== undefined))
      : given
  try {
    return json.cloneJson(args)
  } catch {
    return json.cloneJson(withoutOmitted(args, path => !schema || declaresOptional(schema, path)))
  }
}

/**
 * `value` without the `undefined` properties that are optional. Everything else stays as it is, getters and cycles
 * too, for the check that follows to refuse.
 */
function withoutOmitted(value: unknown, isOptional: (path: Path) => boolean): unknown {
  const copies = new Map<object, object>()
  function copy(part: unknown, path: Path): unknown {
    if (typeof part !== 'object' || part === null || types.isProxy(part) || path.length > DEEPEST) return part
    const isList = Array.isArray(part)
    if (Object.getPrototypeOf(part) !== (isList ? Array.prototype : Object.prototype)) return part
    const known = copies.get(part)
    if (known) return known
    const made = isList ? [] : {}
    copies.set(part, made)
    for (const key of Reflect.ownKeys(part)) {
      const property = Object.getOwnPropertyDescriptor(part, key) ?? {}
      if (typeof key === 'string' && property.enumerable && 'value' in property) {
        const place = [...path, isList ? Number(key) : key]
        if (property.value === undefined && !isList && isOptional(place)) continue
        property.value = copy(property.value, place)
      }
      Object.defineProperty(made, key, property)
    }
    return made
  }
  return copy(value, [])
}
