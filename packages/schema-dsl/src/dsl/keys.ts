import { isList } from '../schema/node.js'
import { hasType } from '../validate/explain-value.js'
import type { Path } from '../validate/violations.js'
import { describeChoices, describeTypes, describeValue } from '../validate/words.js'
import type { Fields, Reader } from './reader.js'
import { DSL_TYPES, type DslType, type Scalar, SCALAR_TYPES, type Shape } from './shape.js'

const KEYS_OF_ANY_NODE = new Set(['type', 'oneOf', 'required', 'title', 'description', 'default', 'examples'])
const ON_SCALARS = { types: SCALAR_TYPES, belongs: 'a string, number, integer, boolean or null' }
const ON_OBJECTS = { types: ['object'], belongs: 'an object' } as const
const KEYS_OF_SOME_TYPES = new Map<string, { types: readonly DslType[]; belongs: string }>([
  ['enum', ON_SCALARS],
  ['const', ON_SCALARS],
  ['items', { types: ['array'], belongs: 'an array' }],
  ['properties', ON_OBJECTS],
  ['additionalProperties', ON_OBJECTS],
])

/** The node's type, or undefined for a `oneOf`, once every key is known to suit it. */
export function readType(reader: Reader, fields: Fields, path: Path): DslType | undefined {
  for (const key of fields.keys()) {
    if (!KEYS_OF_ANY_NODE.has(key) && !KEYS_OF_SOME_TYPES.has(key)) {
      throw reader.refusal('SCHEMA_KEY_UNSUPPORTED', [...path, key], {})
    }
  }
  const declared = fields.get('type')
  const type = DSL_TYPES.find(name => name === declared)
  if (fields.has('oneOf')) {
    if (fields.has('type')) throw reader.refusal('SCHEMA_ONE_OF_WITH_TYPE', path, {})
  } else if (!type) {
    const given = declared === undefined ? 'it has none' : `its type is ${describeValue(declared)}`
    throw reader.refusal('SCHEMA_TYPE_UNSUPPORTED', path, { given })
  }
  for (const key of fields.keys()) {
    const home = KEYS_OF_SOME_TYPES.get(key)
    if (!home || (type && home.types.includes(type))) continue
    const here = type ? `on type "${type}"` : 'beside oneOf'
    throw reader.refusal('SCHEMA_KEY_MISPLACED', [...path, key], { here, belongs: home.belongs })
  }
  return type
}

export function readAnnotations(reader: Reader, fields: Fields, path: Path, shape: Shape): void {
  for (const key of ['title', 'description'] as const) {
    if (!fields.has(key)) continue
    const text = fields.get(key)
    if (typeof text !== 'string') throw reader.wrongValue([...path, key], 'a string', text)
    shape[key] = text
  }
  if (fields.has('default')) shape.default = reader.json(fields.get('default'), [...path, 'default'])
  if (fields.has('examples')) {
    const examples = reader.json(fields.get('examples'), [...path, 'examples'])
    // JSON Schema wants a list.
    shape.examples = Array.isArray(examples) ? examples : [examples]
  }
}

export function readChoices(
  reader: Reader,
  fields: Fields,
  path: Path,
  shape: Shape,
  type: (typeof SCALAR_TYPES)[number],
): void {
  const scalar = (value: unknown, ...keys: Path): Scalar => {
    if (!hasType(value, type)) throw reader.wrongValue([...path, ...keys], describeTypes([type]), value)
    // JSON has no -0.
    return value === 0 ? 0 : (value as Scalar)
  }
  if (fields.has('enum')) {
    const list = fields.get('enum')
    if (!isList(list) || list.length === 0) throw reader.refusal('SCHEMA_ENUM_EMPTY', [...path, 'enum'], {})
    const values = reader.items(list, [...path, 'enum']).map((value, index) => scalar(value, 'enum', index))
    shape.enum = [...new Set(values)]
  }
  if (fields.has('const')) {
    shape.const = scalar(fields.get('const'), 'const')
    if (shape.enum?.includes(shape.const) === false) {
      throw reader.wrongValue([...path, 'const'], `${describeChoices(shape.enum)}, as enum says`, shape.const)
    }
  }
}
