import type { Json, JsonObject } from '@oda/lossless-json'
import { isObject } from '@oda/lossless-json/internal'
import { type Description, listAt, objectAt } from '../description/description.js'
import { Names } from '../description/names.js'
import { oneLine } from '../description/prose.js'
import { BYTES_NOTE, isBinary, SENT_BYTES } from './bytes.js'
import { type Combined, combined } from './combined.js'
import type { Detail } from './detail.js'

const words = (list: string): string[] => list.split(' ')

const ALWAYS = words('type const nullable')
/** What a declaration shows as a comment. */
const NOTES = words(
  'format pattern default deprecated minimum maximum exclusiveMinimum exclusiveMaximum multipleOf minLength maxLength minItems maxItems uniqueItems minProperties maxProperties minContains maxContains dependentRequired',
)
const FOR_ITEMS = words('items prefixItems additionalItems unevaluatedItems contains')
const FOR_FIELDS = words('additionalProperties unevaluatedProperties propertyNames')
const IN_PLACE = words('allOf anyOf not if then else')
/** Schemas nested deeper than this without a reference accept anything. */
const DEEPEST_NESTING = 100
/** Anchors and classes of Python, Ruby, Go and Java, to which JavaScript gives another meaning. The API checks those. */
const FOREIGN_PATTERN = /\\[AZzhQ]|\[:\w+:\]|\\p\{(?!L|M|N|S\}|P\}|Script)/
const SHORTENED = { description: 'Not all its fields are listed.', additionalProperties: true }

/** What a schema describes. */
export interface Use {
  /** Arguments lose the fields that are `readOnly`, and results those that are `writeOnly`. */
  readonly side: 'arguments' | 'result'
  /** Whether a binary string is a file. In JSON it is only a string. */
  readonly hasFiles: boolean
  /** Whether the fields of a body are all optional. */
  readonly isPartial: boolean
}

interface Conversion extends Use {
  /** A check still accepts `readOnly` fields, so that a program can send back an object that it got. */
  readonly purpose: 'check' | 'declare'
  readonly detail: Detail
  /** The conversion gives up past this many schemas. */
  readonly mostParts: number
}

/** Where a schema stands, and what the others that apply to the same value say. */
interface Place extends Pick<Combined, 'required' | 'absent' | 'isExtended'> {
  readonly depth: number
  readonly nesting: number
}

const ALONE = { required: [], absent: [], isExtended: false }

/** A schema of the description as a JSON Schema that stands alone, with what it refers to under `$defs`. */
export function convert(root: Json, description: Description, how: Conversion): JsonObject | undefined {
  return new Converter(description, how).convert(root)
}

class Converter {
  readonly #names = new Map<string, string>()
  readonly #taken = new Names()
  /** By depth, so that a schema that is used in several places is converted for the shallowest. */
  readonly #pending: { name: string; target: Json; place: Place }[][] = []
  #parts = 0

  constructor(
    private readonly description: Description,
    private readonly how: Conversion,
  ) {}

