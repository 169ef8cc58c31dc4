import { areCodes } from './data-keys.js'

type Primitive = 'string' | 'number' | 'boolean' | 'null'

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

export const UNKNOWN: Shape = {}
export const DEEPEST = 8
/** An object with more keys is taken for a map. */
export const MOST_FIELDS = 120
/** Two objects with no key in common, and this many between them, are taken for maps. */
const DISJOINT_KEYS = 4

export function merge(a: Shape, b: Shape): Shape {
  if (a === b || b === UNKNOWN) return a
  if (a === UNKNOWN) return b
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
  const isMap =
    fields.size > MOST_FIELDS ||
    (others || areCodes([...fields.keys()])
      ? areOfOneKind(values)
      : fields.size >= DISJOINT_KEYS && areAlike(values))
  return isMap ? mapOf(values) : { fields, others }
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
  if (depth === 0) return { primitives, items: items && UNKNOWN, ...(fields && mapOf([])) }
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
