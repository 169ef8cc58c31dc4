import { type Catalog, nearestName } from '@oda/error-catalog'
import type { Json } from '@oda/lossless-json'
import { isObject } from '@oda/lossless-json/internal'
import type { JsonSchema } from '@oda/protocol'

/** With more arguments than this they are data, and no names that a model typed. */
const MOST_ARGUMENTS = 50

/** For a call that gave a bare value, as in `read_file("a")`: the arguments that the tool has. */
export function bareValueNotices(
  args: Json,
  { properties, required }: JsonSchema,
  catalog: Catalog,
): string[] {
  if (isObject(args) || !isObject(properties)) return []
  const isRequired = (name: string): boolean => Array.isArray(required) && required.includes(name)
  const names = Object.keys(properties).map(name => (isRequired(name) ? name : `${name}?`))
  return [catalog.message('CALL_TAKES_AN_OBJECT', { names })]
}

/** Most schemas accept any other key, so a misspelt optional argument would be ignored without a word. */
export function misspeltNotices(args: Json, schema: JsonSchema, catalog: Catalog): string[] {
  const { properties } = schema
  if (!isObject(args) || !isObject(properties) || schema.additionalProperties || schema.patternProperties)
    return []
  const given = Object.keys(args)
  if (given.length > MOST_ARGUMENTS) return []
  return given.flatMap(name => {
    if (Object.hasOwn(properties, name)) return []
    const meant = nearestName(
      name,
      Object.keys(properties).filter(other => !given.includes(other)),
    )
    return meant ? catalog.message('CALL_ARGUMENT_MISSPELT', { name, meant }) : []
  })
}
