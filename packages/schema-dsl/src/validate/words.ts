import { clipEnd } from '@oda/util/clip/internal'
import { isList, JSON_TYPES, type TypeName } from '../schema/node.js'
import { literal } from '../text.js'

const MOST_LISTED = 20

export const quote = (value: unknown): string =>
  typeof value === 'string' ? literal(clipEnd(value, 60)) : clipEnd(literal(value), 60)

export function listValues(values: readonly unknown[]): string {
  const listed = values.slice(0, MOST_LISTED).map(quote).join(', ')
  return values.length > MOST_LISTED ? `${listed} and ${values.length - MOST_LISTED} more` : listed
}

export function describeChoices(values: readonly unknown[]): string {
  return values.length === 1 ? listValues(values) : `one of ${listValues(values)}`
}

export function describeTypes(types: readonly TypeName[]): string {
  if (JSON_TYPES.every(type => types.includes(type))) return 'a JSON value'
  const article = (type: string): string => (/^[aio]/.test(type) ? 'an' : 'a')
  return [...new Set(types)].map(type => (type === 'null' ? type : `${article(type)} ${type}`)).join(' or ')
}

export function describeValue(value: unknown): string {
  if (value === null || value === undefined) return String(value)
  if (typeof value === 'string') return `the string ${quote(value)}`
  if (typeof value === 'number' || typeof value === 'boolean') return `the ${typeof value} ${value}`
  if (isList(value)) return 'an array'
  return typeof value === 'object' ? 'an object' : `a ${typeof value}`
}
