import type { Json, JsonObject } from '@oda/lossless-json'
import { areCompound, isDataKey } from './data-keys.js'
import { MOST_PARTS, sampleOf } from './sample.js'
import {
  areAlike,
  areOfOneKind,
  CUT,
  CUT_OBJECT,
  DEEPEST,
  type Field,
  haveCodes,
  MOST_FIELDS,
  mapOf,
  merge,
  type Shape,
  UNKNOWN,
  valuesOf,
} from './shape.js'

/** An object is taken for a map from this many values that are alike: objects, or anything else. */
const ALIKE = { objects: 5, others: 30 }

const STRING: Shape = { primitives: ['string'] }
const NUMBER: Shape = { primitives: ['number'] }
const BOOLEAN: Shape = { primitives: ['boolean'] }
const NULL: Shape = { primitives: ['null'] }

export function shapeOf(whole: Json): Shape {
  let left = MOST_PARTS

  function read(value: Json, depth: number, isRow = false): Shape {
    left--
    if (value === null) return NULL
    if (typeof value !== 'object')
      return typeof value === 'string' ? STRING : typeof value === 'number' ? NUMBER : BOOLEAN
    // Each field of an object is looked at, so that none is taken for optional. Only the way down ends here.
    if (depth === DEEPEST || left < -MOST_PARTS) return Array.isArray(value) ? { items: CUT } : CUT_OBJECT
    if (Array.isArray(value)) return { items: sample(value, item => read(item, depth + 1, true)) }
    return readObject(value, depth + 1, isRow)
  }

  /** The first member always counts, so that a long list does not hide the ones after it. */
  function sample<T>(members: readonly T[], readOne: (member: T) => Shape): Shape {
    let shape = UNKNOWN
    for (const member of sampleOf(members))
      if (shape === UNKNOWN || left > 0) shape = merge(shape, readOne(member))
    return shape
  }

  function readObject(object: JsonObject, depth: number, isRow: boolean): Shape {
    const keys = Object.keys(object)
    const readKey = (key: string): Shape => read(object[key] ?? null, depth)
    if (keys.length > MOST_FIELDS) return mapOf([sample(keys, readKey)])
    const fields = new Map<string, Field>()
    const dataKeys: string[] = []
    // A map's values are of one type, so an object with several is a record, whose headings may have spaces.
    const isRecord =
      isRow || new Set(keys.flatMap(key => (object[key] === null ? [] : typeof object[key]))).size > 1
    for (const key of keys) {
      if (isDataKey(key, object[key] ?? null, isRecord)) dataKeys.push(key)
      else fields.set(key, { shape: readKey(key), optional: false })
    }
    const others = dataKeys.length > 0 ? sample(dataKeys, readKey) : undefined
    const values = valuesOf(fields, others)
    // Among keys that are data, one that could be a name is data too: `Makefile` beside `src/main.c`.
    const haveDataKeys = others ? dataKeys.length >= fields.size : !isRow && haveCodes(fields)
    const areMany =
      !isRow && keys.length >= (values[0]?.fields ? ALIKE.objects : ALIKE.others) && !areCompound(keys)
    return (haveDataKeys && areOfOneKind(values)) || (areMany && areAlike(values))
      ? mapOf(values)
      : { fields, others }
  }

  return read(whole, 0)
}