  convert(root: Json): JsonObject | undefined {
    const converted = this.#visit(root, {
      ...ALONE,
      depth: this.how.side === 'arguments' ? 0 : 1,
      nesting: 0,
    })
    const $defs = new Map<string, Json>()
    for (const waiting of this.#pending) {
      for (const { name, target, place } of waiting ?? [])
        if (!$defs.has(name)) $defs.set(name, this.#visit(target, place))
    }
    if (this.#parts > this.how.mostParts) return undefined
    return { ...objectAt(converted), ...($defs.size > 0 && { $defs: Object.fromEntries($defs) }) }
  }

  #combined(schema: Json): Combined {
    return combined(schema, this.how.side === 'arguments' ? 'readOnly' : 'writeOnly', this.description)
  }

  #visit(schema: Json, outer: Place): Json {
    const { purpose, hasFiles, detail, mostParts } = this.how
    const { depth } = outer
    const nesting = outer.nesting + 1
    if (nesting > DEEPEST_NESTING) return true
    if (Array.isArray(schema)) return schema.map(each => this.#visit(each, { ...outer, nesting }))
    if (!isObject(schema)) return schema !== false
    if (++this.#parts > mostParts) return true
    const hasComments = depth <= detail.commentDepth
    const about = hasComments ? oneLine(schema.description, detail.commentLength) : ''
    const result: JsonObject = about ? { description: about } : {}
    if (hasFiles && isBinary(schema))
      return {
        ...(hasComments && { description: `${about} ${BYTES_NOTE}`.trim() }),
        ...SENT_BYTES,
        ...(isNullable(schema) && { nullable: true }),
      }
    const own = this.#combined(schema)
    if (own.isContradictory) return result

    // The arguments themselves are all there, even one whose schema is that of a read-only id.
    const absent = depth === 0 ? [] : [...new Set([...outer.absent, ...own.absent])]
    // A type must say "required" where the field is listed. In a check, that would report one lack twice.
    const required = purpose === 'declare' ? [...outer.required, ...own.required] : []
    const place = { depth, nesting, required, absent, isExtended: outer.isExtended || own.isExtended }
    copyPlain(schema, result, hasComments, detail.width)
    if (purpose === 'check' && typeof schema.pattern === 'string' && FOREIGN_PATTERN.test(schema.pattern))
      delete result.pattern
    this.#copy(IN_PLACE, schema, result, place)
    this.#copy(FOR_ITEMS, schema, result, { ...place, ...ALONE })
    if (typeof schema.$ref === 'string') result.$ref = this.#refer(schema.$ref, place)
    // Alternatives often overlap, and the API tells them apart by a discriminator or by rules of its own.
    if (schema.oneOf !== undefined) {
      const anyOf = this.#visit(schema.oneOf, place)
      Object.assign(result, result.anyOf ? { allOf: [...listAt(result.allOf), { anyOf }] } : { anyOf })
    }
    const isTooDeep = depth > detail.depth && schema.properties !== undefined
    return isTooDeep
      ? { type: 'object', ...result, ...SHORTENED }
      : { ...result, ...this.#fields(schema, place) }
  }

  #fields(schema: JsonObject, place: Place): JsonObject {
    const { side, purpose, isPartial, detail } = this.how
    const { absent, isExtended } = place
    const inside = { ...place, ...ALONE, depth: place.depth + 1 }
    const visitAll = (entries: [string, Json][]): JsonObject =>
      Object.fromEntries(
        entries.map(([name, field]) => [name, absent.includes(name) || this.#visit(field, inside)]),
      )
    const properties = objectAt(schema.properties)
    const kept = Object.entries(properties).filter(([name]) => purpose === 'check' || !absent.includes(name))
    const cut = new Set(kept.splice(detail.width).map(([name]) => name))
    // The check fills in the default of a required argument.
    const isFilledIn = (name: string): boolean =>
      side === 'arguments' && purpose === 'declare' && 'default' in objectAt(properties[name])
    const named = [...listAt(schema.required), ...place.required.filter(name => name in properties)]
    const required = [...new Set(named)].filter(
      name => typeof name === 'string' && !absent.includes(name) && !cut.has(name) && !isFilledIn(name),
    )
    const result: JsonObject = {
      ...(schema.properties && { properties: visitAll(kept) }),
      ...(schema.patternProperties && {
        patternProperties: visitAll(Object.entries(objectAt(schema.patternProperties))),
      }),
      ...(required.length > 0 && !(isPartial && place.depth === 1) && { required }),
    }
    this.#copy(FOR_FIELDS, schema, result, inside)
    if (isExtended && result.additionalProperties === false) delete result.additionalProperties
    return cut.size > 0 ? { ...result, ...SHORTENED } : result
  }

  #copy(keywords: readonly string[], schema: JsonObject, result: JsonObject, place: Place): void {
    for (const keyword of keywords)
      if (schema[keyword] !== undefined) result[keyword] = this.#visit(schema[keyword], place)
  }

  /** A reference that leads nowhere stays as it is. Its declaration then says so, and nothing fetches it. */
  #refer(reference: string, { depth, required, absent, isExtended }: Place): string {
    const target = this.description.targetOf(reference)
    if (target === undefined) return reference
    // A target gets a second form only where its neighbours change it.
    const own = this.#combined(target)
    const fromOthers = {
      required: required.filter(name => own.optional.has(name)),
      absent: absent.filter(name => !own.absent.includes(name)),
      isExtended,
    }
    const key = JSON.stringify([reference, fromOthers])
    const wanted = reference.replace(/.*\//s, '').replace(/\W+/g, '_')
    const name = this.#names.get(key) ?? this.#taken.free(wanted)
    this.#names.set(key, name)
    const waiting = (this.#pending[depth] ??= [])
    waiting.push({ name, target, place: { ...fromOthers, depth, nesting: 0 } })
    return `#/$defs/${name}`
  }
}

function isNullable(schema: JsonObject): boolean {
  return schema.nullable === true || schema['x-nullable'] === true || listAt(schema.type).includes('null')
}

/** Copies the keywords that hold no schema. Examples, extensions and ids are left behind. */
function copyPlain(schema: JsonObject, result: JsonObject, hasComments: boolean, width: number): void {
  for (const keyword of hasComments ? [...ALWAYS, ...NOTES] : ALWAYS)
    if (schema[keyword] !== undefined) result[keyword] = schema[keyword]
  if (schema['x-nullable'] === true) result.nullable = true
  // Kubernetes calls these strings, and gives "80" another meaning than 80.
  if (schema.format === 'int-or-string') result.type = ['string', 'integer']
  if (schema.type === 'file') result.type = 'string'
  // A declaration has a comment for each integer.
  if (schema.type === 'integer' && !hasComments) result.type = 'number'
  const values = listAt(schema.enum)
  // Descriptions often put the values of a list's items on the list itself.
  const isMisplaced = schema.type === 'array' && !values.some(Array.isArray)
  if (values.length > 0 && values.length <= width && !isMisplaced) result.enum = values
}
