import { areCodes } from './data-keys.js'

export type Primitive = 'string' | 'number' | 'boolean' | 'null'

export interface Field {
  readonly shape: Shape
  readonly optional: boolean
}

/**
 * The type of the values that were seen: the names of their fields, and nothing else of them. Each member that is
 * present is one kind of value. With none, the type is unknown.
 */
export interface Shape {
  readonly primitives?: readonly Primitive[] | undefined
  /** For lists. */
  readonly items?: Shape | undefined
  /** For objects. */
  readonly fields?: ReadonlyMap<string, Field> | undefined
  /** For objects: the values under the keys that are data, or that are too many to name. */
  readonly others?: Shape | undefined
}

/** Of the items of an empty list: nothing has been seen yet. */
export const UNKNOWN: Shape = {}
/** Of the members of a list or object that were left out for their size. Nothing more is learned there. */
export const CUT: Shape = {}
export const CUT_OBJECT: Shape = { fields: new Map(), others: CUT }
export const DEEPEST = 8
/** An object with more keys is taken for a map. */
export const MOST_FIELDS = 120
/** Objects that keep bringing other keys are taken for maps, once there are this many keys. */
const DISJOINT_KEYS = 6

export function merge(a: Shape, b: Shape): Shape {
  if (a === b || b === UNKNOWN) return a
  if (a === UNKNOWN) return b
  if (a === CUT || b === CUT) return CUT
  return {
    primitives: either(a.primitives, b.primitives, (x, y) => [...new Set([...x, ...y])]),
    items: either(a.items, b.items, merge),
    ...mergeObjects(a, b),
  }
}

function either<T>(a: T | undefined, b: T | undefined, both: (a: T, b: T) => T): T | undefined {
  return a === undefined || b === undefined ? (a ?? b) : both(a, b)
}

function mergeObjects(a: Shape, b: Shape): Pick<Shape, 'fields' | 'others'> {
  const others = either(a.others, b.others, merge)
  if (others === CUT) return CUT_OBJECT
  if (!a.fields || !b.fields) return { fields: a.fields ?? b.fields, others }
  const fields = new Map<string, Field>()
  for (const [name, { shape, optional }] of a.fields) {
    const other = b.fields.get(name)
    fields.set(name, {
      shape: merge(shape, other?.shape ?? UNKNOWN),
      optional: optional || (other?.optional ?? true),
    })
  }
  for (const [name, { shape }] of b.fields) if (!fields.has(name)) fields.set(name, { shape, optional: true })
  const isDisjoint = fields.size === a.fields.size + b.fields.size && ![a, b].some(isEmptyObject)
  if (!isDisjoint && fields.size <= MOST_FIELDS) return { fields, others }
  const values = valuesOf(fields, others)
  // Two forms with no key in common are usual, as a result and an error are. A third is not.
  const isThird = [...a.fields.values()].every(field => field.optional)
  const isMap =
    fields.size > MOST_FIELDS ||
    (others || haveCodes(fields)
      ? areOfOneKind(values)
      : isThird && fields.size >= DISJOINT_KEYS && areAlike(values))
  return isMap ? mapOf(values) : { fields, others }
}

/** Two texts under such keys are more often fields, as `line1` and `line2` are. */
export function haveCodes(fields: ReadonlyMap<string, Field>): boolean {
  const areTexts = [...fields.values()].some(({ shape }) => shape.primitives?.includes('string'))
  return fields.size >= (areTexts ? 3 : 2) && areCodes([...fields.keys()])
}

export function valuesOf(fields: ReadonlyMap<string, Field>, others: Shape | undefined): Shape[] {
  return [...fields.values()].map(field => field.shape).concat(others ?? [])
}

const isEmptyObject = ({ fields, others }: Shape): boolean => fields?.size === 0 && !others

export function mapOf(values: readonly Shape[]): Shape {
  return { fields: new Map(), others: values.reduce(merge, UNKNOWN) }
}

/** Whether all are objects, or all lists, or all of one primitive type. A null goes with anything. */
export function areOfOneKind(shapes: readonly Shape[]): boolean {
  const kinds = shapes.flatMap(({ primitives = [], items, fields }) => [
    ...primitives,
    items && 'list',
    fields && 'object',
  ])
  return new Set(kinds.filter(kind => kind && kind !== 'null')).size === 1
}

/** The same, and objects must also have the same fields. */
export function areAlike(shapes: readonly Shape[]): boolean {
  const names = shapes.flatMap(({ fields }) => (fields ? JSON.stringify([...fields.keys()].sort()) : []))
  return areOfOneKind(shapes) && new Set(names).size <= 1
}

/** The shape without what lies deeper than `depth` lists and objects. */
export function pruned(shape: Shape, depth: number): Shape {
  const { primitives, items, fields, others } = shape
  if (!items && !fields) return shape
  if (depth === 0) return { primitives, items: items && CUT, ...(fields && CUT_OBJECT) }
  const inner = (part: Shape): Shape => pruned(part, depth - 1)
  return {
    primitives,
    items: items && inner(items),
    fields:
      fields && new Map([...fields].map(([name, field]) => [name, { ...field, shape: inner(field.shape) }])),
    others: others && inner(others),
  }
}

/** The deepest form of the shape that fits. */
export function prunedUntil(shape: Shape, fits: (shape: Shape) => boolean): Shape {
  let form = shape
  for (let depth = DEEPEST - 1; depth >= 0 && !fits(form); depth--) form = pruned(form, depth)
  return form
}

export function sizeOf({ items, fields, others }: Shape): number {
  let size = 1 + (items ? sizeOf(items) : 0) + (others ? sizeOf(others) : 0)
  for (const { shape } of fields?.values() ?? []) size += sizeOf(shape)
  return size
}
