import type { Json, JsonObject } from '@oda/lossless-json'
import { isDataKey } from './data-keys.js'
import { MOST_PARTS, sampleOf } from './sample.js'
import { CUT, MOST_FIELDS, type Primitive, type Shape } from './shape.js'

/** Whether a value has nothing new for a shape. That is the usual case, and far quicker to see than a shape is to make. */
export function fits(whole: Json, known: Shape): boolean {
  let left = MOST_PARTS

  function valueFits(value: Json, shape: Shape): boolean {
    if (shape === CUT) return true
    left--
    if (typeof value !== 'object' || value === null)
      return shape.primitives?.includes(value === null ? 'null' : (typeof value as Primitive)) ?? false
    if (!Array.isArray(value)) return objectFits(value, shape)
    const { items } = shape
    return (
      items !== undefined &&
      sampleOf(value).every((item, n) => (n > 0 && left <= 0) || valueFits(item, items))
    )
  }

  function objectFits(object: JsonObject, { fields, others }: Shape): boolean {
    if (!fields || others === CUT) return fields !== undefined
    const keys = Object.keys(object)
    let required = 0
    for (const key of keys.length > MOST_FIELDS ? sampleOf(keys) : keys) {
      const [value = null, field] = [object[key], fields.get(key)]
      const shape = field?.shape ?? (fields.size === 0 || isDataKey(key, value, false) ? others : undefined)
      if (!shape || ((field !== undefined || left > 0) && !valueFits(value, shape))) return false
      if (field && !field.optional) required++
    }
    for (const field of fields.values()) if (!field.optional) required--
    return required === 0
  }

  return valueFits(whole, known)
}
