import { isDeepStrictEqual } from 'node:util'
import type { Json, JsonObject } from '@oda/lossless-json'
import {
  isFormType,
  isJsonType,
  isMultipartType,
  isPlainJsonType,
  isTextType,
  isWildcard,
} from '../media-types.js'
import { isBinary } from '../schemas/bytes.js'
import { type Description, objectAt } from './description.js'
import type { Body } from './operation.js'

const PREFERRED: readonly Body['kind'][] = ['json', 'form', 'multipart', 'plain']

export const UNDESCRIBED_BODY: Body = {
  kind: 'json',
  contentType: 'application/json',
  isRequired: false,
  isUndescribed: true,
  schema: {},
  encoding: {},
  files: new Set(),
}

/** The form in which the operation's body is sent: the one that takes files, or else the most convenient. */
export function readBody({ requestBody }: JsonObject, description: Description): Body | undefined {
  if (!requestBody) return undefined
  const { content, required, description: about } = description.follow(requestBody, 'its request body')
  const forms = Object.entries(objectAt(content)).map(([type, media]): Body => {
    const { schema: written, encoding } = objectAt(media)
    const schema = objectAt(written)
    const applied = description.applied([schema])
    const kind = kindOf(type, applied)
    return {
      kind,
      contentType: isWildcard(type) ? concrete(type, kind) : type,
      isRequired: required === true,
      schema: {
        ...(kind === 'plain' ? plainSchema(type, applied) : schema),
        ...(about && { description: about }),
      },
      encoding: objectAt(encoding),
      files: new Set(kind === 'multipart' ? fileFields(applied, description) : []),
    }
  })
  const [best, ...others] = forms.sort((a, b) => rankOf(a) - rankOf(b))
  if (!best?.files.size) return best
  const asJson = others.find(({ kind, schema }) => kind === 'json' && isDeepStrictEqual(schema, best.schema))
  return { ...best, asJson }
}

function kindOf(type: string, applied: readonly JsonObject[]): Body['kind'] {
  if (isFormType(type)) return 'form'
  if (isMultipartType(type)) return 'multipart'
  const mayBeJson = isWildcard(type) && /^(?:\*|application)\//.test(type) && !applied.some(isBinary)
  return isJsonType(type) || mayBeJson ? 'json' : 'plain'
}

function concrete(wildcard: string, kind: Body['kind']): string {
  if (kind === 'json') return 'application/json'
  return isTextType(wildcard) ? 'text/plain' : 'application/octet-stream'
}

/** Among JSON types, a merge patch goes before the JSON Patch that is often listed with an object's schema. */
function rankOf({ kind, files, contentType }: Body): number {
  if (files.size > 0) return -1
  const amongJson = isPlainJsonType(contentType) ? 0 : /merge-patch/i.test(contentType) ? 1 : 2
  return PREFERRED.indexOf(kind) + amongJson / 10
}

/** XML and the like are passed as text, whatever structure the description gives them. */
function plainSchema(type: string, applied: readonly JsonObject[]): JsonObject {
  if (!isTextType(type) || applied.some(isBinary))
    return { type: 'string', format: 'binary', description: type }
  const scalar = applied.find(schema =>
    ['string', 'number', 'integer', 'boolean'].includes(schema.type as string),
  )
  return { description: type, ...(scalar ?? { type: 'string' }) }
}

function fileFields(applied: readonly JsonObject[], description: Description): string[] {
  const holdsFiles = (field: Json): boolean => {
    const own = description.applied([field])
    return [...own, ...description.applied(own.map(({ items }) => items))].some(isBinary)
  }
  return applied.flatMap(({ properties }) =>
    Object.entries(objectAt(properties)).flatMap(([name, field]) => (holdsFiles(field) ? name : [])),
  )
}
