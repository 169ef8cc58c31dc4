import { nearestName } from '@oda/error-catalog'
import { formatPath, type Json, type JsonObject } from '@oda/lossless-json'
import type { Tell } from '@oda/services/internal'
import { type Description, listAt, objectAt } from '../description/description.js'
import type { Operation } from '../description/operation.js'

const MOST_TOLD = 3

/** Most APIs ignore a field that they do not know, so a misspelt one would be a success that changes nothing. */
export function tellOfUndescribed(
  value: Json | undefined,
  { body }: Operation,
  description: Description,
  tell: Tell,
): void {
  if (value === undefined || !body) return
  if (body.isUndescribed) return tell('API_BODY_UNDESCRIBED', {})
  const told = new Set<string>()

  function visit(part: Json, schemas: readonly JsonObject[], path: readonly (string | number)[]): void {
    if (schemas.length === 0 || typeof part !== 'object' || part === null) return
    if (Array.isArray(part)) {
      const ofItems = description.applied(schemas.map(({ items }) => items))
      return part.forEach((item, index) => visit(item, ofItems, [...path, index]))
    }
    const listed = schemas.map(({ properties }) => objectAt(properties))
    const names = listed.flatMap(Object.keys)
    const required = schemas.flatMap(each => listAt(each.required))
    const isOpen =
      names.length === 0 ||
      schemas.some(each => each.additionalProperties || each.patternProperties || each.discriminator)
    for (const [name, field] of Object.entries(part)) {
      const own = listed.flatMap(fields => (Object.hasOwn(fields, name) ? [fields[name]] : []))
      if (
        own.length === 0 &&
        !isOpen &&
        !required.includes(name) &&
        !told.has(name) &&
        told.size < MOST_TOLD
      ) {
        told.add(name)
        tell('API_FIELD_UNDESCRIBED', { path: formatPath([...path, name]), meant: nearestName(name, names) })
      }
      if (typeof field === 'object') visit(field, description.applied(own), [...path, name])
    }
  }
  visit(value, description.applied([body.schema]), ['body'])
}

export function isBodyField(name: string, { body }: Operation, description: Description): boolean {
  return description
    .applied([body?.schema])
    .some(({ properties }) => Object.hasOwn(objectAt(properties), name))
}
