import { types } from 'node:util'
import type { ArgumentPath } from '../wire/frames.js'

/** Nothing that nests deeper can cross. */
const DEEPEST = 1000

/**
 * `root` without the properties that are `undefined`, and their paths. Runs none of the program's code and changes
 * none of its objects. Whatever else cannot cross stays, an `undefined` item of a list too, for the encoder to refuse.
 */
export function withoutUndefined(root: unknown): { value: unknown; omitted: ArgumentPath[] } {
  const omitted: ArgumentPath[] = []
  const path: (string | number)[] = []
  const holders = new Set<object>()
  let isEndless = false

  function visit(value: unknown): unknown {
    if (typeof value !== 'object' || value === null || types.isProxy(value) || ArrayBuffer.isView(value))
      return value
    isEndless ||= holders.has(value) || path.length > DEEPEST
    if (isEndless) return value
    holders.add(value)
    const isList = Array.isArray(value)
    const properties: PropertyDescriptorMap = Object.getOwnPropertyDescriptors(value)
    const omittedBefore = omitted.length
    for (const [key, property] of Object.entries(properties)) {
      if (!property.enumerable || !('value' in property)) continue
      path.push(isList ? Number(key) : key)
      if (property.value !== undefined) property.value = visit(property.value)
      else if (!isList) {
        omitted.push([...path])
        delete properties[key]
      }
      path.pop()
    }
    holders.delete(value)
    if (omitted.length === omittedBefore) return value
    const copy = Object.setPrototypeOf(
      isList ? [] : {},
      Object.getPrototypeOf(value) as object | null,
    ) as object
    return Object.defineProperties(copy, properties)
  }

  return { value: visit(root), omitted }
}
