import type { Catalog } from '@oda/error-catalog'
import type { LosslessJson } from '@oda/lossless-json'

/** The replaceable layers that the host's side of a run stands on. */
export interface Layers {
  readonly catalog: Catalog
  readonly json: LosslessJson
}
