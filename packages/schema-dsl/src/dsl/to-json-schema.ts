import type { JsonSchema } from '@oda/types'
import { JSON_TYPES, NO_INSTANCE } from '../schema/node.js'
import type { Shape } from './shape.js'

/**
 * A fresh tree that means the same in drafts 07 and 2020-12. JSON Schema presumes that a value is JSON, so `json`
 * needs no type there; for `'checking'` live values it gets rules that keep out functions, `NaN` and dates.
 */
export function toJsonSchema(shape: Shape, purpose: 'publishing' | 'checking'): JsonSchema {
  const convert = (inner: Shape): JsonSchema => toJsonSchema(inner, purpose)
  const schema: Record<string, unknown> = {}
  if (shape.type === 'json') {
    if (purpose === 'checking') Object.assign(schema, { type: JSON_TYPES, [NO_INSTANCE]: true })
  } else if (shape.type) schema.type = shape.type
  if (purpose === 'publishing') {
    for (const key of ['title', 'description', 'default', 'examples'] as const) {
      const value = shape[key]
      if (value !== undefined) schema[key] = typeof value === 'object' ? structuredClone(value) : value
    }
  }
  if (shape.oneOf) schema.oneOf = shape.oneOf.map(convert)
  if (shape.enum) schema.enum = [...shape.enum]
  if (shape.const !== undefined) schema.const = shape.const
  if (shape.items) schema.items = convert(shape.items)
  if (shape.properties) {
    // `fromEntries` defines a key named `__proto__`, where assigning would set the prototype.
    schema.properties = Object.fromEntries(
      Array.from(shape.properties, ([name, inner]) => [name, convert(inner)]),
    )
  }
  if (shape.required?.length) schema.required = [...shape.required]
  if (shape.additionalProperties !== undefined) schema.additionalProperties = shape.additionalProperties
  return schema
}
