import { types } from 'node:util'

type Path = (string | number)[]

/** Nothing that nests deeper can cross. */
const DEEPEST = 1000

/**
 * `root` without the properties that are `undefined`, and their paths. Runs no getter and changes no object.
 * Whatever else cannot cross stays, an `undefined` item of a list too, for the encoder to refuse.
 */
export function withoutUndefined(root: unknown): { value: unknown; omitted: Path[] } {
  const omitted: Path[] = []
  const path: Path = []
  const holders = new Set<object>()
  /** An object that is referred to many times is looked through once, if it has no `undefined`. */
  const whole = new Set<object>()
  let isEndless = false

  function visit(value: unknown): unknown {
    if (typeof value !== 'object' || value === null || types.isProxy(value) || ArrayBuffer.isView(value))
      return value
    isEndless ||= holders.has(value) || path.length > DEEPEST
    if (isEndless || whole.has(value)) return value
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
    if (omitted.length === omittedBefore) {
      whole.add(value)
      return value
    }
    const copy = Object.setPrototypeOf(
      isList ? [] : {},
      Object.getPrototypeOf(value) as object | null,
    ) as object
    return Object.defineProperties(copy, properties)
  }

  return { value: visit(root), omitted }
}
