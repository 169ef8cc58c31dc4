import type { Json } from '@oda/lossless-json'

export const SCALAR_TYPES = ['string', 'number', 'integer', 'boolean', 'null'] as const
export const DSL_TYPES = [...SCALAR_TYPES, 'array', 'object', 'json'] as const
export type DslType = (typeof DSL_TYPES)[number]
export type Scalar = string | number | boolean | null

/** A checked copy of a DSL node. It shares nothing with what its author holds, and is never handed out. */
export interface Shape {
  type?: DslType
  oneOf?: Shape[]
  enum?: Scalar[]
  const?: Scalar
  items?: Shape
  properties?: Map<string, Shape>
  /** Both ways of requiring a property end up here. */
  required?: string[]
  additionalProperties?: boolean
  title?: string
  description?: string
  default?: Json
  examples?: Json[]
}
