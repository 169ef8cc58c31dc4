import type { Catalog } from '@oda/error-catalog'
import type { LosslessJson } from '@oda/lossless-json'
import type { Schemas } from '@oda/protocol'

/** The layers that a chat stands on. */
export interface Layers {
  readonly catalog: Catalog
  readonly json: LosslessJson
  readonly schemas: Schemas
}
