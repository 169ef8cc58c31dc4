import type { Json, JsonObject } from '@oda/lossless-json'
import { upgradeFromTwoToThree } from '@scalar/openapi-upgrader/2.0-to-3.0'
import { isFormType, isMultipartType } from '../media-types.js'
import { listAt, objectAt } from './description.js'

const SEPARATORS: Readonly<Record<string, string>> = { ssv: ' ', tsv: '\t', pipes: '|' }

/**
 * A Swagger 2.0 operation as OpenAPI 3.0 writes it. One is upgraded at a time, so that a fault costs no other.
 * Its parameters and responses must have no references left. Those in schemas still point into the original.
 */
export function upgraded(operation: JsonObject, root: JsonObject): JsonObject {
  const parameters = listAt(operation.parameters).map(objectAt).map(withSeparator)
  const types = (key: string): Json[] | undefined =>
    [listAt(operation[key]), listAt(root[key])].find(list => list.length > 0)
  const [consumes, produces] = [types('consumes'), types('produces')]
  const result = upgrade({
    ...operation,
    parameters: parameters.filter(parameter => parameter.in !== 'formData'),
    consumes,
    produces,
  })
  const fields = parameters.filter(parameter => parameter.in === 'formData')
  return fields.length > 0 ? { ...result, requestBody: formOf(fields, consumes ?? []) } : result
}

function upgrade(operation: object): JsonObject {
  const alone = structuredClone({ swagger: '2.0', paths: { '/': { post: operation } } })
  const { paths } = upgradeFromTwoToThree(alone) as JsonObject
  return objectAt(objectAt(objectAt(paths)['/']).post)
}

/** OpenAPI 3 has no style for tabs, nor for spaces and pipes outside a query. */
function withSeparator(parameter: JsonObject): JsonObject {
  const { collectionFormat } = parameter
  const separator = typeof collectionFormat === 'string' ? SEPARATORS[collectionFormat] : undefined
  return separator ? { ...parameter, 'x-oda-separator': separator } : parameter
}

/** The upgrader keeps only the type of a form's field. As query parameters they keep their items, values and styles. */
function formOf(written: readonly JsonObject[], consumes: readonly Json[]): JsonObject {
  const { parameters } = upgrade({ parameters: written.map(field => ({ ...field, in: 'query' })) })
  const fields = listAt(parameters).map(objectAt)
  const byName = (part: (field: JsonObject) => Json): JsonObject =>
    Object.fromEntries(fields.map(field => [field.name as string, part(field)]))
  const required = fields.flatMap(({ name = null, required }) => (required === true ? [name] : []))
  const properties = byName(({ schema, description = '' }) => ({ ...objectAt(schema), description }))
  const media = { schema: { type: 'object', properties, required }, encoding: byName(field => field) }
  const listed = consumes.filter(type => typeof type === 'string')
  const isMultipart =
    written.some(({ type }) => type === 'file') || (listed.some(isMultipartType) && !listed.some(isFormType))
  return {
    required: required.length > 0,
    content: { [isMultipart ? 'multipart/form-data' : 'application/x-www-form-urlencoded']: media },
  }
}
