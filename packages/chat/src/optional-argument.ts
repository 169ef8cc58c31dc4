import type { JsonSchema } from '@oda/protocol'

type Path = readonly (string | number)[]

/** A list counts too, since a `$ref` may lead through one. */
const hasMembers = (value: unknown): value is JsonSchema => typeof value === 'object' && value !== null
const schemasIn = (...values: unknown[]): JsonSchema[] => values.flat().filter(hasMembers)

/** Past the longest tuple in any real schema, all the items of a list are alike. */
const LAST_INDEX = 64

/** Tells where an argument may be left out. With no schema at hand yet, validation decides later. */
export function optionalPlaces(schema: JsonSchema | undefined): (path: Path) => boolean {
  const known = new Map<string, boolean>()
  return path => {
    const place = JSON.stringify(path.map(key => (typeof key === 'number' ? Math.min(key, LAST_INDEX) : key)))
    const isOptional = known.get(place) ?? (!schema || declaresOptional(schema, path))
    known.set(place, isOptional)
    return isOptional
  }
}

/** Whether `root` declares the property at `path` without requiring it. One alternative of a union is enough. */
function declaresOptional(root: JsonSchema, path: Path): boolean {
  const name = path.at(-1)
  if (typeof name !== 'string') return false
  let holders = [root]
  for (const key of path.slice(0, -1)) {
    holders = partsOf(root, holders, ['allOf', 'anyOf', 'oneOf']).flatMap(part => membersOf(part, key))
  }
  const alternatives = new Set(holders)
  for (const alternative of alternatives) {
    const parts = partsOf(root, [alternative], ['allOf'])
    const declared = parts.flatMap(({ properties }) =>
      hasMembers(properties) && Object.hasOwn(properties, name) ? [properties[name]] : [],
    )
    const hasDefault = partsOf(root, schemasIn(declared), ['allOf']).some(part => 'default' in part)
    if (!hasDefault && parts.some(({ required }) => Array.isArray(required) && required.includes(name)))
      continue
    if (declared.length > 0) return true
    for (const part of parts) for (const next of schemasIn(part.anyOf, part.oneOf)) alternatives.add(next)
  }
  return false
}

/** `schemas`, and all that they lead to by `$ref` and by the given keywords, once each. */
function partsOf(
  root: JsonSchema,
  schemas: readonly JsonSchema[],
  keywords: readonly string[],
): JsonSchema[] {
  const parts = new Set(schemas)
  for (const part of parts) {
    for (const next of schemasIn(follow(root, part.$ref), ...keywords.map(key => part[key]))) parts.add(next)
  }
  return [...parts]
}

/** The schemas that `schema` has for a list's item or an object's property. */
function membersOf(schema: JsonSchema, key: string | number): JsonSchema[] {
  const { properties, patternProperties, additionalProperties, prefixItems, items, additionalItems } = schema
  if (typeof key === 'number') {
    const [first, rest] = Array.isArray(items) ? [items, additionalItems] : [prefixItems, items]
    return schemasIn((Array.isArray(first) ? first[key] : undefined) ?? rest)
  }
  if (hasMembers(properties) && Object.hasOwn(properties, key)) return schemasIn(properties[key])
  return schemasIn(additionalProperties, hasMembers(patternProperties) && Object.values(patternProperties))
}

function follow(root: JsonSchema, reference: unknown): unknown {
  if (typeof reference !== 'string' || !/^#(\/|$)/.test(reference)) return undefined
  const keys = reference.split('/').slice(1)
  return keys.reduce<unknown>(
    (node, key) => (hasMembers(node) ? node[key.replaceAll('~1', '/').replaceAll('~0', '~')] : undefined),
    root,
  )
}
