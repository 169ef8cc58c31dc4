import * as z from 'zod'
import { CUT, type Shape, UNKNOWN } from './shape.js'

type Stored =
  | 'unknown'
  | 'cut'
  | {
      primitives?: ('string' | 'number' | 'boolean' | 'null')[]
      items?: Stored
      /** The name, whether it is optional, and the shape. */
      fields?: [string, boolean, Stored][]
      others?: Stored
    }

export const storedShapeSchema: z.ZodType<Stored> = z.lazy(() =>
  z.union([
    z.enum(['unknown', 'cut']),
    z.object({
      primitives: z.array(z.enum(['string', 'number', 'boolean', 'null'])).exactOptional(),
      items: storedShapeSchema.exactOptional(),
      fields: z.array(z.tuple([z.string(), z.boolean(), storedShapeSchema])).exactOptional(),
      others: storedShapeSchema.exactOptional(),
    }),
  ]),
)

export function toStored(shape: Shape): Stored {
  if (shape === UNKNOWN || shape === CUT) return shape === CUT ? 'cut' : 'unknown'
  const { primitives, items, fields, others } = shape
  return {
    ...(primitives && { primitives: [...primitives] }),
    ...(items && { items: toStored(items) }),
    ...(fields && {
      fields: [...fields].map(([name, field]) => [name, field.optional, toStored(field.shape)]),
    }),
    ...(others && { others: toStored(others) }),
  }
}

export function fromStored(stored: Stored): Shape {
  if (typeof stored === 'string') return stored === 'cut' ? CUT : UNKNOWN
  const { primitives, items, fields, others } = stored
  return {
    primitives,
    items: items && fromStored(items),
    fields:
      fields &&
      new Map(fields.map(([name, optional, shape]) => [name, { optional, shape: fromStored(shape) }])),
    others: others && fromStored(others),
  }
}
