import type { JsonSchema } from '@oda/protocol'

/** Enough for any real schema, and a bound on one whose references go round in a circle. */
const MOST_PARTS = 64

const isObject = (value: unknown): value is JsonSchema => typeof value === 'object' && value !== null

/** Whether `schema` declares the top-level property `name` without requiring it. */
export function declaresOptional(schema: JsonSchema, name: string): boolean {
  const parts = new Set([schema])
  let declared = false
  for (const part of parts) {
    if (Array.isArray(part.required) && part.required.includes(name)) return false
    declared ||= isObject(part.properties) && Object.hasOwn(part.properties, name)
    const more: unknown[] = [follow(schema, part.$ref), part.allOf, part.anyOf, part.oneOf].flat()
    for (const next of more) if (isObject(next) && parts.size < MOST_PARTS) parts.add(next)
  }
  return declared
}

function follow(root: JsonSchema, reference: unknown): unknown {
  if (typeof reference !== 'string' || !reference.startsWith('#/')) return undefined
  const keys = reference.slice(2).split('/')
  return keys.reduce<unknown>((node, key) => (isObject(node) ? node[key] : undefined), root)
}
