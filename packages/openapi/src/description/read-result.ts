import type { Json, JsonObject } from '@oda/lossless-json'
import { isJsonType, isPlainJsonType, isTextType, isWildcard } from '../media-types.js'
import { isBinary, RECEIVED_BYTES } from '../schemas/bytes.js'
import { type Description, objectAt } from './description.js'
import type { Result } from './operation.js'

/** The responses for 2xx, or else the default one. One that cannot be read costs only the result's type. */
export function successesOf(responses: Json | undefined, description: Description): JsonObject {
  const all = Object.entries(objectAt(responses))
  const successes = all.filter(([status]) => status.startsWith('2'))
  const chosen = successes.length > 0 ? successes : all.filter(([status]) => status === 'default')
  return Object.fromEntries(
    chosen.map(([status, written]) => {
      try {
        // Swagger 2.0 has `schema` where OpenAPI 3 has `content`.
        const { content, schema } = description.follow(written, 'a response')
        return [status, { ...(content && { content }), ...(schema && { schema }) }]
      } catch {
        return [status, {}]
      }
    }),
  )
}

export function readResult({ responses }: JsonObject, method: string, description: Description): Result {
  const forms = Object.entries(objectAt(responses)).map(([status, response]) => {
    const content = objectAt(objectAt(response).content)
    const types = Object.keys(content)
    const json = types.find(isPlainJsonType) ?? types.find(isJsonType)
    const type = json ?? types[0]
    const isEmpty = method === 'HEAD' || status === '204' || status === '205'
    const schema =
      isEmpty || !type ? { type: 'null' } : schemaOf(type, objectAt(content[type]).schema, description)
    return { json, types, isEmpty, schema }
  })
  const json = forms.find(form => form.json)?.json
  const accepted = json === undefined ? [...new Set(forms.flatMap(({ types }) => types))] : [json]
  const anyOf = forms.flatMap(({ schema }) => (schema === undefined ? [] : [schema]))
  // Where no response has content, it is more often left undescribed than absent.
  const isDescribed = forms.some(({ types }) => types.length > 0) || forms.every(({ isEmpty }) => isEmpty)
  const isKnown = isDescribed && anyOf.length === forms.length
  return {
    accept: accepted.filter(type => /^[ -~]+$/.test(type) && !type.includes('*+')).join(', ') || '*/*',
    isJson: json !== undefined,
    schema: isKnown ? (anyOf.length > 1 ? { anyOf } : anyOf[0]) : undefined,
  }
}

function schemaOf(type: string, schema: Json | undefined, description: Description): Json | undefined {
  const isFile = description.applied([schema]).some(isBinary)
  if (!isFile && (isJsonType(type) || type.startsWith('*/'))) return schema ?? undefined
  const isText = isTextType(type) && !isJsonType(type) && !(isFile && isWildcard(type))
  return isText ? { type: 'string' } : { anyOf: [{ type: 'string' }, RECEIVED_BYTES] }
}
