export const TYPE_NAMES = ['string', 'number', 'integer', 'boolean', 'null', 'array', 'object'] as const
export type TypeName = (typeof TYPE_NAMES)[number]
/** Between them, these take every JSON value. */
export const JSON_TYPES: readonly TypeName[] = ['object', 'array', 'string', 'number', 'boolean', 'null']

export const NUMBER_BOUNDS = [
  'minimum',
  'maximum',
  'exclusiveMinimum',
  'exclusiveMaximum',
  'multipleOf',
] as const
const SIZE_BOUNDS = [
  'minLength',
  'maxLength',
  'minItems',
  'maxItems',
  'minProperties',
  'maxProperties',
] as const
export const COUNTS = [...SIZE_BOUNDS, 'minContains', 'maxContains'] as const
export const SCHEMA_KEYWORDS = [
  'items',
  'contains',
  'additionalProperties',
  'propertyNames',
  'unevaluatedProperties',
  'unevaluatedItems',
  'not',
  'if',
  'then',
  'else',
] as const
export const LIST_KEYWORDS = ['prefixItems', 'allOf', 'anyOf', 'oneOf'] as const
export const MAP_KEYWORDS = ['properties', 'patternProperties', 'dependentSchemas'] as const

/** ajv skips a property named `__proto__`, so its schema is repeated under this pattern. */
export const PROTO_PATTERN = '^(?:__proto__)$'

/** Asks for the rule `noInstance`. A symbol, so that no JSON Schema can ask for it by accident. */
export const NO_INSTANCE = Symbol('noInstance')

/** A well-formed draft 2020-12 schema, with one spelling for each rule. */
export type Node = boolean | Rules

export type Rules = {
  /** A key of the document's `targets`. */
  $ref?: string
  type?: TypeName[]
  enum?: unknown[]
  pattern?: string
  uniqueItems?: true
  /** Not JSON Schema's: refuses a Date, a Map and any other instance of a class. */
  noInstance?: true
  required?: string[]
  dependentRequired?: Record<string, string[]>
  description?: string
  format?: string
  default?: unknown
  deprecated?: true
} & { [K in (typeof NUMBER_BOUNDS | typeof COUNTS)[number]]?: number } & {
  [K in (typeof SCHEMA_KEYWORDS)[number]]?: Node
} & { [K in (typeof LIST_KEYWORDS)[number]]?: Node[] } & {
  [K in (typeof MAP_KEYWORDS)[number]]?: Record<string, Node>
}

/** Nodes form shallow trees: all sharing, recursion and great depth go through `$ref`. */
export interface Document {
  readonly root: Node
  readonly all: readonly Rules[]
  readonly targets: ReadonlyMap<string, Rules>
  /** What the schema's author called a target. */
  readonly names: ReadonlyMap<Rules, string>
  /** The parts that were not understood, and so accept anything, in words. */
  readonly unread: ReadonlySet<string>
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

export function isList(value: unknown): value is unknown[] {
  return Array.isArray(value)
}

/** A plain object, from any realm, has at most one prototype. */
export function isInstance(value: unknown): boolean {
  const prototype = isRecord(value) ? Reflect.getPrototypeOf(value) : null
  return prototype !== null && prototype !== Object.prototype && Reflect.getPrototypeOf(prototype) !== null
}

export function targetOf(document: Document, rules: Rules): Rules | undefined {
  return rules.$ref === undefined ? undefined : document.targets.get(rules.$ref)
}

/** Follows references to the first schema that says what kind of value it wants. */
export function resolved(document: Document, node: Node | undefined): Rules {
  let rules = typeof node === 'object' ? node : {}
  while (!rules.type && !rules.enum && rules.$ref !== undefined) rules = targetOf(document, rules) ?? {}
  return rules
}
