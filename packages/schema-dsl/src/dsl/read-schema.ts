import { nearestName } from '@oda/error-catalog'
import { isList, isRecord } from '../schema/node.js'
import type { Path } from '../validate/violations.js'
import { describeValue, quote } from '../validate/words.js'
import { readAnnotations, readChoices, readType } from './keys.js'
import type { Fields, Reader } from './reader.js'
import type { Shape } from './shape.js'

export function readSchema(reader: Reader, node: unknown): Shape {
  return readNode(reader, node, [])
}

export function readParameters(reader: Reader, parameters: unknown): Shape {
  if (!isRecord(parameters)) {
    throw reader.wrongValue([], 'an object that maps names to schemas ({} for none)', parameters)
  }
  return reader.within(parameters, [], () => {
    const fields = new Map(reader.fields(parameters, []))
    const isNode = fields.get('type') === 'object'
    const openness = fields.get('additionalProperties')
    // In a map, a schema under this name is a parameter like any other.
    if (isNode ? fields.has('additionalProperties') : typeof openness === 'boolean') {
      if (openness !== true) throw reader.refusal('SCHEMA_ROOT_CLOSED', ['additionalProperties'], {})
      if (!isNode) fields.delete('additionalProperties')
    }
    return isNode ? readFields(reader, fields, []) : { type: 'object', ...readProperties(reader, fields, []) }
  })
}

/** `require` is given for a property, which may call it to be required. */
function readNode(reader: Reader, node: unknown, path: Path, require?: () => void): Shape {
  if (!isRecord(node)) {
    throw reader.refusal('SCHEMA_TYPE_UNSUPPORTED', path, { given: `it is ${describeValue(node)}` })
  }
  return reader.within(node, path, () => {
    const fields = reader.fields(node, path)
    const shape = readFields(reader, fields, path, require !== undefined)
    if (shape.type === 'object' && shape.additionalProperties === undefined) {
      throw reader.refusal('SCHEMA_OPENNESS_UNSTATED', [...path, 'additionalProperties'], {})
    }
    if (fields.get('required') === true) require?.()
    return shape
  })
}

function readFields(reader: Reader, fields: Fields, path: Path, isProperty = false): Shape {
  const type = readType(reader, fields, path)
  const shape: Shape = type
    ? { type }
    : { oneOf: readBranches(reader, fields.get('oneOf'), [...path, 'oneOf']) }
  if (fields.has('required'))
    checkRequired(reader, fields.get('required'), path, type === 'object', isProperty)
  if (type === 'object') readObject(reader, fields, path, shape)
  else if (type === 'array') {
    if (fields.has('items')) shape.items = readNode(reader, fields.get('items'), [...path, 'items'])
  } else if (type && type !== 'json') readChoices(reader, fields, path, shape, type)
  readAnnotations(reader, fields, path, shape)
  return shape
}

function readBranches(reader: Reader, list: unknown, path: Path): Shape[] {
  if (!isList(list) || list.length < 2) throw reader.refusal('SCHEMA_ONE_OF_TOO_SHORT', path, {})
  return reader.items(list, path).map((branch, index) => readNode(reader, branch, [...path, index]))
}

/** A property may say whether it is required; an object may list which of its properties are. */
function checkRequired(
  reader: Reader,
  value: unknown,
  path: Path,
  isObject: boolean,
  isProperty: boolean,
): void {
  if (isList(value) ? isObject : typeof value === 'boolean' && isProperty) return
  const at = [...path, 'required']
  if (!isObject && !isProperty) {
    const belongs = 'a property (true or false) or an object (a list of names)'
    throw reader.refusal('SCHEMA_KEY_MISPLACED', at, { here: 'here', belongs })
  }
  const forms = [isProperty && 'true or false', isObject && 'an array of declared property names']
  throw reader.wrongValue(at, forms.filter(Boolean).join(', or '), value)
}

function readObject(reader: Reader, fields: Fields, path: Path, shape: Shape): void {
  if (fields.has('properties')) {
    const map = fields.get('properties')
    const at = [...path, 'properties']
    if (!isRecord(map)) throw reader.wrongValue(at, 'an object that maps names to schemas', map)
    Object.assign(shape, readProperties(reader, reader.fields(map, at), at))
  }
  const listed = fields.get('required')
  if (isList(listed)) {
    const names = readRequiredNames(reader, listed, [...path, 'required'], shape)
    shape.required = [...new Set([...names, ...(shape.required ?? [])])]
  }
  const openness = fields.get('additionalProperties')
  if (typeof openness === 'boolean') shape.additionalProperties = openness
}

function readProperties(reader: Reader, fields: Fields, path: Path): Shape {
  const properties = new Map<string, Shape>()
  const required: string[] = []
  for (const [name, node] of fields) {
    properties.set(
      name,
      readNode(reader, node, [...path, name], () => required.push(name)),
    )
  }
  return { properties, required }
}

function readRequiredNames(reader: Reader, list: unknown[], path: Path, { properties }: Shape): string[] {
  return reader.items(list, path).map((name, index) => {
    if (typeof name !== 'string') throw reader.wrongValue([...path, index], 'a declared property name', name)
    if (properties?.has(name)) return name
    const nearest = nearestName(name, [...(properties?.keys() ?? [])])
    throw reader.refusal('SCHEMA_REQUIRED_UNDECLARED', path, {
      name: quote(name),
      nearest: nearest && quote(nearest),
    })
  })
}
