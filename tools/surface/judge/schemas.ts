import { isDeepStrictEqual } from 'node:util'
import type { Schema } from '../contract.js'
import { type Break, broken, type Flow, type Presence, presenceBreaks, under, unionBreaks } from './break.js'

/** One alternative of a schema: at most one `type` or `const`. */
interface Single {
  readonly type?: string
  readonly const?: unknown
  readonly properties?: Readonly<Record<string, Schema>>
  readonly required?: readonly string[]
  readonly additionalProperties?: Schema
  readonly items?: Schema
  readonly [keyword: string]: unknown
}

const LOWER_BOUNDS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems', 'minProperties']
const UPPER_BOUNDS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems', 'maxProperties']
/** Any other keyword is taken for a restriction, and compared as it is written. */
const UNDERSTOOD = [
  'type',
  'const',
  'properties',
  'required',
  'additionalProperties',
  'items',
  'default',
  '$defs',
]

const show = (value: unknown): string => (value === undefined ? 'none' : JSON.stringify(value))
const kindOf = (single: Single): string =>
  'const' in single ? show(single.const) : (single.type ?? 'anything')
const typeOf = (single: Single): string | undefined =>
  'const' in single ? (single.const === null ? 'null' : typeof single.const) : single.type

/** What changed between two JSON Schemas, other than additions. */
export function schemaBreaks(rootBefore: Schema, rootAfter: Schema, flow: Flow): Break[] {
  const comparing: (readonly [Schema, Schema])[] = []

  function compare(before: Schema, after: Schema): Break[] {
    if (comparing.some(([was, now]) => was === before && now === after)) return []
    comparing.push([before, after])
    const breaks = unionBreaks(alternatives(before, rootBefore), alternatives(after, rootAfter), flow, {
      compare: compareSingles,
      familyOf: single => ('const' in single ? typeOf(single) : single.properties && 'object'),
      show: kindOf,
    })
    comparing.pop()
    const [was, now] = [before, after].map(schema =>
      typeof schema === 'object' ? schema.default : undefined,
    )
    if (flow === 'out' || was === undefined || isDeepStrictEqual(was, now)) return breaks
    return [...breaks, ...broken(`had the default ${show(was)}, and now has ${show(now)}`)]
  }

  function compareSingles(before: Single, after: Single): Break[] {
    const [given, accepted] = flow === 'in' ? [before, after] : [after, before]
    if (!fitsKind(given, accepted)) return broken(`was ${kindOf(before)}, and is now ${kindOf(after)}`)
    const keywords = Object.keys(accepted).filter(keyword => !fitsKeyword(given, accepted, keyword))
    return [
      ...keywords.flatMap(keyword =>
        broken(`had ${keyword} ${show(before[keyword])}, and now has ${show(after[keyword])}`),
      ),
      ...(given.type === 'array' ? under('[]', compare(before.items ?? true, after.items ?? true)) : []),
      ...(given.type === 'object' && accepted.type === 'object' ? compareObjects(before, after) : []),
    ]
  }

  function compareObjects(before: Single, after: Single): Break[] {
    const presence = ({ properties = {}, required }: Single, name: string): Presence =>
      required?.includes(name) ? 'required' : Object.hasOwn(properties, name) ? 'optional' : undefined
    const names = [before, after].flatMap(each => [
      ...Object.keys(each.properties ?? {}),
      ...(each.required ?? []),
    ])
    const members = [...new Set(names)].flatMap(name => {
      const [was, now] = [before.properties?.[name], after.properties?.[name]]
      return under(`.${name}`, [
        ...presenceBreaks(presence(before, name), presence(after, name), flow),
        ...(was !== undefined && now !== undefined ? compare(was, now) : []),
      ])
    })
    const { additionalProperties: was = true } = before
    const { additionalProperties: now = true } = after
    // An object that had no other members may gain some, whichever way it travels.
    return was === false ? members : [...members, ...under('.*', compare(was, now))]
  }

  return compare(rootBefore, rootAfter)
}

function alternatives(schema: Schema, root: Schema): Single[] {
  if (typeof schema === 'boolean') return schema ? [{}] : []
  const { $ref, anyOf, oneOf, enum: values, ...rest } = schema
  const choices =
    typeof $ref === 'string' ? [pointedAt($ref, root)] : ((anyOf ?? oneOf) as Schema[] | undefined)
  if (choices) return choices.flatMap(choice => alternatives(choice, root)).map(one => ({ ...rest, ...one }))
  if (Array.isArray(values)) return values.map((value: unknown) => ({ const: value }))
  if (rest.type === 'boolean' && !('const' in rest)) return [{ const: false }, { const: true }]
  if (!Array.isArray(rest.type)) return [rest]
  return rest.type.flatMap((type: unknown) => alternatives({ ...rest, type }, root))
}

function pointedAt(reference: string, root: Schema): Schema {
  const keys = reference.split('/').slice(1)
  const target = keys.reduce<unknown>(
    (part, key) => (part as Record<string, unknown> | undefined)?.[key],
    root,
  )
  if (target === undefined) throw new Error(`The schema has nothing at ${reference}.`)
  return target as Schema
}

function fitsKind(given: Single, accepted: Single): boolean {
  if ('const' in accepted) return 'const' in given && isDeepStrictEqual(given.const, accepted.const)
  const type = Number.isInteger(given.const) ? 'integer' : typeOf(given)
  return [undefined, type, type === 'integer' ? 'number' : type].includes(accepted.type)
}

function fitsKeyword(given: Single, accepted: Single, keyword: string): boolean {
  if (UNDERSTOOD.includes(keyword)) return true
  if (LOWER_BOUNDS.includes(keyword)) return Number(given[keyword]) >= Number(accepted[keyword])
  if (UPPER_BOUNDS.includes(keyword)) return Number(given[keyword]) <= Number(accepted[keyword])
  return isDeepStrictEqual(given[keyword], accepted[keyword])
}
