import type { JsonSchema } from '@oda/protocol'

const ONE_SCHEMA = [
  'items',
  'additionalProperties',
  'unevaluatedProperties',
  'unevaluatedItems',
  'propertyNames',
  'contains',
  'not',
  'if',
  'then',
  'else',
]
const LIST_OF_SCHEMAS = ['allOf', 'anyOf', 'oneOf', 'prefixItems']
const MAP_OF_SCHEMAS = ['properties', 'patternProperties', 'dependentSchemas', '$defs', 'definitions']
const TYPES: readonly unknown[] = ['object', 'array', 'string', 'number', 'integer', 'boolean', 'null']

export const isRecord = (value: unknown): value is JsonSchema =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : [])

/**
 * A copy in draft 2020-12, which providers hold a schema to. MCP servers often write an earlier draft. A keyword that
 * means nothing in this one, such as the type `any`, is left out.
 */
export function inCurrentDraft(given: JsonSchema): Record<string, unknown> {
  const { $schema: _draft, additionalItems, ...schema }: Record<string, unknown> = given
  if (Array.isArray(schema.items)) [schema.prefixItems, schema.items] = [schema.items, additionalItems ?? {}]
  const types = [schema.type].flat()
  if (!types.every(type => TYPES.includes(type))) delete schema.type
  // OpenAI refuses an array that does not say what it holds.
  if (types.includes('array')) schema.items ??= {}
  if (!Array.isArray(schema.required)) delete schema.required
  for (const [exclusive, bound] of [
    ['exclusiveMinimum', 'minimum'],
    ['exclusiveMaximum', 'maximum'],
  ] as const) {
    if (schema[exclusive] === true && bound in schema) schema[exclusive] = schema[bound]
    if (typeof schema[exclusive] !== 'number') delete schema[exclusive]
  }
  for (const [keyword, value] of Object.entries(schema)) {
    if (ONE_SCHEMA.includes(keyword) && typeof value !== 'boolean') schema[keyword] = subschema(value)
    if (LIST_OF_SCHEMAS.includes(keyword)) schema[keyword] = listOf(value).map(subschema)
    if (MAP_OF_SCHEMAS.includes(keyword)) {
      const members = Object.entries(isRecord(value) ? value : {})
      schema[keyword] = Object.fromEntries(members.map(([name, member]) => [name, subschema(member)]))
    }
  }
  return schema
}

function subschema(given: unknown): JsonSchema {
  if (isRecord(given)) return inCurrentDraft(given)
  return given === false ? { not: {} } : {}
}
