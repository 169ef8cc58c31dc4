import { type Catalog, nearestName } from '@oda/error-catalog'
import { clipEnd } from '@oda/util/clip/internal'
import { isInstance, isList, isRecord, type Rules, type TypeName } from '../schema/node.js'
import { findDuplicate, isMultiple, memberOf } from './equality.js'
import type { Matcher } from './matcher.js'
import type { Finding, Path } from './violations.js'
import { describeChoices, describeTypes, describeValue, quote } from './words.js'

export function hasType(value: unknown, type: TypeName): boolean {
  if (type === 'null') return value === null
  if (type === 'array') return isList(value)
  if (type === 'object') return isRecord(value)
  if (type === 'integer') return Number.isInteger(value)
  return type === 'number' ? Number.isFinite(value) : typeof value === type
}

export function wrongType(catalog: Catalog, types: TypeName[], value: unknown, path: Path): Finding {
  const params = { expected: describeTypes(types), given: describeValue(value) }
  return { path, message: catalog.message('VALUE_WRONG_TYPE', params), mismatch: 'type' }
}

export function notListed(catalog: Catalog, allowed: unknown[], value: unknown, path: Path): Finding {
  const words = allowed.filter(choice => typeof choice === 'string')
  const nearest = typeof value === 'string' && allowed.length > 1 ? nearestName(value, words) : undefined
  const message = catalog.message('VALUE_NOT_LISTED', {
    allowed: describeChoices(allowed),
    given: describeValue(value),
    nearest: nearest && quote(nearest),
  })
  return { path, message, mismatch: 'value' }
}

/** A value of the wrong type, or not a listed one. Nothing else about it is then worth saying. */
export function mismatchOf(catalog: Catalog, rules: Rules, value: unknown, path: Path): Finding | undefined {
  if (rules.enum && !memberOf(rules.enum)(value)) return notListed(catalog, rules.enum, value, path)
  if (rules.type?.every(type => !hasType(value, type))) return wrongType(catalog, rules.type, value, path)
  if (rules.noInstance && isInstance(value)) {
    const params = { expected: 'a JSON value', given: 'a Date, a Map or another instance of a class' }
    return { path, message: catalog.message('VALUE_WRONG_TYPE', params), mismatch: 'type' }
  }
  return undefined
}

/** The broken rules that hold no schema. */
export function* brokenBounds(
  matcher: Matcher,
  catalog: Catalog,
  rules: Rules,
  value: unknown,
): Generator<string> {
  function* size(given: number, units: [string, string], least = 0, most = Infinity): Generator<string> {
    if (given >= least && given <= most) return
    const limit = given < least ? least : most
    const bound = `at ${given < least ? 'least' : 'most'} ${limit} ${units[limit === 1 ? 0 : 1]}`
    yield catalog.message('VALUE_WRONG_SIZE', { bound, given })
  }
  if (typeof value === 'number') {
    for (const [limit, words, holds] of [
      [rules.minimum, 'at least', (limit: number) => value >= limit],
      [rules.maximum, 'at most', (limit: number) => value <= limit],
      [rules.exclusiveMinimum, 'greater than', (limit: number) => value > limit],
      [rules.exclusiveMaximum, 'less than', (limit: number) => value < limit],
      [rules.multipleOf, 'a multiple of', (limit: number) => isMultiple(value, limit)],
    ] as const) {
      if (limit === undefined || holds(limit)) continue
      yield catalog.message('VALUE_OUT_OF_RANGE', { bound: `${words} ${limit}`, given: value })
    }
  } else if (typeof value === 'string') {
    yield* size(countCharacters(value), ['character', 'characters'], rules.minLength, rules.maxLength)
    if (rules.pattern !== undefined && !matcher.matchesPattern(rules.pattern, value)) {
      const params = { pattern: clipEnd(rules.pattern, 200), given: describeValue(value) }
      yield catalog.message('VALUE_PATTERN_MISMATCH', params)
    }
  } else if (isList(value)) {
    const tupleLength = rules.items === false ? (rules.prefixItems?.length ?? 0) : Infinity
    yield* size(
      value.length,
      ['item', 'items'],
      rules.minItems,
      Math.min(rules.maxItems ?? Infinity, tupleLength),
    )
    const equal = rules.uniqueItems && findDuplicate(value)
    if (equal) yield catalog.message('VALUE_DUPLICATE_ITEM', { first: equal[0], second: equal[1] })
  } else if (isRecord(value)) {
    yield* size(
      Object.keys(value).length,
      ['property', 'properties'],
      rules.minProperties,
      rules.maxProperties,
    )
  }
}

/** JSON Schema counts code points. */
function countCharacters(text: string): number {
  let count = 0
  for (let at = 0; at < text.length; count++) at += (text.codePointAt(at) ?? 0) > 0xffff ? 2 : 1
  return count
}
